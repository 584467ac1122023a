//! The queens that a bot would save from each point of a game, with a mark under each turn that stands out.

use avb_core::bot::{Luck, Review, TurnReview};
use avb_core::front::palette::{DANGER, FOOD, HIVE, PAPER, QUEEN};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::screen::color::ColorDepth;
use crate::screen::paint::theme::{self, Rgb, chip, ink, mix};
use crate::screen::paint::{Canvas, Cut, Spot};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn luck_color(luck: Option<Luck>) -> Rgb {
    if luck == Some(Luck::Good) { FOOD } else { HIVE }
}

/// A game with more turns than columns scrolls to the `chosen` one. It began with `queens`.
pub fn draw(canvas: &mut Canvas, mut area: Rect, review: &Review, chosen: usize, queens: usize) {
    let legend = area.cut_bottom(u16::from(area.height > 5));
    let keys = [
        ("█ queens that could be saved  ", QUEEN),
        ("?? mistake  ", DANGER),
        ("▼ bad luck  ", HIVE),
        ("▲ good luck", FOOD),
    ];
    let keys = keys.into_iter().take(if legend.width < 72 { 1 } else { 4 });
    canvas.line(
        legend,
        Line::from_iter(keys.map(|(text, rgb)| Span::styled(text, ink(rgb)))).right_aligned(),
    );

    let mut scale = area.cut_left(4);
    scale.cut_bottom(2);
    canvas.line(scale, Span::styled(format!("{queens:2}♛"), ink(QUEEN)));
    canvas.line(scale.cut_bottom(1), Span::styled(" 0", theme::SOFT));

    let shown = review.turn_count().min(usize::from(area.width / 2));
    let first = chosen.saturating_sub(shown / 2).min(review.turn_count() - shown);
    let edge = |index: usize| area.x + ((index - first) * usize::from(area.width) / shown) as u16;
    canvas.fill(Rect { height: scale.height + 1, ..area }, theme::PANEL);
    let mut free_from = 0;
    let turns = review.turns().iter().enumerate().skip(first).take(shown);
    for (index, turn) in turns {
        let mut strip = Rect { x: edge(index), width: edge(index + 1) - edge(index), ..area };
        canvas.spot(strip, Spot::Item(index));
        let (number, marks) = (strip.cut_bottom(1), strip.cut_bottom(1));
        draw_turn(canvas, strip, turn, index == chosen, queens);
        canvas.line(marks, mark(turn, marks.width).centered());
        // The numbers thin out where the turns are narrow, and leave room for the chosen one.
        let text = turn.turn.to_string();
        let width = (text.len() as u16).max(number.width);
        let crowds = number.x < free_from
            || (index < chosen && number.x + text.len() as u16 >= edge(chosen));
        if index == chosen || !crowds {
            free_from = number.x + text.len() as u16 + 1;
            let style = if index == chosen { chip(PAPER) } else { canvas.faint() };
            canvas.line(Rect { width, ..number }, Line::styled(text, style).centered());
        }
    }
}

fn mark(turn: &TurnReview, width: u16) -> Line<'static> {
    let mistake = if width > 2 || turn.luck.is_none() { "??" } else { "?" };
    let mistake = turn.mistake.then(|| Span::styled(mistake, ink(DANGER).bold()));
    let arrow = |luck| {
        Span::styled(if luck == Luck::Good { "▲" } else { "▼" }, ink(luck_color(Some(luck))))
    };
    Line::from_iter(mistake.into_iter().chain(turn.luck.map(arrow)))
}

/// The left half of a turn runs through its placements, and the right half through its dice.
fn draw_turn(canvas: &mut Canvas, strip: Rect, turn: &TurnReview, chosen: bool, queens: usize) {
    let [before, placed, dice] =
        [turn.before, turn.after_placing, turn.after_dice].map(|it| it.queens() / queens as f64);
    let base = if turn.mistake { DANGER } else { QUEEN };
    let style = match (chosen, canvas.colors()) {
        (true, _) => ink(mix(base, PAPER, 0.3)).bg(theme::color(mix(theme::PANEL, PAPER, 0.15))),
        (false, ColorDepth::TrueColor) => {
            ink(mix(base, theme::PANEL, 0.35 + f64::from(turn.turn % 2) * 0.1))
        }
        (false, ColorDepth::Ansi256) => ink(mix(base, theme::PANEL, 0.3)),
        (false, _) => ink(base).dim(),
    };
    for (step, column) in strip.columns().enumerate() {
        let time = 2.0 * step as f64 / f64::from(strip.width - 1);
        let (from, to, share) =
            if time < 1.0 { (before, placed, time) } else { (placed, dice, time - 1.0) };
        let eighths =
            ((from + (to - from) * share) * f64::from(strip.height * 8)).round().max(1.0) as usize;
        for (height, cell) in column.rows().rev().enumerate() {
            canvas.line(
                cell,
                Span::styled(EIGHTHS[eighths.saturating_sub(height * 8).min(8)], style),
            );
        }
    }
}
