//! The counters that are always in view: food, the turn, the queens and the hive.

use avb_core::Board;
use avb_core::text::{waking, with_commas};

use super::{BoardView, Layout};
use crate::art::Sprite;
use crate::paint::{Align, Canvas, Rect, RectExt, Style, theme, vec2};

/// Paints the food, and the other counters in `header`.
pub fn paint(
    canvas: &mut Canvas,
    layout: &Layout,
    mut header: Rect,
    board: &Board,
    view: &BoardView,
) {
    let tally = view.tally(board);
    larder(canvas, layout, tally.food, board.income());

    let mut plate = header.cut_left(180.0);
    canvas.plate(plate);
    plate = plate.inset(13.0, 4.0);
    // A game that has ended is still on its last turn.
    let turn = board.turn() - u32::from(board.outcome().is_some());
    canvas.text(&format!("Turn {turn}"), plate.cut_top(23.0), Style::bold(21.0, theme::PAPER));
    canvas.text(board.level().name(), plate, Style::plain(15.0, theme::FADED));

    header.cut_left(8.0);
    let mut plate = header.cut_left(104.0);
    canvas.plate(plate);
    canvas.sprite(Sprite::CROWN, plate.cut_left(44.0).center() + vec2(3.0, -1.0), 30.0);
    let alive = tally.queens.iter().filter(|&&alive| alive).count();
    let style = Style::bold(21.0, theme::PAPER).centred();
    canvas.text(
        &format!("{alive}/{}", board.size()),
        plate.inset(4.0, 0.0).offset(vec2(-3.0, 0.0)),
        style,
    );

    header.cut_left(8.0);
    hive(canvas, header.cut_right(header.w.min(290.0)), tally.bees_in_hive, board);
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

fn hive(canvas: &mut Canvas, mut plate: Rect, left: u32, board: &Board) {
    let all = board.level().bees();
    canvas.plate(plate);
    canvas.sprite(Sprite::HIVE, plate.cut_left(48.0).center() + vec2(2.0, 0.0), 36.0);
    plate.cut_right(14.0);
    let mut inside = plate.inset(0.0, 6.0);
    let style = Style::bold(17.0, theme::PAPER);
    let count = with_commas(left.into());
    let long = match (left, waking(board.level(), board.turn())) {
        (0, _) => "The hive is empty".to_owned(),
        (_, Some(waking)) => format!("The hive {waking}"),
        _ => format!("{count} of {} bees to come", with_commas(all.into())),
    };
    let text = if style.width(&long) <= inside.w { long } else { format!("{count} left") };
    canvas.text(&text, inside.cut_top(21.0), style);
    canvas.meter(inside.centred(inside.w, 9.0), left as f32 / all as f32, theme::HIVE);
}
