//! What the player holds, and what choosing a place with it would do.

use super::{Action, Game};
use crate::{Board, Command, Place, Refusal, Species};

/// What is in the player's hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Held {
    /// No card.
    #[default]
    Nothing,
    /// The card at this index of the level's ants.
    Card(usize),
    /// The means to dismiss an ant.
    Dismissal,
}

impl Held {
    /// The ant on the card.
    pub fn ant(self, board: &Board) -> Option<&Species> {
        let Self::Card(index) = self else { return None };
        board.level().ants().get(index)
    }
}

/// What would come of choosing a place.
#[derive(Clone, Copy, Debug)]
pub enum Prospect<'a> {
    /// Nothing is held.
    Nothing,
    /// The hint's moves would all be made.
    AcceptHint,
    /// This ant would be placed.
    Place(&'a Species),
    /// The ant there would be dismissed.
    Dismiss,
    /// This ant could stand there, but cannot be bought.
    Unaffordable(&'a Species, Refusal),
    /// Another insect is in the way.
    Taken,
    /// The rules forbid it for another reason.
    Refused(Refusal),
}

impl Prospect<'_> {
    /// Whether the rules forbid it.
    pub fn is_refused(self) -> bool {
        matches!(self, Self::Unaffordable(..) | Self::Taken | Self::Refused(_))
    }
}

impl Game {
    /// Of choosing `place`. A card that `is_dropped` there is placed, even where a hint suggests another.
    pub fn prospect(&self, held: Held, place: Place, is_dropped: bool) -> Prospect<'_> {
        let (board, ant) = (self.board(), held.ant(self.board()));
        let is_here = |command: &Command| matches!(*command, Command::Place(_, at) | Command::Dismiss(at) if at == place);
        let command = match ant {
            _ if held == Held::Dismissal => Command::Dismiss(place),
            _ if !is_dropped && self.helper.suggestions().iter().any(is_here) => {
                return Prospect::AcceptHint;
            }
            Some(ant) => Command::Place(ant.id(), place),
            None => return Prospect::Nothing,
        };
        match (ant, board.check(command)) {
            (Some(ant), Ok(())) => Prospect::Place(ant),
            (None, Ok(())) => Prospect::Dismiss,
            (Some(ant), Err(refusal @ (Refusal::TooDear { .. } | Refusal::Recharging { .. }))) => {
                Prospect::Unaffordable(ant, refusal)
            }
            (_, Err(Refusal::HoldsAnt { .. } | Refusal::HoldsBee(_))) => Prospect::Taken,
            (_, Err(refusal)) => Prospect::Refused(refusal),
        }
    }

    /// What it means to choose one place, or a run of them.
    pub fn choosing(&self, held: Held, places: &[Place], is_dropped: bool) -> Option<Action> {
        match *places {
            [place] if held == Held::Dismissal => Some(Action::Dismiss(place)),
            [place] if matches!(self.prospect(held, place, is_dropped), Prospect::AcceptHint) => {
                Some(Action::AcceptHint)
            }
            _ => {
                let (ant, &first) = held.ant(self.board()).zip(places.first())?;
                let open = self.affordable(ant, places);
                // The first place's refusal stands for them all.
                Some(Action::Place(ant.id(), if open.is_empty() { vec![first] } else { open }))
            }
        }
    }
}
