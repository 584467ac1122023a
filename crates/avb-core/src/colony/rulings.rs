//! Which corrections of the rules a game is played under.

use serde::{Deserialize, Serialize};

use crate::{Board, Colony};

/// A save says which it was played under, so that it replays even if it met a fault that has since
/// been corrected. Each older ruling is kept to a line or two that ask [`Board::has_first_rulings`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rulings {
    /// Those of saves that name none. They differ in the hornet's charge, in a brood under an
    /// exploding ant, in the venom of a dead ant, and in whom an ambush strengthens.
    First,
    #[default]
    Second,
}

impl Board {
    /// Whether this is a game that met a fault of the first rulings, and so goes on under them.
    #[inline]
    pub(crate) fn has_first_rulings(&self) -> bool {
        self.counters.rulings == Rulings::First
    }
}

impl Colony {
    pub(crate) fn rulings(&self) -> Rulings {
        self.board.counters.rulings
    }

    pub(crate) fn under(mut self, rulings: Rulings) -> Self {
        self.board.counters.rulings = rulings;
        self
    }
}
