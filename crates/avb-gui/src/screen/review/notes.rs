//! The sheet beside the review's board: what the chosen turn did, and which turns cost most.

use avb_core::bot::{Review, TurnReview};
use avb_core::text::percent;

use crate::paint::{Align, Canvas, Form, Rect, RectExt, Style, theme};
use crate::ui::{Button, Ui};

/// `costliest` is `None` until every turn has been reviewed. Returns a turn that was asked for.
pub fn paint(
    ui: &mut Ui,
    side: Rect,
    review: &Review,
    showing: u32,
    costliest: Option<&[u32]>,
) -> Option<u32> {
    ui.slab(side, 14.0, theme::PAPER);
    let (mut inside, size) =
        if ui.is_phone() { (side.inset(10.0, 6.0), 14.0) } else { (side.inset(14.0, 12.0), 17.0) };
    if ui.is_phone() {
        ui.tooltip(side, review.caveat());
    }
    let small = Style::plain(size - 3.0, theme::PENCIL);
    match ui.is_phone() {
        true => ui.text("A bot's estimates, not certainties.", inside.cut_bottom(14.0), small),
        false => ui.paragraph(review.caveat(), inside.cut_bottom(90.0), small),
    }
    let asked = match (ui.form(), costliest) {
        (_, None) => {
            progress(ui, inside.cut_bottom(size * 2.4), review, size);
            None
        }
        (Form::Desktop, Some(costliest)) => {
            worst(ui, inside.cut_bottom(78.0), review, showing, costliest)
        }
        // On a phone the graph's own marks are the way to them.
        (_, Some(_)) => None,
    };
    ui.text(
        &format!("Review of turn {showing}"),
        inside.cut_top(size * 1.7),
        Style::bold(size * 1.3, theme::INK),
    );
    if let Some(turn) = review.turns().iter().find(|it| it.turn == showing) {
        if ui.form() != Form::Upright {
            figures(ui, &mut inside, turn, size);
        }
        let verdict = turn.verdict().join(if ui.is_phone() { " " } else { "\n" });
        ui.passage(&verdict, &mut inside, Style::plain(size, theme::INK));
    }
    asked
}

/// The queens that a bot would save and its chance, at each step of the turn.
fn figures(canvas: &mut Canvas, room: &mut Rect, turn: &TurnReview, size: f32) {
    let steps = [
        ("Before placing", turn.before),
        ("After your ants", turn.after_placing),
        ("After the dice", turn.after_dice),
    ];
    let partial = steps.iter().any(|(_, estimate)| estimate.is_partial());
    let heading = ("", "Queens".to_owned(), if partial { "Lasts" } else { "Wins" }.to_owned());
    let rows = steps.map(|(name, it)| (name, format!("{:.1}", it.queens()), percent(it.chance())));
    for (name, queens, chance) in [heading].into_iter().chain(rows) {
        let style = if name.is_empty() {
            Style::plain(size - 2.0, theme::PENCIL)
        } else {
            Style::bold(size, theme::INK)
        };
        let mut row = room.cut_top(size * 1.35);
        canvas.text(&chance, row.cut_right(size * 3.0), style.aligned(Align::Right));
        canvas.text(&queens, row.cut_right(size * 3.2), style.aligned(Align::Right));
        if !name.is_empty() {
            canvas.text(name, row, Style::plain(size, theme::SOIL));
        }
    }
    room.cut_top(size * 0.6);
}

fn progress(canvas: &mut Canvas, mut rect: Rect, review: &Review, size: f32) {
    let (done, all) = (review.turns().len(), review.turn_count());
    canvas.text(
        &format!("Reviewing: {done} of {all}"),
        rect.cut_top(size * 1.5),
        Style::bold(size, theme::SOIL),
    );
    canvas.meter(rect.cut_top(size * 0.7), done as f32 / all.max(1) as f32, theme::HIVE);
}

fn worst(
    ui: &mut Ui,
    mut rect: Rect,
    review: &Review,
    showing: u32,
    costliest: &[u32],
) -> Option<u32> {
    let heading = Style::bold(17.0, theme::SOIL);
    if costliest.is_empty() {
        let text = if review.turn_count() == 0 {
            "No turn has ended yet."
        } else {
            "No choice stands out as costly."
        };
        ui.paragraph(text, rect, Style { color: theme::MOSS, ..heading });
        return None;
    }
    ui.text("Costliest turns", rect.cut_top(28.0), heading);
    let mut asked = None;
    for (&turn, cell) in costliest.iter().zip(rect.cut_top(44.0).columns::<3>(6.0)) {
        let color =
            theme::mix(theme::DANGER, theme::PAPER, if turn == showing { 0.35 } else { 0.75 });
        if Button::new(&turn.to_string())
            .colored(color)
            .shortcut("Show this turn (Up, Down)")
            .show(ui, cell)
        {
            asked = Some(turn);
        }
    }
    asked
}
