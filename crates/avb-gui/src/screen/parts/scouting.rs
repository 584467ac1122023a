//! What is known before a battle: its map, who is in the hive, and when they come.

use std::collections::BTreeMap;

use avb_core::front::Briefing;
use avb_core::text::{counted, percent, waves};
use avb_core::{Level, Species, Wave};

use super::tiles::{self, Shelf};
use super::{Sizes, plan};
use crate::art::Country;
use crate::paint::theme::{self, mix};
use crate::paint::{Align, Canvas, Rect, RectExt, Style, vec2};
use crate::ui::{TARGET, Ui};

/// The timetable is left out, rather than have a map be lower than this.
const LOWEST_MAP: f32 = 96.0;

/// Paints the map above the swarm, or beside it in a wide `room`. Returns the bee that is pointed at.
pub fn show<'a>(
    ui: &mut Ui,
    mut room: Rect,
    briefing: &'a Briefing,
    country: Country,
) -> Option<&'a Species> {
    let (sizes, level) = (Sizes::of(ui), briefing.level());
    let beside = (room.w > 2.2 * room.h).then(|| room.cut_left(room.w / 2.0).inset(sizes.gap, 0.0));
    let (count, side) = (level.swarm().count(), if ui.is_phone() { TARGET } else { 84.0 });
    let shelf = Shelf::new(count, room.w, (room.w / count as f32 - 5.0).clamp(TARGET, side));
    let spare = room.h - sizes.line - shelf.height - sizes.gap;
    let chart =
        if beside.is_some() { spare.min(140.0) } else { (spare - LOWEST_MAP).min(side * 1.3) };
    let chart = level.waves().filter(|_| chart >= 50.0).map(|waves| (waves, chart));
    let map = beside.unwrap_or_else(|| room.cut_top(spare - chart.map_or(0.0, |it| it.1)));
    plan::paint(ui, map, briefing.board(), country);

    let mut heading = room.cut_top(sizes.line);
    ui.text("The swarm", heading.cut_left(sizes.heading.width("The swarm ")), sizes.heading);
    ui.text(&stakes(level), heading, sizes.aside.aligned(Align::Right));
    let mut pointed_at = None;
    for ((bee, share), rect) in level.swarm().zip(shelf.places(&mut room)) {
        let focused = ui.focusable(rect);
        let tint = if bee.is_boss() { theme::DANGER } else { theme::HIVE };
        tiles::paint(ui, rect, bee, mix(theme::PAPER, tint, 0.4), focused);
        let count = || format!("×{}", (share * f64::from(level.bees())).round());
        tiles::tag_on(
            ui,
            rect,
            bee.side(),
            None,
            &level.waves().map_or_else(|| percent(share), |_| count()),
        );
        if briefing.is_new(bee) {
            tiles::novelty(ui, rect);
        }
        pointed_at = pointed_at.or((focused || ui.hovers(rect)).then_some(bee));
    }
    if let Some((waves, height)) = chart {
        room.cut_top(sizes.gap);
        timetable(ui, room.cut_top(height), level, waves);
    }
    pointed_at
}

fn stakes(level: &Level) -> String {
    let total = level.waves().map_or_else(|| waves(level), |_| counted(level.bees().into(), "bee"));
    match level.queens_needed() {
        1 => total,
        queens => format!("{total} · keep {queens} queens"),
    }
}

/// A bar for each turn that sends bees, as tall as their number. A boss's is red.
fn timetable(canvas: &mut Canvas, rect: Rect, level: &Level, waves: &[Wave]) {
    let mut turns = BTreeMap::<u32, (u32, bool)>::new();
    for wave in waves {
        let (bees, has_boss) = turns.entry(wave.turn()).or_default();
        *bees += wave.count();
        *has_boss |= wave.bees().iter().any(|&(bee, _)| level[bee].is_boss());
    }
    let last = turns.keys().copied().max().unwrap_or(1);
    let most = turns.values().map(|it| it.0).max().unwrap_or(1);

    canvas.round(rect, 12.0, theme::SAND);
    let small = Style::plain(if canvas.is_phone() { 12.0 } else { 14.0 }, theme::PENCIL);
    let mut chart = rect.inset(8.0, 2.0);
    let mut axis = chart.cut_bottom(small.size + 4.0);
    canvas.text("Turn", axis.cut_left(36.0), small);
    canvas.text("Bees", chart.cut_left(36.0), small);
    chart.cut_top(small.size + 3.0);
    let step = chart.w / last as f32;
    for (&turn, &(bees, has_boss)) in &turns {
        let x = chart.x + step * (turn as f32 - 0.5);
        let size =
            vec2((step - 3.0).clamp(1.0, 24.0), (chart.h * bees as f32 / most as f32).max(3.0));
        let bar = Rect::new(x - size.x / 2.0, chart.bottom() - size.y, size.x, size.y);
        canvas.round(bar, 3.0, if has_boss { theme::DANGER } else { theme::HIVE });
        if step >= small.width(&last.max(most).to_string()) + 1.0 {
            let count = Style::bold(small.size, theme::SOIL).centred();
            canvas.label(&bees.to_string(), vec2(x, bar.y - 7.0), count);
            canvas.label(&turn.to_string(), vec2(x, axis.center().y + 1.0), small.centred());
        }
    }
}

/// A species in a line or two, on a strip.
pub fn describe(ui: &mut Ui, rect: Rect, species: &Species) {
    let sizes = Sizes::of(ui);
    ui.round(rect, 12.0, theme::SAND);
    let mut inside = rect.inset(sizes.gap, 2.0);
    let portrait =
        inside.cut_left(inside.h.min(sizes.button + 20.0) * if ui.is_phone() { 0.7 } else { 1.0 });
    tiles::alive(ui, portrait, species);
    inside.cut_left(sizes.gap);
    let mut head = inside.cut_top(sizes.line - 2.0);
    let stats = species.stats();
    let numbers = format!("Armor {} · Damage {}", stats.armor(), stats.damage());
    let width = sizes.aside.width(&numbers).min(head.w / 2.0);
    ui.text(&numbers, head.cut_right(width), sizes.aside);
    ui.text(species.name(), head, sizes.heading);
    ui.paragraph(species.description(), inside, Style { color: theme::SOIL, ..sizes.aside });
}
