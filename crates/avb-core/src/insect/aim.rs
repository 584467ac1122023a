//! The places that a bee chooses among.

use crate::level::Map;
use crate::limits::MAX_SIZE;
use crate::{Board, Body, Dice, Place};

/// The bit of `Aim::rows` that stands for the bee's own row.
const OWN_ROW: i32 = 32;

/// Where a bee may fly: some rows of one column, each equally likely.
///
/// Rows that are off the board are left out, and a bee with none left stays where it is. Rock and
/// hives are left out too, and a bee whose every way they bar flies [`FORWARD`](Self::FORWARD)
/// instead. A bee that flies past column 0 reaches a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aim {
    rows: u64,
    /// How far to the left its first landing is.
    columns: usize,
    /// How many places it then flies straight on.
    onward: usize,
    /// Whether it flies on through an ant that its sting kills.
    is_charge: bool,
}

impl Aim {
    /// The regular flight: one column, to the row above, its own row or the row below.
    pub const FORWARD: Self = Self::new(1, &[-1, 0, 1]);

    /// No flight this turn.
    pub const HOVER: Self = Self::new(1, &[]);

    /// Over everything, to the queen of its row.
    pub(crate) const AT_DUSK: Self = Self::new(MAX_SIZE, &[0]);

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
        Self {
            rows: bits,
            columns: if columns == 0 { 1 } else { columns },
            onward: 0,
            is_charge: false,
        }
    }

    /// A flight of `columns` to the left (at least 1) that leaps over nothing: into one of `rows`,
    /// and straight on. The bee stings the first ant that blocks it, and stops short of rock.
    pub const fn dash(columns: usize, rows: &[i32]) -> Self {
        Self { onward: columns.saturating_sub(1), ..Self::new(1, rows) }
    }

    /// A [dash](Self::dash) that goes on if its sting kills the ant and leaves the bee where it was.
    /// It then stings no other, and stops short of the next ant that blocks, or of the nest.
    pub const fn charge(columns: usize, rows: &[i32]) -> Self {
        Self { is_charge: true, ..Self::dash(columns, rows) }
    }

    /// A flight to another of `rows` in the bee's own column.
    pub const fn sideways(rows: &[i32]) -> Self {
        Self { rows: Self::new(1, rows).rows & !(1 << OWN_ROW), columns: 0, ..Self::HOVER }
    }

    /// The same flight into other `rows`, as an ant that [steers](crate::Ant::steer) may ask. One
    /// that does not go forward stays as it is.
    pub const fn into_rows(self, rows: &[i32]) -> Self {
        if self.rows == 0 || self.columns == 0 {
            self
        } else {
            Self { rows: Self::new(1, rows).rows, ..self }
        }
    }

    /// Only those of the ways of `bee` whose first landing it `dislikes` least. It always keeps one, so
    /// ants that steer by this add up, and none can stop a bee.
    pub fn preferring<K: Ord>(
        self,
        bee: &Body,
        board: &Board,
        dislikes: impl Fn(Target) -> K,
    ) -> Self {
        let from = bee.place();
        let flown = if self.fitted(from, board).is_some() { self } else { Self::FORWARD };
        let landings = flown.ways(from, board).iter();
        let least = landings.clone().map(&dislikes).min();
        let kept = landings.clone().filter(|&landing| Some(dislikes(landing)) == least);
        if kept.clone().count() == landings.count() {
            return self;
        }
        let bits = kept.map(|landing| 1 << (OWN_ROW as usize + landing.row() - from.row()));
        Self { rows: bits.sum(), ..flown }
    }

    /// Only those of the ways of `bee` that bring it nearest to `lure`, if that is ahead of it.
    ///
    /// ```
    /// use avb_core::scenario::{ONLY, Scenario};
    /// use avb_core::{Aim, Ant, Board, Body, Insect, Level, Roster, Stats};
    ///
    /// struct Lure;
    ///
    /// impl Insect for Lure {
    ///     fn key(&self) -> &'static str { "lure" }
    ///     fn stats(&self) -> Stats { Stats::ant(2, 3, 0) }
    /// }
    ///
    /// impl Ant for Lure {
    ///     fn reach(&self) -> usize { 2 }
    ///     fn steer(&self, me: &Body, bee: &Body, aim: Aim, board: &Board) -> Aim {
    ///         aim.towards(me.place(), bee, board)
    ///     }
    /// }
    ///
    /// let level = Level::from_toml("ants = ['lure']", &Roster::new().with_ant(Lure)?)?;
    /// assert_eq!(Scenario::new(&level, "lure b1, bee d3").end_with(&[ONLY]), ["2 moved to c2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn towards(self, lure: Place, bee: &Body, board: &Board) -> Self {
        let is_ahead = lure.col() < bee.place().col();
        self.preferring(bee, board, |to| if is_ahead { to.row().abs_diff(lure.row()) } else { 0 })
    }

    /// A flight forward, shifted by a wind of so many `rows`. At an edge it slides along.
    pub(crate) fn blown(self, rows: i8, from: Place, board: &Board) -> Self {
        let by = u32::from(rows.unsigned_abs());
        let rows = if rows < 0 { self.rows.unbounded_shr(by) } else { self.rows.unbounded_shl(by) };
        let blown = Self { rows, ..self };
        if self.columns > 0 && blown.rows_on(board, from) != 0 { blown } else { self }
    }

    #[inline]
    pub(crate) fn is_dash(self) -> bool {
        self.onward > 0 || self.is_charge
    }

    /// Draws the first landing of one of its [ways](Self::ways).
    #[inline(always)]
    pub(crate) fn draw(self, from: Place, board: &Board, dice: &mut Dice) -> Option<Target> {
        match self == Self::FORWARD && board.is_open_meadow() {
            true => {
                let (top, count) = Self::rows_ahead(from, board.rows());
                Some(Target::new(top + dice.below(count) as usize, from.col().checked_sub(1)))
            }
            false => self.ways(from, board).draw(dice),
        }
    }

    /// The first of the rows of [`FORWARD`](Self::FORWARD) on an open meadow of `rows`, and their number.
    #[inline(always)]
    pub(crate) fn rows_ahead(from: Place, rows: usize) -> (usize, u32) {
        let (top, end) = (from.row().saturating_sub(1), (from.row() + 2).min(rows));
        (top, (end - top) as u32)
    }

    #[inline]
    pub(crate) fn ways(self, from: Place, board: &Board) -> Ways {
        let nowhere = Ways { rows: 0, col: None, onward: 0, is_charge: false };
        self.fitted(from, board).or_else(|| Self::FORWARD.fitted(from, board)).unwrap_or(nowhere)
    }

    /// Its ways, unless rock or a hive bars them all.
    #[inline]
    fn fitted(self, from: Place, board: &Board) -> Option<Ways> {
        let (on_board, col) = (self.rows_on(board, from), from.col().checked_sub(self.columns));
        let rows = col.map_or(on_board, |col| on_board & board.open_rows(col));
        let Self { onward, is_charge, .. } = self;
        (rows != 0 || on_board == 0).then_some(Ways { rows, col, onward, is_charge })
    }

    /// One bit for each row of `board` that it aims at.
    #[inline]
    fn rows_on(self, board: &Board, from: Place) -> u32 {
        (self.rows >> (OWN_ROW as usize - from.row())) as u32 & ((1 << board.rows()) - 1)
    }
}

/// What a bee flies at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    /// A place, which it enters unless an ant blocks there.
    Place(Place),
    /// The queen of this row, alive or dead.
    Queen(usize),
}

impl Target {
    /// The row of the place, or of the queen.
    #[inline]
    pub fn row(self) -> usize {
        match self {
            Self::Place(place) => place.row(),
            Self::Queen(row) => row,
        }
    }

    /// With no column, it is the queen of `row`.
    #[inline]
    fn new(row: usize, col: Option<usize>) -> Self {
        col.map_or(Self::Queen(row), |col| Self::Place(Place::on_board(row, col)))
    }
}

/// An aim, fitted to a map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ways {
    /// One bit for each row of the board.
    rows: u32,
    /// `None` for the queens.
    col: Option<usize>,
    onward: usize,
    pub is_charge: bool,
}

impl Ways {
    #[inline]
    pub fn is_dash(self) -> bool {
        self.onward > 0 || self.is_charge
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.rows.count_ones()
    }

    /// The first landing of each, from top to bottom.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Target> + Clone {
        std::iter::successors(Some(self.rows), |rows| Some(rows & rows.wrapping_sub(1)))
            .take_while(|&rows| rows != 0)
            .map(move |rows| Target::new(rows.trailing_zeros() as usize, self.col))
    }

    #[inline]
    pub fn draw(self, dice: &mut Dice) -> Option<Target> {
        let drawn = (self.count() > 0).then(|| dice.below(self.count()))?;
        self.iter().nth(drawn as usize)
    }

    /// All that the way which begins at `first` passes through, if no ant or bar stops the bee.
    #[inline]
    pub fn path(self, first: Target, map: &Map) -> impl Iterator<Item = Target> + Clone {
        let next = |target: &Target| {
            let Target::Place(place) = target else { return None };
            let next = Target::new(place.row(), place.col().checked_sub(1));
            Some(next).filter(|next| !matches!(next, Target::Place(place) if !map.is_open(*place)))
        };
        std::iter::successors(Some(first), next).take(self.onward.saturating_add(1))
    }
}
