//! A square of the board, and its spreadsheet name.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::excerpt;

/// A square of the board. Row 0 is the top and column 0 is next to the queens.
///
/// People name it as on a spreadsheet, which is how it parses and displays:
///
/// ```
/// use avb_core::Place;
/// assert_eq!("b3".parse(), Ok(Place::new(2, 1)));
/// assert_eq!(Place::new(0, 0).to_string(), "a1");
/// ```
///
/// It serializes as `{"row": 2, "col": 1}`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Place {
    row: u8,
    col: u8,
}

impl Place {
    /// The place at `row` and `col`. It may lie off the board: commands check that.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        // Saturating keeps a far-off place off every board.
        Self {
            row: if row > 255 { 255 } else { row as u8 },
            col: if col > 255 { 255 } else { col as u8 },
        }
    }

    /// The same for a place that is known to be on a board, which needs no checks.
    #[inline]
    pub(crate) const fn on_board(row: usize, col: usize) -> Self {
        Self { row: row as u8, col: col as u8 }
    }

    /// The places of a rectangle on a board, in reading order. A `flat_map` here would be compiled
    /// again, at length, for each of the many things that are done with them.
    #[inline]
    pub(crate) fn all(
        rows: Range<usize>,
        cols: Range<usize>,
    ) -> impl Iterator<Item = Self> + Clone {
        let (mut row, mut col) = (if cols.is_empty() { rows.end } else { rows.start }, cols.start);
        std::iter::from_fn(move || {
            let place = (row < rows.end).then_some(Self::on_board(row, col))?;
            (row, col) = if col + 1 < cols.end { (row, col + 1) } else { (row + 1, cols.start) };
            Some(place)
        })
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// The column's letter, or `?` past `z`.
    pub const fn letter(self) -> char {
        if self.col < 26 { (b'a' + self.col) as char } else { '?' }
    }

    /// How many steps apart two places are, a diagonal step counting as one.
    #[inline]
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col)).into()
    }

    /// Whether it is just above or below `hive`, where that hive's exits are.
    pub(crate) fn adjoins(self, hive: Self) -> bool {
        self.col == hive.col && self.distance(hive) == 1
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.row() + 1))
    }
}

/// The text was not a column letter followed by a row number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a place: type a column letter, then a row number from 1, as in b3")]
pub struct ParsePlaceError(String);

impl FromStr for Place {
    type Err = ParsePlaceError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
            let digits = Some(&text[1..]).filter(|rest| !rest.starts_with('+'))?;
            let row = digits.parse::<u8>().ok()?.checked_sub(1)?;
            Some(Self { row, col: letter.to_ascii_lowercase() - b'a' })
        };
        parse().ok_or_else(|| ParsePlaceError(excerpt(text)))
    }
}
