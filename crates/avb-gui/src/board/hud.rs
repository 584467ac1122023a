//! The counters that are always in view: food, the turn, the queens and the hive.

use avb_core::Board;
use avb_core::front::title;
use avb_core::text::with_commas;

use super::{BoardView, Layout, hive};
use crate::art::Sprite;
use crate::paint::{Align, Canvas, Rect, RectExt, Style, theme, vec2};
use crate::ui::Ui;

/// Paints the food, and the other counters in `header`.
pub fn paint(ui: &mut Ui, layout: &Layout, mut header: Rect, board: &Board, view: &BoardView) {
    let tally = view.tally(board);
    larder(ui, layout, tally.food, board.income());

    let mut plate = header.cut_left(if header.w < 700.0 { 150.0 } else { 180.0 });
    ui.plate(plate);
    plate = plate.inset(13.0, 4.0);
    // A game that has ended is still on its last turn.
    let turn = board.turn() - u32::from(board.outcome().is_some());
    ui.text(&format!("Turn {turn}"), plate.cut_top(23.0), Style::bold(21.0, theme::PAPER));
    ui.text(title(board.level()), plate, Style::plain(15.0, theme::FADED));

    header.cut_left(8.0);
    queens(ui, header.cut_left(112.0), tally.queens.iter().filter(|&&alive| alive).count(), board);
    header.cut_left(8.0);
    hive::paint(ui, header, tally.bees_in_hive, board);
}

fn queens(ui: &mut Ui, plate: Rect, alive: usize, board: &Board) {
    let needed = board.level().queens_needed();
    ui.plate(plate);
    let mut inside = plate.inset(6.0, 4.0);
    ui.sprite(Sprite::CROWN, inside.cut_left(36.0).center() + vec2(1.0, -1.0), 30.0);
    if needed > 1 {
        let color = if alive > needed {
            theme::FADED
        } else {
            theme::mix(theme::DANGER, theme::PAPER, 0.4)
        };
        ui.text(
            &format!("need {needed}"),
            inside.cut_bottom(17.0),
            Style::bold(15.0, color).centred(),
        );
        if ui.hovers(plate) {
            ui.tooltip(plate, format!("You lose as soon as fewer than {needed} queens are alive."));
        }
    }
    ui.text(
        &format!("{alive}/{}", board.rows()),
        inside,
        Style::bold(21.0, theme::PAPER).centred(),
    );
}

fn larder(canvas: &mut Canvas, layout: &Layout, food: u32, income: u32) {
    canvas.plate(layout.larder);
    canvas.sprite(Sprite::FOOD, layout.food_icon(), 42.0);
    let mut inside = layout.larder.inset(14.0, 9.0);
    inside.cut_left(50.0);
    let mut rate = inside.cut_right(62.0);
    let right = |style: Style| style.aligned(Align::Right);
    canvas.text(&format!("+{income}"), rate.cut_top(25.0), right(Style::bold(22.0, theme::FOOD)));
    canvas.text("a turn", rate, right(Style::plain(15.0, theme::FADED)));
    let size = if food < 100_000 { 36.0 } else { 24.0 };
    canvas.text(&with_commas(food.into()), inside, Style::bold(size, theme::PAPER));
}
