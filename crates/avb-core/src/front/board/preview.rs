//! What a command would do to the odds and the arrows, before it is given.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Forecast;
use crate::text::counted;
use crate::{Board, Body, Command, Place, Threat};

/// The game as one more command would leave it.
#[derive(Clone, Debug)]
pub struct Preview {
    /// The board after it.
    pub board: Board,
    /// The odds on that board.
    pub forecast: Forecast,
    /// The insects that it puts elsewhere, each after the place that it leaves.
    pub shifted: Vec<(Place, Body)>,
    /// How many bees would aim otherwise.
    turned: usize,
}

impl Preview {
    /// `None` if `command` is refused, or only buys or dismisses an ant that turns no bee. A card is
    /// shown as it will be once it can be bought, since that is what a player saves up for.
    fn of(board: &Board, command: Command) -> Option<Self> {
        let mut colony = match command {
            Command::Place(ant, _) if !board.can_buy(&board.level()[ant]) => {
                let mut later = board.to_position();
                later.food = later.food.max(board.level()[ant].stats().cost());
                later.recharge.clear();
                later.to_board(board.level()).ok()?.fork(0)
            }
            _ => board.fork(0),
        };
        colony.apply_silently(command).ok()?;
        let after = colony.board();
        let bees = board.bees().take(Threat::MOST_BEES_TRIED);
        let both = |insect| Some((insect, after.insect(Body::id(insect))?));
        let is_turned = |&(was, is): &(&Body, &Body)| !board.aims(was).eq(after.aims(is));
        let turned = bees.clone().filter_map(both).filter(is_turned).count();
        let insects = board.ants().chain(bees).filter_map(both);
        let shifted = insects.filter(|(was, is)| was.place() != is.place());
        let shifted = shifted.map(|(was, is)| (was.place(), *is)).collect();
        let matters = turned > 0
            || !board.bars().eq(after.bars())
            || matches!(command, Command::Move(..) | Command::Power { .. });
        matters.then(|| Self {
            board: after.clone(),
            forecast: Forecast::of(after),
            shifted,
            turned,
        })
    }

    /// As in "It changes the way of 2 bees."
    pub fn remark(&self) -> Option<String> {
        let bees = counted(self.turned as u64, "bee");
        (self.turned > 0).then(|| format!("It changes the way of {bees}."))
    }
}

/// Keeps the preview of the command that is pointed at. Start another when the board changes.
#[derive(Debug, Default)]
pub struct Foresight {
    tried: Option<Command>,
    preview: Option<Preview>,
}

impl Foresight {
    /// Works out `command` on `board`, unless it has, and says whether there is something else to show.
    pub fn try_out(&mut self, command: Option<Command>, board: &Board) -> bool {
        if std::mem::replace(&mut self.tried, command) == command {
            return false;
        }
        // A panic in a game that was never played must not end the player's.
        let tried = catch_unwind(AssertUnwindSafe(|| Preview::of(board, command?)));
        std::mem::replace(&mut self.preview, tried.ok().flatten()).is_some()
            || self.preview.is_some()
    }

    /// What there is to show, if anything.
    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }
}
