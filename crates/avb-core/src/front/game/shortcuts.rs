//! Ways to skip what is only chores: rebuilding, and playing out a game that is already won.

use std::cell::OnceCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{Board, Command, Event, Outcome, Side};

/// How many games must be won with no more moves, and every queen kept.
const TRIALS: u64 = 400;
/// In goes of one insect, which keeps the trials to a few milliseconds.
const MOST_WORK: usize = 400_000;
/// So many will do on a board so crowded that the work runs out.
const FEWEST_TRIALS: u64 = 100;
/// A stalemate is not a win.
const MOST_TURNS: u32 = 200;

/// What can be skipped on the board as it stands. Each is worked out when it is first asked for.
#[derive(Debug, Default)]
pub(super) struct Shortcuts {
    /// Placements for the ants that died when the last turn ended.
    lost: Vec<Command>,
    rebuilding: OnceCell<Vec<Command>>,
    turns_to_win: OnceCell<Option<u32>>,
}

impl Shortcuts {
    /// For the turn that `events` have led to.
    pub fn after(events: &[Event], board: &Board) -> Self {
        let lost = events.iter().filter_map(|event| match event {
            Event::Died { insect } if board.level()[insect.species()].side() == Side::Ant => {
                Some(Command::Place(insect.species(), insect.place()))
            }
            _ => None,
        });
        Self { lost: lost.collect(), ..Self::default() }
    }

    /// Drops what it has worked out, because the board has changed under it.
    pub fn forget(&mut self) {
        self.rebuilding.take();
        self.turns_to_win.take();
    }

    pub fn rebuilding(&self, board: &Board) -> &[Command] {
        self.rebuilding.get_or_init(|| {
            let mut colony = board.fork(0);
            self.lost.iter().copied().filter(|&it| colony.apply_silently(it).is_ok()).collect()
        })
    }

    /// The most turns that the game takes to win by itself, if it always does and no queen dies.
    pub fn turns_to_win(&self, board: &Board) -> Option<u32> {
        // As with a hint, a panic in a game that was never played must not end the player's.
        let tried = || catch_unwind(AssertUnwindSafe(|| try_out(board))).ok().flatten();
        *self.turns_to_win.get_or_init(tried)
    }
}

/// The trials have dice of their own, and so tell nothing of the game's.
fn try_out(board: &Board) -> Option<u32> {
    board.check(Command::End).ok()?;
    let (mut colony, mut work, mut longest) = (board.fork(0), 0, 0);
    for trial in 0..TRIALS {
        board.fork_into(&mut colony, u64::from(board.turn()) * TRIALS + trial);
        while colony.board().outcome() != Some(Outcome::Won) {
            work += 1 + colony.board().bees().count() + colony.board().ants().count();
            if work > MOST_WORK {
                return (trial >= FEWEST_TRIALS).then_some(longest);
            }
            colony.apply_silently(Command::End).ok()?;
            longest = longest.max(colony.board().turn() - board.turn());
            if colony.board().queens_alive() < board.queens_alive() || longest > MOST_TURNS {
                return None;
            }
        }
    }
    Some(longest)
}
