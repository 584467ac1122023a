//! The small signs that are laid over a square.

use std::cmp::Ordering;

use avb_core::front::palette::{BEE, DANGER, FOOD, PAPER, QUEEN, SKY};
use avb_core::front::{Condition, Danger};
use avb_core::text::percent;
use avb_core::{Board, Body, InsectStatus, Place};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Square;
use super::insects::Parts;
use crate::screen::paint::art::has_room;
use crate::screen::paint::theme::{self, Rgb, chip};
use crate::screen::paint::{Canvas, Cut};

/// The sign and the colour of `status`.
fn of_status(status: InsectStatus) -> (&'static str, Rgb) {
    match status {
        InsectStatus::Slowed => ("z", PAPER),
        InsectStatus::Shielded => ("O", SKY),
        InsectStatus::Strengthened => ("^", BEE),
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

/// What the game as it stands makes of any of `insects`.
pub fn in_play(insects: &[Body], board: &Board) -> impl Iterator<Item = Span<'static>> {
    let signs = [
        (Condition::Marked, "!", QUEEN),
        (Condition::Unhurtable, "O", SKY),
        (Condition::Mobile, "&", FOOD),
    ];
    let has = |condition| {
        insects.iter().any(|it| Condition::in_play(it, board).any(|it| it == condition))
    };
    signs
        .into_iter()
        .filter(move |it| has(it.0))
        .map(|(_, sign, rgb)| Span::styled(sign, chip(rgb)))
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

/// Arrows in a corner of `area`, clear of the face: one for each of several `ways`, or for each
/// column that the only one crosses.
pub fn draw_ways(canvas: &mut Canvas, area: Rect, from: Place, ways: &[Square]) {
    let &[to] = ways else {
        let arrows =
            ways.iter().map(|&to| arrow(from, to)).filter(|_| has_room(Parts::of(area).picture));
        return canvas.line(area, Span::styled(String::from_iter(arrows), chip(DANGER).bold()));
    };
    let columns = match to {
        Square::Queen(_) => from.col() + 1,
        Square::Place(place) => from.col().abs_diff(place.col()),
    };
    // With no picture there is only the one character beside the caption.
    let most = if has_room(Parts::of(area).picture) { 2 } else { 1 };
    let arrows = arrow(from, to).repeat(columns.clamp(1, most));
    canvas.line(area, Span::styled(arrows, chip(DANGER).bold()));
}

/// What may happen in a square, and how likely it is.
#[derive(Clone, Copy)]
pub struct Odds {
    pub danger: Danger,
    pub chance: f64,
}

impl Odds {
    /// How red the square is. A bee that only passes through does no harm.
    pub fn alarm(odds: Option<Self>) -> f64 {
        odds.map_or(0.0, |Self { danger, chance }| match danger {
            Danger::Visit | Danger::Guarded => 0.0,
            Danger::Wound => 0.6 * chance.sqrt(),
            Danger::Death | Danger::Breach => chance.sqrt(),
        })
    }

    /// In the middle of `row`.
    pub fn draw(self, canvas: &mut Canvas, row: Rect) {
        // A character is left free, so that the figures of two squares do not run together.
        canvas.line(row, self.text(row.width.saturating_sub(1)).into_centered_line());
    }

    /// Beside the caption if that leaves it `needed` characters, or else in the badge, or else as
    /// one sign. The caption is left with the room that remains.
    pub fn draw_in(self, canvas: &mut Canvas, parts: &mut Parts, needed: u16) {
        // Among letters, a character is left free before the next square's.
        if !has_room(parts.picture) && parts.caption.width > needed + 3 {
            parts.caption.width -= 1;
        }
        let spare = parts.caption.width.saturating_sub(needed);
        let text = match spare {
            3.. => self.text(spare),
            _ if parts.badge.y != parts.caption.y => return self.draw(canvas, parts.badge),
            _ => Span::styled("!", self.style().bold()),
        };
        let mut rest = parts.caption;
        parts.caption = rest.cut_left(rest.width.saturating_sub(text.width() as u16));
        canvas.line(rest, text);
    }

    fn style(self) -> Style {
        let rgb = theme::mix(
            theme::mix(BEE, PAPER, 0.3),
            DANGER,
            (self.chance * 1.6 - 0.5).clamp(0.0, 1.0),
        );
        match self.danger {
            Danger::Visit => theme::ink(theme::mix(rgb, PAPER, 0.15)),
            Danger::Guarded => chip(SKY),
            Danger::Wound | Danger::Death | Danger::Breach => chip(rgb),
        }
    }

    /// The fullest form that fits `width`.
    fn text(self, width: u16) -> Span<'static> {
        let sign = match self.danger {
            Danger::Visit | Danger::Guarded | Danger::Wound => "",
            Danger::Death => "✗",
            Danger::Breach => "←",
        };
        let figure = percent(self.chance);
        let digits = figure.trim_end_matches('%').to_owned();
        let forms = [format!("{sign}{figure}"), format!("{sign}{digits}"), digits.clone()];
        let fitting = forms.into_iter().find(|form| form.chars().count() <= width.into());
        Span::styled(fitting.unwrap_or(digits), self.style())
    }
}

pub fn draw_cursor(canvas: &mut Canvas, area: Rect) {
    if area.height == 1 {
        return canvas.restyle(area, chip(PAPER));
    }
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    let corners =
        [(area.x, area.y, "┏"), (right, area.y, "┓"), (area.x, bottom, "┗"), (right, bottom, "┛")];
    for (x, y, corner) in corners {
        if !canvas.has_text_at(x, y) {
            canvas.line(Rect::new(x, y, 1, 1), Span::styled(corner, theme::TEXT.bold()));
        }
    }
}
