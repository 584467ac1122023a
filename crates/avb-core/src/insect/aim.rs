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

    /// Draws one of the [targets](Self::targets), counting from the top.
    #[inline(always)]
    pub(crate) fn draw(self, from: Place, size: usize, dice: &mut Dice) -> Option<Target> {
        let (up, down) = (self.rows.trailing_zeros(), self.rows.leading_zeros());
        // An unbroken span of rows around the bee's own, the usual aim, needs no search.
        if self.rows >> OWN_ROW & 1 == 1 && up + down + self.rows.count_ones() == u64::BITS {
            let top = from.row().saturating_sub(OWN_ROW as usize - up as usize);
            let end = (from.row() + OWN_ROW as usize - down as usize).min(size);
            let row = top + dice.below((end - top) as u32) as usize;
            return Some(Target::new(row, from.col().checked_sub(self.columns)));
        }
        let targets = self.targets(from, size);
        let drawn = (targets.count() > 0).then(|| dice.below(targets.count()))?;
        targets.iter().nth(drawn as usize)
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

impl Target {
    /// With no column, it is the queen of `row`.
    #[inline]
    fn new(row: usize, col: Option<usize>) -> Self {
        // The casts lose nothing on a board, and spare `Place::new` its checks.
        col.map_or(Self::Queen(row), |col| {
            Self::Place(Place::new((row as u8).into(), (col as u8).into()))
        })
    }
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
            .map(move |rows| Target::new(rows.trailing_zeros() as usize, self.col))
    }
}
