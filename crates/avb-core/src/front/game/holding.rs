//! What the player holds, and what choosing a place with it would do.

use super::{Action, Game};
use crate::front::outlook;
use crate::{Board, Command, Place, Power, Refusal, Species};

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
    /// The ant in this place, which is to be moved.
    Ant(Place),
    /// The power of this row's queen, and the first of its two places once that is chosen.
    Power(usize, Option<Place>),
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
    /// This would be in the hand instead, and the game as it is.
    TakeUp(Held),
    /// An ant would be dismissed or moved, or a power played.
    Do(Command),
    /// This ant could stand there, but cannot be bought.
    Unaffordable(&'a Species, Refusal),
    /// Another insect is in the way.
    Taken,
    /// The rules forbid it for another reason.
    Refused(Refusal),
}

impl Held {
    /// The ant on the card.
    pub fn ant(self, board: &Board) -> Option<&Species> {
        let Self::Card(index) = self else { return None };
        board.level().ants().get(index)
    }

    /// The power, with its queen's row.
    pub fn power(self, board: &Board) -> Option<(usize, Power)> {
        let Self::Power(row, _) = self else { return None };
        Some((row, outlook::power(board, row)?))
    }

    /// The place of the ant that has been picked up.
    pub fn lifted(self) -> Option<Place> {
        match self {
            Self::Ant(from) | Self::Power(_, Some(from)) => Some(from),
            _ => None,
        }
    }

    /// Whether it is an ant or a power, which are put down once they are used.
    pub fn is_from_the_board(self) -> bool {
        matches!(self, Self::Ant(_) | Self::Power(..))
    }

    /// After choosing the queen of `row`: her power, or nothing if that was held.
    ///
    /// # Errors
    /// She has no power to play.
    pub fn with_queen(self, board: &Board, row: usize) -> Result<Self, Refusal> {
        match (outlook::power(board, row), self) {
            (Some(_), Self::Power(held, _)) if held == row => Ok(Self::Nothing),
            (Some(_), _) => Ok(Self::Power(row, None)),
            (None, _) if board.level().power(0).is_none() => Err(Refusal::NoPowers),
            (None, _) if board.is_power_used() => Err(Refusal::PowerUsed),
            (None, _) => Err(Refusal::NoQueen(row)),
        }
    }

    /// The power of the next queen down, and after the last, nothing.
    ///
    /// # Errors
    /// No queen has a power to play.
    pub fn next_power(self, board: &Board) -> Result<Self, Refusal> {
        let held = self.power(board).map(|(row, _)| row);
        let next = board.powers().map(|(row, _)| row).find(|&row| Some(row) > held);
        self.with_queen(board, next.or(held).unwrap_or(0))
    }

    /// What is left of it, now that the game has come to `board`.
    #[must_use]
    pub fn kept(self, board: &Board) -> Self {
        match self {
            Self::Ant(from) if !outlook::can_move(board, from) => Self::Nothing,
            Self::Power(..) if self.power(board).is_none() => Self::Nothing,
            Self::Power(row, from) => {
                Self::Power(row, from.filter(|&it| board.ant_at(it).is_some()))
            }
            _ => self,
        }
    }

    /// What to do with it, unless it is a card.
    pub fn prompt(self, board: &Board) -> Option<String> {
        Some(match (self.lifted(), self.power(board)) {
            _ if self == Self::Dismissal => "Choose the ant to dismiss.".into(),
            (Some(from), _) => format!("Choose where the ant of {from} goes."),
            (None, Some((_, power))) => format!("{} Choose where.", outlook::about(power)),
            (None, None) => return None,
        })
    }

    /// The places to light up: where an ant can go, whom a power can touch, and for a card the
    /// places that it can take and others cannot.
    pub fn footholds(self, board: &Board) -> Vec<Place> {
        let has_insects = |place| board.ant_at(place).is_some() || board.count_bees_at(place) > 0;
        let is_lit = |&place: &Place| match (self.ant(board), self.power(board), self.lifted()) {
            (Some(ant), ..) => board.takes(ant, place) && !board.is_free(place),
            (.., Some(_)) => self.command(place).is_some_and(|it| board.check(it).is_ok()),
            (_, Some((_, power)), _) => {
                has_insects(place) && board.touched_by(power, place).any(|it| it.place() == place)
            }
            (None, None, None) => false,
        };
        board.places().filter(is_lit).collect()
    }

    /// The dismissal, the move or the power that choosing `place` would be, legal or not.
    fn command(self, place: Place) -> Option<Command> {
        match self {
            Self::Ant(from) => Some(Command::Move(from, place)),
            Self::Power(row, None) => Some(Command::Power { row, place, to: None }),
            Self::Power(row, Some(from)) => {
                Some(Command::Power { row, place: from, to: Some(place) })
            }
            Self::Dismissal => Some(Command::Dismiss(place)),
            Self::Nothing | Self::Card(_) => None,
        }
    }

    /// Of choosing `place`, whatever a hint says. What `is_dropped` there takes nothing up.
    pub fn prospect(self, board: &Board, place: Place, is_dropped: bool) -> Prospect<'_> {
        let ant = self.ant(board);
        let takes_two = self.power(board).filter(|(_, power)| power.takes_two_places());
        let command = match (self, takes_two) {
            _ if self.lifted() == Some(place) && is_dropped => return Prospect::Nothing,
            (Self::Ant(from), _) if from == place => return Prospect::TakeUp(Self::Nothing),
            (Self::Power(row, from), Some(_)) if board.ant_at(place).is_some() => {
                return Prospect::TakeUp(Self::Power(row, (from != Some(place)).then_some(place)));
            }
            (Self::Power(_, None), Some((_, power))) => {
                return Prospect::Refused(Refusal::Pointless(power, place));
            }
            _ => ant.map(|ant| Command::Place(ant.id(), place)).or(self.command(place)),
        };
        let may_lift = !is_dropped && !matches!(self, Self::Dismissal | Self::Power(..));
        match (ant, command.map(|command| board.check(command).map(|()| command))) {
            (Some(ant), Some(Ok(_))) => Prospect::Place(ant),
            (None, Some(Ok(command))) => Prospect::Do(command),
            (
                Some(ant),
                Some(Err(why @ (Refusal::TooDear { .. } | Refusal::Recharging { .. }))),
            ) => Prospect::Unaffordable(ant, why),
            _ if may_lift && outlook::can_move(board, place) => Prospect::TakeUp(Self::Ant(place)),
            (_, None) => Prospect::Nothing,
            (Some(_), Some(Err(Refusal::HoldsAnt { .. } | Refusal::HoldsBee(_)))) => {
                Prospect::Taken
            }
            (_, Some(Err(refusal))) => Prospect::Refused(refusal),
        }
    }
}

impl Prospect<'_> {
    /// Whether the rules forbid it.
    pub fn is_refused(self) -> bool {
        matches!(self, Self::Unaffordable(..) | Self::Taken | Self::Refused(_))
    }

    /// The command to show the effect of: that of choosing `place`, if it is legal or lacks only food
    /// or time.
    pub fn command(self, place: Place) -> Option<Command> {
        match self {
            Self::Place(ant) | Self::Unaffordable(ant, _) => Some(Command::Place(ant.id(), place)),
            Self::Do(command) => Some(command),
            _ => None,
        }
    }
}

impl Game {
    /// Of choosing `place`. A card that `is_dropped` there is placed, even where a hint suggests another.
    pub fn prospect(&self, held: Held, place: Place, is_dropped: bool) -> Prospect<'_> {
        let is_here = |&command: &Command| outlook::places_of(command).any(|at| at == place);
        let may_accept = !is_dropped && matches!(held, Held::Nothing | Held::Card(_));
        match may_accept && self.helper.suggestions().iter().any(is_here) {
            true => Prospect::AcceptHint,
            false => held.prospect(self.board(), place, is_dropped),
        }
    }

    /// What it means to choose one place, or a run of them. Only a card is played on more than the last.
    pub fn choosing(&self, held: &mut Held, places: &[Place], is_dropped: bool) -> Option<Action> {
        let (&first, &last) = places.first().zip(places.last())?;
        match (self.prospect(*held, last, is_dropped), held.ant(self.board())) {
            (Prospect::AcceptHint, _) if first == last => Some(Action::AcceptHint),
            (Prospect::TakeUp(other), _) if first == last => {
                *held = other;
                None
            }
            (_, Some(ant)) => {
                let open = self.affordable(ant, places);
                // The first place's refusal stands for them all.
                Some(Action::Place(ant.id(), if open.is_empty() { vec![first] } else { open }))
            }
            _ if *held == Held::Dismissal && first != last => None,
            (Prospect::Do(_) | Prospect::Refused(_), _) => held.command(last).map(Action::Do),
            _ => None,
        }
    }
}
