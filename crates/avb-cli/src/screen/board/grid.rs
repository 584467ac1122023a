//! Where each square of the board is on the screen.

use std::ops::Range;

use avb_core::{Level, Place};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use super::insects::SQUAT;
use super::{Country, Square};
use crate::screen::app::Act;
use crate::screen::paint::art::picture_height;
use crate::screen::paint::{Binding, centered};

const NARROWEST: u16 = 3;
/// The queens' column holds the rows' numbers too.
const NARROWEST_QUEEN: u16 = 5;

/// The squares are as large as the room allows. If even the smallest do not fit, the board scrolls
/// under the letters and the queens.
#[derive(Clone, Debug)]
pub struct Grid {
    pub country: Country,
    /// The whole board's columns and rows.
    whole: Size,
    /// The letters and all the squares that are shown.
    pub area: Rect,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    square: Size,
    queen_width: u16,
}

impl Grid {
    pub fn new(level: &Level) -> Self {
        let (area, square) = Default::default();
        let (country, whole) = (Country::of(level), extent(level));
        Self { country, whole, area, rows: 0..0, cols: 0..0, square, queen_width: 0 }
    }

    /// The rows that the whole board of `level` would take in `room`.
    pub fn height_in(room: Rect, level: &Level) -> u16 {
        1 + square_in(room, extent(level)).0.height * level.rows() as u16
    }

    /// How many pixels high its insects would be.
    pub fn picture_in(room: Rect, level: &Level) -> u16 {
        let Size { width, height } = square_in(room, extent(level)).0;
        let is_squat = width >= SQUAT.0 && height == SQUAT.1;
        picture_height(Rect::new(0, 0, width, height - u16::from(!is_squat)))
    }

    /// Lays the board out in `room`, and scrolls no further than it must to show `focus`.
    pub fn fit(&mut self, room: Rect, focus: Place) {
        (self.square, self.queen_width) = square_in(room, self.whole);
        let Size { width, height } = self.square;
        let cols = (room.width.saturating_sub(self.queen_width) / width).min(self.whole.width);
        let rows = (room.height.saturating_sub(1) / height).min(self.whole.height);
        self.cols = scrolled(self.cols.start, cols.into(), self.whole.width.into(), focus.col());
        self.rows = scrolled(self.rows.start, rows.into(), self.whole.height.into(), focus.row());
        self.area = centered(room, self.queen_width + cols * width, 1 + rows * height);
    }

    /// Every square in sight, and where it is.
    pub fn squares(&self) -> impl Iterator<Item = (Square, Rect)> {
        let row = |row| self.cols.clone().map(move |col| Square::Place(Place::new(row, col)));
        let squares = self.rows.clone().map(Square::Queen).chain(self.rows.clone().flat_map(row));
        squares.filter_map(|square| Some((square, self.rect(square)?)))
    }

    /// `None` if `square` is scrolled out of sight.
    pub fn rect(&self, square: Square) -> Option<Rect> {
        let offset =
            |shown: &Range<usize>, at| shown.contains(&at).then(|| (at - shown.start) as u16);
        let Size { width, height } = self.square;
        let (row, x, width) = match square {
            Square::Queen(row) => (row, 0, self.queen_width),
            Square::Place(place) => {
                (place.row(), self.queen_width + offset(&self.cols, place.col())? * width, width)
            }
        };
        let y = 1 + offset(&self.rows, row)? * height;
        Some(Rect::new(self.area.x + x, self.area.y + y, width, height))
    }

    /// Like [`fit`](Self::fit), for a board without a cursor, which [`pan`](Self::pan) scrolls.
    pub fn pan_in(&mut self, room: Rect) {
        self.fit(room, Place::new(self.rows.start, self.cols.start));
    }

    /// Scrolls by a few squares if `act` is one of `wasd` or an arrow with Shift, and says whether.
    pub fn pan(&mut self, act: Act) -> bool {
        let (range, step) = match act {
            Act::Key(KeyCode::Char('w')) | Act::Shift(KeyCode::Up) => (&mut self.rows, -3),
            Act::Key(KeyCode::Char('a')) | Act::Shift(KeyCode::Left) => (&mut self.cols, -3),
            Act::Key(KeyCode::Char('s')) | Act::Shift(KeyCode::Down) => (&mut self.rows, 3),
            Act::Key(KeyCode::Char('d')) | Act::Shift(KeyCode::Right) => (&mut self.cols, 3),
            _ => return false,
        };
        range.start = range.start.saturating_add_signed(step);
        true
    }

    /// The keys that pan, if some of the board is out of sight.
    pub fn pan_binding(&self) -> Option<Binding> {
        let shown = Size::new(self.cols.len() as u16, self.rows.len() as u16);
        (shown != self.whole).then_some(Binding::letter('d', "a w s scroll"))
    }
}

fn extent(level: &Level) -> Size {
    Size::new(level.cols() as u16, level.rows() as u16)
}

/// The size of a square, and the width of the queens' column, for a board of `whole` in `room`.
fn square_in(room: Rect, whole: Size) -> (Size, u16) {
    let even = room.width / (whole.width + 1);
    // A wide map is short of width, so its queens make do with a smaller picture.
    let queen = if whole.width > whole.height { even.min((even * 2 / 3).max(6)) } else { even };
    let beside = room.width.saturating_sub(queen.max(NARROWEST_QUEEN)) / whole.width;
    let width = if queen < even { beside } else { beside.min(even) };
    let height = (room.height.saturating_sub(1) / whole.height).min(width * 2 / 3).max(1);
    let width = width.clamp(NARROWEST, height * 2 + 4);
    let left = room.width.saturating_sub(width * whole.width);
    (Size::new(width, height), width.min(left).max(NARROWEST_QUEEN))
}

fn scrolled(start: usize, shown: usize, size: usize, focus: usize) -> Range<usize> {
    let start = start.max((focus + 1).saturating_sub(shown)).min(focus).min(size - shown);
    start..start + shown
}
