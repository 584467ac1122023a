//! The places that a bee chooses among.

use crate::{Dice, Place};

/// The bit of `Aim::rows` that stands for the bee's own row.
const OWN_ROW: i32 = 32;

/// Where a bee may fly: some rows of one column to its left, each equally likely.
///
/// Rows that are off the board are left out, and a bee with none left stays where it is. A bee
/// that flies past column 0 reaches a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aim {
    rows: u64,
    columns: usize,
}

impl Aim {
    /// The regular flight: one column, to the row above, its own row or the row below.
    pub const FORWARD: Self = Self::new(1, &[-1, 0, 1]);

    /// No flight this turn.
    pub const HOVER: Self = Self::new(1, &[]);

    /// A flight of `columns` to the left (at least 1), over whatever is in between, to one of
    /// `rows`. These count from the bee's own row, and negative is up.
    pub const fn new(columns: usize, mut rows: &[i32]) -> Self {
        let mut bits = 0;
        while let [row, rest @ ..] = rows {
            if -OWN_ROW <= *row && *row < OWN_ROW {
                bits |= 1 << (OWN_ROW + *row);
            }
            rows = rest;
        }
        Self { rows: bits, columns: if columns == 0 { 1 } else { columns } }
    }

    #[inline]
    pub(crate) fn targets(self, from: Place, size: usize) -> Targets {
        let rows = (self.rows >> (OWN_ROW as usize - from.row())) as u32 & ((1 << size) - 1);
        Targets { rows, col: from.col().checked_sub(self.columns) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Place(Place),
    Queen(usize),
}

/// An aim, fitted to a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Targets {
    /// One bit for each row of the board.
    rows: u32,
    /// `None` for the queens.
    col: Option<usize>,
}

impl Targets {
    #[inline]
    pub fn count(self) -> u32 {
        self.rows.count_ones()
    }

    /// From top to bottom.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Target> {
        std::iter::successors(Some(self.rows), |rows| Some(rows & rows.wrapping_sub(1)))
            .take_while(|&rows| rows != 0)
            .map(move |rows| self.in_row(rows.trailing_zeros()))
    }

    #[inline]
    pub fn draw(self, dice: &mut Dice) -> Option<Target> {
        if self.rows == 0 {
            return None;
        }
        let top = self.rows.trailing_zeros();
        let past = (self.rows >> top) + 1;
        if past & (past - 1) == 0 {
            // Neighbouring rows, the usual case, need no search for the drawn one.
            Some(self.in_row(top + dice.below(past.trailing_zeros())))
        } else {
            self.iter().nth(dice.below(self.count()) as usize)
        }
    }

    #[inline]
    fn in_row(self, row: u32) -> Target {
        match self.col {
            Some(col) => Target::Place(Place::new(row as usize, col)),
            None => Target::Queen(row as usize),
        }
    }
}
