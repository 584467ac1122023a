//! A list with one row picked out, and a text too long for its room. Both scroll.

use avb_core::front::palette::HIVE;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::theme::{self, chip};
use super::{Canvas, Cut, Spot};

/// Which row of a list is chosen, and how far the list has scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    pub chosen: usize,
    scroll: usize,
}

impl List {
    pub fn at(chosen: usize) -> Self {
        Self { chosen, scroll: 0 }
    }

    /// Moves among `count` rows if `key` means that, and says whether it did.
    pub fn step(&mut self, key: KeyCode, count: usize) -> bool {
        let count = count.max(1);
        self.chosen = match key {
            KeyCode::Up | KeyCode::BackTab => (self.chosen + count - 1) % count,
            KeyCode::Down | KeyCode::Tab => (self.chosen + 1) % count,
            KeyCode::Home | KeyCode::PageUp => 0,
            KeyCode::End | KeyCode::PageDown => count - 1,
            _ => return false,
        };
        true
    }

    /// Each row is a label, and a status for its right end.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, rows: Vec<[Line; 2]>) {
        let (count, height) = (rows.len(), usize::from(area.height));
        self.scroll = self.scroll.max((self.chosen + 1).saturating_sub(height)).min(self.chosen);
        self.scroll = self.scroll.min(count.saturating_sub(height));
        let rows = rows.into_iter().enumerate().skip(self.scroll);
        for (row, (index, entry)) in area.rows().zip(rows) {
            canvas.entry(row, entry);
            if index == self.chosen {
                canvas.restyle(row, chip(HIVE));
            }
            canvas.spot(row, Spot::Item(index));
        }
        canvas.more(area, self.scroll > 0, self.scroll + height < count);
    }
}

/// How far a text has scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    first: usize,
    page: usize,
}

impl Scroll {
    /// Scrolls if `key` means that, and says whether it did.
    pub fn step(&mut self, key: KeyCode) -> bool {
        self.first = match key {
            KeyCode::Up => self.first.saturating_sub(1),
            KeyCode::Down => self.first.saturating_add(1),
            KeyCode::PageUp => self.first.saturating_sub(self.page),
            KeyCode::PageDown | KeyCode::Char(' ') => self.first.saturating_add(self.page),
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            _ => return false,
        };
        true
    }

    /// The lines must leave the last two columns of `area` free.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, lines: Vec<Line>) {
        self.page = area.height.into();
        let last = lines.len().saturating_sub(self.page);
        self.first = self.first.min(last);
        canvas.lines(area, lines.into_iter().skip(self.first));
        canvas.more(area, self.first > 0, self.first < last);
    }
}

impl Canvas<'_> {
    /// A label, and a status at the right end of `row`.
    pub fn entry(&mut self, row: Rect, [label, status]: [Line; 2]) {
        let mut text = row.inner(Margin::new(1, 0));
        let gap = u16::from(status.width() > 0);
        let spare = text.width.saturating_sub(status.width() as u16 + gap);
        self.line(text.cut_left(spare.max((label.width() as u16 + 1).min(text.width / 2))), label);
        self.line(text, status.right_aligned());
    }

    /// Arrows in the last column of `area`, towards what has scrolled out of it.
    pub fn more(&mut self, mut area: Rect, above: bool, below: bool) {
        area.cut_left(area.width.saturating_sub(1));
        for (hidden, sign, cell) in [(above, "▲", area), (below, "▼", area.cut_bottom(1))] {
            if hidden {
                self.line(cell, Line::styled(sign, theme::TITLE));
            }
        }
    }
}
