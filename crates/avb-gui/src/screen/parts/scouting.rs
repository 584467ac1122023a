//! What is known before a battle: who is in the hive, and when they come.

use std::collections::BTreeMap;

use avb_core::Species;
use avb_core::front::Briefing;
use avb_core::front::pages::briefing::Action;
use avb_core::front::pages::scouting::{self, Launch};

use super::tiles;
use crate::art::Sprite;
use crate::paint::theme::{self, mix};
use crate::paint::{Align, Rect, RectExt, Style, vec2};
use crate::ui::Ui;
use crate::ui::view::*;

/// The bees of a briefing and their timetable: one above the other, or else `is_tight`.
pub fn swarm(briefing: &Briefing, is_roomy: bool, is_tight: bool) -> Node<'_, Action> {
    let level = briefing.level();
    let stakes = aside(scouting::stakes(briefing.board())).aligned(Align::Right).grow().unbroken();
    let turns = scouting::timetable(level);
    let chart = (!turns.is_empty()).then(|| {
        let told = scouting::waves_told(briefing.board()).join(" ");
        let chart = picture(move |ui, rect| timetable(ui, rect, &turns));
        well([chart.height(Span::Target).grow().named(told)]).least(Span::Card)
    });
    let bees = bees(briefing, is_roomy && !is_tight);
    let both = if is_tight { row([bees.least(Span::Card)]).stretched() } else { column([bees]) };
    let head = row([heading("The swarm"), stakes]).gap(Gap::None);
    column([head, both.with(chart).gap(Gap::Small).grow()]).gap(Gap::Small)
}

/// Each is there to be read.
fn bees(briefing: &Briefing, has_names: bool) -> Node<'_, Action> {
    let bees = scouting::swarm(briefing.board()).into_iter().map(|(species, amount)| {
        let read = Action::Read(species.key());
        let name = caption(species.name()).centred().when(has_names);
        let tile = bee(species, amount, None, Span::Target).with([name]);
        tile.on_point(read).on_press(read).overlay(move |ui, rect| {
            if briefing.is_new(species) {
                tiles::novelty(ui, rect);
            }
        })
    });
    grid(if has_names { Span::Tile } else { Span::Thumb }, bees).gap(Gap::Small)
}

/// A bee on a tile, with how many there are and maybe its armor beneath it.
pub fn bee<'a, A: 'a>(
    bee: &'a Species,
    amount: String,
    armor: Option<u32>,
    face: Span,
) -> Node<'a, A> {
    let tint = if bee.is_boss() { theme::DANGER } else { theme::HIVE };
    let told = armor.map(|armor| format!(", armor {armor}")).unwrap_or_default();
    let name = format!("{}, {amount}{told}", bee.name());
    let shield = armor.map(|it| {
        strip([sprite(Sprite::SHIELD, Span::Icon), caption(it.to_string())]).gap(Gap::None)
    });
    let numbers = row([caption(amount)]).with(shield).gap(Gap::None);
    card([tiles::portrait(bee).height(face), numbers.middle()])
        .gap(Gap::None)
        .color(mix(theme::PAPER, tint, 0.4))
        .named(name)
}

/// A bar for each turn that sends bees, as tall as their number. A boss's is red.
fn timetable(ui: &mut Ui, mut chart: Rect, turns: &BTreeMap<u32, Launch>) {
    let last = turns.keys().copied().max().unwrap_or(1);
    let most = turns.values().map(|launch| launch.bees).max().unwrap_or(1);
    let count = Style { color: theme::SOIL, ..ui.sizes.style(Type::Caption).centred() };
    let small = Style::plain(count.size, theme::PENCIL).centred();

    let mut names = chart.cut_left(small.width("Bees "));
    let axis = chart.cut_bottom(small.size).center().y;
    ui.label("Turn", names.cut_bottom(small.size).center(), small);
    ui.label("Bees", names.center(), small);
    chart.cut_top(count.size);
    let step = chart.w / last as f32;
    let label = count.width(&last.max(most).to_string()) + 1.0;
    let mut free_from = f32::MIN;
    for (&turn, launch) in turns {
        let x = chart.x + step * (turn as f32 - 0.5);
        let height = (chart.h * launch.bees as f32 / most as f32).max(3.0);
        let bar = Rect::new(x - 0.4 * step, chart.bottom() - height, 0.8 * step, height);
        ui.round(bar, 3.0, if launch.has_boss { theme::DANGER } else { theme::HIVE });
        // Where the bars are close, only some have room for their numbers.
        if x >= free_from {
            ui.label(&launch.bees.to_string(), vec2(x, bar.y - count.size / 2.0), count);
            ui.label(&turn.to_string(), vec2(x, axis + 2.0), small);
            free_from = x + label * if step < label { 1.5 } else { 1.0 };
        }
    }
}

/// A species in a line or two. Its height is always the same, so that the page keeps still.
pub fn describe<'a, A: 'a>(species: &'a Species) -> Node<'a, A> {
    let told = |(has_portrait, name, rest)| {
        let stats = species.stats();
        let numbers = words(rest, format!("Armor {} · Damage {}", stats.armor(), stats.damage()));
        let head = row([words(name, species.name()), spacer(), numbers]).gap(Gap::Fine);
        let lines = column([head, words(rest, species.description()).ink(theme::SOIL)]);
        let portrait = tiles::portrait(species).square(Span::Target).when(has_portrait);
        strip([portrait, lines.gap(Gap::None).grow()])
    };
    let ways = [
        (true, Type::Heading, Type::Aside),
        (false, Type::Subheading, Type::Fine),
        (false, Type::Caption, Type::Tiny),
    ];
    well([fitting(ways, told)]).height(Span::Tile)
}
