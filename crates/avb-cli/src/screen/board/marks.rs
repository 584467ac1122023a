//! The small signs that are laid over a square.

use std::cmp::Ordering;

use avb_core::front::palette::{BEE, DANGER, FOOD, HIVE, PAPER, SKY};
use avb_core::text::percent;
use avb_core::{Body, InsectStatus, Place};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Square;
use crate::screen::paint::Canvas;
use crate::screen::paint::theme::{self, Rgb, chip};

/// The sign and the colour of `status`.
pub fn of_status(status: InsectStatus) -> (&'static str, Rgb) {
    match status {
        InsectStatus::Slowed => ("z", PAPER),
        InsectStatus::Shielded => ("O", SKY),
        InsectStatus::Strengthened => ("!", BEE),
        other => (&other.name()[..1], PAPER),
    }
}

/// The statuses that any of `insects` is under, and the food that they hold.
pub fn conditions(insects: &[Body]) -> Vec<Span<'static>> {
    let under = InsectStatus::ALL.iter().filter(|&&status| insects.iter().any(|it| it.is(status)));
    let signs =
        under.map(|&status| of_status(status)).map(|(sign, rgb)| Span::styled(sign, chip(rgb)));
    let stored: u64 = insects.iter().map(|insect| u64::from(insect.stored())).sum();
    signs.chain((stored > 0).then(|| Span::styled(format!("+{stored}"), chip(FOOD)))).collect()
}

/// The way from `from` to `to`.
pub fn arrow(from: Place, to: Square) -> &'static str {
    let (row, across) = match to {
        Square::Queen(row) => (row, Ordering::Less),
        Square::Place(place) => (place.row(), place.col().cmp(&from.col())),
    };
    let index = |order: Ordering| (order as isize + 1) as usize;
    [["↖", "↑", "↗"], ["←", "·", "→"], ["↙", "↓", "↘"]][index(row.cmp(&from.row()))][index(across)]
}

/// An arrow at the edge of `area`, once for each column that the bee will cross.
pub fn draw_way(canvas: &mut Canvas, area: Rect, from: Place, to: Square) {
    let (row, columns) = match to {
        Square::Queen(row) => (row, from.col() + 1),
        Square::Place(place) => (place.row(), from.col().abs_diff(place.col())),
    };
    // A row's worth of square has only the one character beside its caption.
    let most = if area.height > 1 { 2 } else { 1 };
    let arrows = arrow(from, to).repeat(columns.clamp(1, most));
    let down = match row.cmp(&from.row()) {
        Ordering::Less => 0,
        Ordering::Equal => (area.height - 1) / 2,
        Ordering::Greater => area.height.saturating_sub(2),
    };
    canvas.line(Rect { y: area.y + down, ..area }, Span::styled(arrows, chip(DANGER).bold()));
}

pub fn draw_chance(canvas: &mut Canvas, row: Rect, chance: f64) {
    let style = chip(if chance < 0.5 { HIVE } else { DANGER });
    let text = percent(chance);
    let text = if row.width > 3 { &text } else { text.trim_end_matches('%') };
    // With no shades to show the square's edges, a corner would be no one's.
    let line = Line::styled(format!("{text:>2}"), style);
    canvas.line(row, if canvas.has_shades() { line.right_aligned() } else { line.centered() });
}

pub fn draw_cursor(canvas: &mut Canvas, area: Rect) {
    if area.height == 1 {
        return canvas.restyle(area, chip(PAPER));
    }
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    let corners =
        [(area.x, area.y, "┏"), (right, area.y, "┓"), (area.x, bottom, "┗"), (right, bottom, "┛")];
    for (x, y, corner) in corners {
        canvas.line(Rect::new(x, y, 1, 1), Span::styled(corner, theme::TEXT.bold()));
    }
}
