//! Where each square of the board is on the screen.

use std::ops::Range;

use avb_core::Place;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};

use super::Square;
use crate::screen::paint::{Binding, centered};

const NARROWEST: u16 = 3;
/// The queens' column holds the rows' numbers too.
const NARROWEST_QUEEN: u16 = 5;

/// The squares are as large as the room allows. If even the smallest do not fit, the board scrolls
/// under the letters and the queens.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// The letters and all the squares that are shown.
    pub area: Rect,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    square: Size,
    queen_width: u16,
}

impl Grid {
    /// Lays a board of `size` out in `room`, and scrolls no further than it must to show `focus`.
    pub fn fit(&mut self, room: Rect, size: usize, focus: Place) {
        let (count, below_letters) = (size as u16, room.height.saturating_sub(1));
        let width =
            (room.width / (count + 1)).min(room.width.saturating_sub(NARROWEST_QUEEN) / count);
        let height = (below_letters / count).min(width * 2 / 3).max(1);
        let width = width.clamp(NARROWEST, height * 2 + 4);
        (self.square, self.queen_width) = (Size::new(width, height), width.max(NARROWEST_QUEEN));
        let cols = (room.width.saturating_sub(self.queen_width) / width).min(count);
        let rows = (below_letters / height).min(count);
        self.cols = scrolled(self.cols.start, cols.into(), size, focus.col());
        self.rows = scrolled(self.rows.start, rows.into(), size, focus.row());
        self.area = centered(room, self.queen_width + cols * width, 1 + rows * height);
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
    pub fn pan_in(&mut self, room: Rect, size: usize) {
        self.fit(room, size, Place::new(self.rows.start, self.cols.start));
    }

    /// Scrolls by a few squares if `key` is one of `wasd`, and says whether it was.
    pub fn pan(&mut self, key: KeyCode) -> bool {
        let (range, step) = match key.as_char() {
            Some('w') => (&mut self.rows, -3),
            Some('a') => (&mut self.cols, -3),
            Some('s') => (&mut self.rows, 3),
            Some('d') => (&mut self.cols, 3),
            _ => return false,
        };
        range.start = range.start.saturating_add_signed(step);
        true
    }

    /// The keys that pan, if some of a board of `size` is out of sight.
    pub fn pan_binding(&self, size: usize) -> Option<Binding> {
        (self.rows.len().min(self.cols.len()) < size)
            .then_some(Binding::letter('d', "a w s scroll"))
    }
}

fn scrolled(start: usize, shown: usize, size: usize, focus: usize) -> Range<usize> {
    let start = start.max((focus + 1).saturating_sub(shown)).min(focus).min(size - shown);
    start..start + shown
}
