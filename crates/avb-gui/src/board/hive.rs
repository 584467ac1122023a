//! What the hives have in store: the next wave, and the whole swarm.

use avb_core::front::outlook::{self, Bees};
use avb_core::text::{percent, waking, with_commas};
use avb_core::{Board, Species};

use crate::art::{Look, Sprite};
use crate::paint::{Canvas, Rect, RectExt, Style, theme, vec2};
use crate::ui::Ui;

/// A portrait smaller than this is a speck.
const LEAST: f32 = 18.0;

/// Each bee that can still appear, with its number to come or its share, and that in words.
pub fn swarm(board: &Board) -> Vec<(&Species, String, String)> {
    let level = board.level();
    let to_come = outlook::bees_to_come(level, board.turn());
    let describe = |bee: &Species| match level.swarm().find(|(it, _)| it.id() == bee.id()) {
        None => (String::new(), String::new()),
        Some(_) if level.waves().is_some() => {
            let count = to_come.iter().find(|it| it.0.id() == bee.id()).map_or(0, |it| it.1);
            let count = with_commas(count.into());
            (format!("×{count}"), format!(" {count} to come."))
        }
        Some((_, share)) => (percent(share), format!(" {} of the swarm.", percent(share))),
    };
    let entry = |bee| {
        let (number, words) = describe(bee);
        let (name, armor, damage) = (bee.name(), bee.stats().armor(), bee.stats().damage());
        (
            bee,
            number,
            format!("{name}: armor {armor}, damage {damage}. {}{words}", bee.description()),
        )
    };
    outlook::species_to_come(board).into_iter().map(entry).collect()
}

/// The swarm's portraits, in as many rows as make them largest.
pub fn paint_swarm(ui: &mut Ui, room: Rect, board: &Board) {
    let swarm = swarm(board);
    if swarm.is_empty() {
        ui.text("No more to come", room, Style::plain(15.0, theme::FADED).centred());
    }
    for (cell, (bee, number, words)) in room.tiles(swarm.len(), 1.0).zip(swarm) {
        portrait(ui, cell, bee, &number);
        ui.tooltip(cell, words);
    }
}

/// Paints the announced wave, or else how many bees are `left`, at the right of `room`.
pub fn paint_wave(ui: &mut Ui, mut room: Rect, left: u32, board: &Board) {
    let next =
        outlook::next_wave(board.level(), board.turn()).filter(|_| board.outcome().is_none());
    let width = next.as_ref().map_or(290.0, |(_, bees)| 186.0 + 66.0 * bees.len() as f32);
    let mut plate = if ui.is_phone() { room } else { room.cut_right(room.w.min(width)) };
    ui.plate(plate);
    if !ui.is_phone() {
        let icon = if next.is_none() { Sprite::HIVE } else { Sprite::WAVE };
        ui.sprite(icon, plate.cut_left(38.0).center() + vec2(7.0, 0.0), 32.0);
    }
    match next {
        Some((turn, bees)) => announce(ui, plate, turn, &bees, board),
        None => remainder(ui, plate.inset(10.0, plate.h * 0.12), left, board),
    }
}

fn announce(ui: &mut Ui, plate: Rect, turn: u32, bees: &Bees, board: &Board) {
    let mut inside = plate.inset(8.0, 2.0);
    let (large, small, width) = match ui.is_phone() {
        true => (14.0, 12.0, 78.0),
        false => (18.0, 15.0, if plate.w < 260.0 { 104.0 } else { 124.0 }),
    };
    let mut words = inside.cut_left(width).inset(1.0, 1.0);
    let is_last = board.waves_to_come().last().is_some_and(|wave| wave.turn() == turn);
    let title = if is_last { "Last wave" } else { "Next wave" };
    ui.text(title, words.cut_top(words.h * 0.54), Style::bold(large, theme::PAPER));
    let (when, color) = match turn - board.turn() {
        0 => ("after this turn".to_owned(), theme::BEE),
        _ => (format!("after turn {turn}"), theme::FADED),
    };
    ui.text(&when, words, Style::plain(small, color));
    for (cell, &(bee, count)) in inside.tiles(bees.len(), 1.0).zip(bees) {
        portrait(ui, cell, bee, &format!("×{count}"));
        ui.tooltip(cell, format!("{} × {count}: {}", bee.name(), bee.description()));
    }
}

/// A bee on a dark plate, with `number` beside it or, where `cell` is narrow, on its corner.
fn portrait(canvas: &mut Canvas, mut cell: Rect, bee: &Species, number: &str) {
    let style = Style::bold(if canvas.is_phone() { 14.0 } else { 17.0 }, theme::BEE);
    let (side, width) =
        ((cell.size().min_element() - 3.0).floor().clamp(8.0, 44.0), style.width(number));
    let is_beside = !number.is_empty() && side + width + 4.0 <= cell.w;
    if is_beside {
        cell = cell.centred(side + width + 1.0, cell.h);
        canvas.label(number, cell.cut_right(width).center(), style.centred());
    }
    canvas.dot(cell.center(), side * 0.47, theme::SAND);
    Look::of(bee).portrait(canvas, cell.center(), side);
    let style = Style::banner(if side < 34.0 { 12.0 } else { 14.0 }, theme::BEE);
    if !is_beside
        && !number.is_empty()
        && side >= LEAST
        && style.width(number) < cell.w
        && cell.h >= 24.0
    {
        let corner = vec2((side - style.width(number)).max(0.0) / 2.0, side / 2.0 - 4.0);
        canvas.label(number, cell.center() + corner, style);
    }
}

fn remainder(canvas: &mut Canvas, mut inside: Rect, left: u32, board: &Board) {
    let (all, count) = (board.level().bees(), with_commas(left.into()));
    let style = Style::bold(if canvas.is_phone() { 14.0 } else { 17.0 }, theme::PAPER);
    let long = match (left, waking(board.level(), board.turn())) {
        (0, _) if board.hives().len() > 1 => "The hives are empty".to_owned(),
        (0, _) => "The hive is empty".to_owned(),
        (_, Some(waking)) => format!("The hive {waking}"),
        _ => format!("{count} of {} bees to come", with_commas(all.into())),
    };
    let text = if style.width(&long) * 0.86 <= inside.w { long } else { format!("{count} left") };
    canvas.text(&text, inside.cut_top(inside.h * 0.62), style);
    canvas.meter(inside.inset(0.0, inside.h * 0.18), left as f32 / all.max(1) as f32, theme::HIVE);
}
