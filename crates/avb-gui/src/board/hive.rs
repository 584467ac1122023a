//! What the hives have in store: the next wave over the board, and the whole swarm beside it.

use std::collections::BTreeMap;

use avb_core::text::{percent, waking, with_commas};
use avb_core::{Board, Species, SpeciesId, Wave};

use crate::art::{Look, Sprite};
use crate::paint::{Canvas, Rect, RectExt, Style, theme, vec2};
use crate::ui::Ui;

/// How many bees of each species `waves` have between them.
fn count(waves: &[Wave]) -> BTreeMap<SpeciesId, u32> {
    let mut counts = BTreeMap::new();
    for &(species, count) in waves.iter().flat_map(Wave::bees) {
        *counts.entry(species).or_default() += count;
    }
    counts
}

/// Each bee that can appear, with its number to come or its share, and that in words.
pub fn swarm(board: &Board) -> Vec<(&Species, String, String)> {
    let (level, to_come) = (board.level(), count(board.waves_to_come()));
    let describe = |bee: &Species| match level.swarm().find(|(it, _)| it.id() == bee.id()) {
        None => (String::new(), String::new()),
        Some(_) if level.waves().is_some() => {
            let count = with_commas(to_come.get(&bee.id()).copied().unwrap_or(0).into());
            (format!("×{count}"), format!("{count} to come."))
        }
        Some((_, share)) => (percent(share), format!("{} of the swarm.", percent(share))),
    };
    let entry = |bee| {
        let (number, words) = describe(bee);
        (bee, number, format!("{}: {} {words}", bee.name(), bee.description()))
    };
    level.bee_species().iter().map(entry).collect()
}

/// Paints the announced wave, or else how many bees are `left`, at the right of `room`.
pub fn paint(ui: &mut Ui, mut room: Rect, left: u32, board: &Board) {
    let waves = board.next_waves();
    let bees = count(waves);
    let width = if bees.is_empty() { 290.0 } else { 186.0 + 66.0 * bees.len() as f32 };
    let mut plate = room.cut_right(room.w.min(width));
    ui.plate(plate);
    let icon = if bees.is_empty() { Sprite::HIVE } else { Sprite::WAVE };
    ui.sprite(icon, plate.cut_left(44.0).center() + vec2(4.0, 0.0), 32.0);
    plate.cut_right(10.0);
    let Some(wave) = waves.first() else {
        return remainder(ui, plate.inset(4.0, 6.0), left, board);
    };

    let mut words = plate.cut_left(if plate.w < 250.0 { 104.0 } else { 128.0 }).inset(2.0, 4.0);
    let is_last = waves.len() == board.waves_to_come().len();
    let title = if is_last { "Last wave" } else { "Next wave" };
    ui.text(title, words.cut_top(21.0), Style::bold(18.0, theme::PAPER));
    let (when, color) = match wave.turn() - board.turn() {
        0 => ("after this turn".to_owned(), theme::BEE),
        _ => (format!("after turn {}", wave.turn()), theme::FADED),
    };
    ui.text(&when, words, Style::plain(15.0, color));
    let step = plate.w / bees.len() as f32;
    for (species, count) in bees {
        let (bee, cell) = (&board.level()[species], plate.cut_left(step));
        portrait(ui, cell, bee, &format!("×{count}"));
        if ui.hovers(cell) {
            ui.tooltip(cell, format!("{} × {count}: {}", bee.name(), bee.description()));
        }
    }
}

/// A bee on a dark plate, with `number` beside it or, where `cell` is narrow, under it.
pub fn portrait(canvas: &mut Canvas, mut cell: Rect, bee: &Species, number: &str) {
    let style = Style::bold(17.0, theme::BEE);
    let beside = cell.h - 8.0 + style.width(number) <= cell.w;
    let label = match (number, beside) {
        ("", _) => Rect::default(),
        (_, true) => {
            cell = cell.centred(cell.h - 8.0 + style.width(number), cell.h);
            cell.cut_right(style.width(number))
        }
        (_, false) => cell.cut_bottom(16.0),
    };
    let side = (cell.size().min_element() - 4.0).floor().max(8.0);
    canvas.dot(cell.center(), side * 0.46, theme::SAND);
    Look::of(bee).portrait(canvas, cell.center(), side);
    if !number.is_empty() {
        canvas.text(
            number,
            label,
            if beside { style } else { Style { size: 14.0, ..style }.centred() },
        );
    }
}

fn remainder(canvas: &mut Canvas, mut inside: Rect, left: u32, board: &Board) {
    let (all, count) = (board.level().bees(), with_commas(left.into()));
    let style = Style::bold(17.0, theme::PAPER);
    let long = match (left, waking(board.level(), board.turn())) {
        (0, _) if board.hives().len() > 1 => "The hives are empty".to_owned(),
        (0, _) => "The hive is empty".to_owned(),
        (_, Some(waking)) => format!("The hive {waking}"),
        _ => format!("{count} of {} bees to come", with_commas(all.into())),
    };
    let text = if style.width(&long) <= inside.w { long } else { format!("{count} left") };
    canvas.text(&text, inside.cut_top(21.0), style);
    canvas.meter(inside.centred(inside.w, 9.0), left as f32 / all.max(1) as f32, theme::HIVE);
}
