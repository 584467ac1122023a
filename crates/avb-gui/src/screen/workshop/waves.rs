//! Laying the waves out on a timeline.

use avb_core::Species;
use avb_core::front::pages::workshop::{Action, WaveAction, WaveArmor, Waves, WorkshopPage};

use super::View;
use super::form::{dial, species_tile, tile};
use crate::paint::{Rect, RectExt, Style};
use crate::screen::parts::tiles;
use crate::ui::view::*;
use crate::ui::{Input, Ui};

pub fn tab<'a>(page: &'a WorkshopPage, first_turn: &'a mut u32) -> View<'a> {
    let Waves {
        hint,
        turn,
        hive,
        wave,
        exit,
        armor,
        can_shift: [sooner, later],
        bees,
        rows,
        counts,
    } = page.waves();
    let switch = |label| {
        button(label, WaveAction::Switch).tip("The other kind of waves is kept, to come back to")
    };
    let shift = |label, by, enabled| {
        let button = button(label, WaveAction::Shift(by)).enabled(enabled).repeating();
        button.tip("Moves this wave, and all after it")
    };
    let when = match turn {
        Some(turn) => column([
            leaf(move |ui, room| timeline(ui, room, page, turn, first_turn))
                .height(Span::Picture)
                .grow(),
            number("Turn", turn, Waves::TURNS, WaveAction::GoTo),
            buttons([shift("Sooner", -1, sooner), shift("Later", 1, later), switch("Use dice")]),
        ])
        .map(Action::Waves),
        None => column(page.draft().dice_dials().map(dial))
            .with([switch("Use turns").map(Action::Waves)]),
    };
    let count = |&(bee, count): &(&'a Species, u32)| {
        let set = |to| WaveAction::Count(bee.clone(), to);
        number(bee.name(), count, counts.clone(), set)
    };
    let from = hive.map(|(name, place)| stepper("From", name, place, WaveAction::From));
    let wave = wave.map(|(name, place)| stepper("Wave", name, place, WaveAction::Wave));
    let exit = exit.map(|(name, place)| stepper("Exit", name, place, WaveAction::Exit));
    // The bees come first, so that no row which a click on one adds can move them.
    let bees = grid(Span::Target, bees.iter().map(|&(it, count)| bee(it, count))).gap(Gap::Small);
    let which = column([bees])
        .with(from)
        .with(wave)
        .with([grid(Span::Card, rows.iter().map(count)).gap(Gap::None)])
        .with(exit)
        .with(armor.into_iter().flat_map(armor_rows));
    let panes = [when.share(4), which.map(Action::Waves)];
    let panes = panes.map(|pane| pane.gap(Gap::Small).least(Span::Column));
    scroll([aside(hint), row(panes).stretched().grow()]).gap(Gap::Small)
}

/// A switch, and while it is on a number.
fn armor_rows<'a>(armor: WaveArmor) -> Vec<Node<'a, WaveAction>> {
    let switch = |is_on, to| toggle("Set armor", is_on, move |_| WaveAction::Armor(to));
    match armor {
        WaveArmor::Usual(most) => vec![switch(false, Some(most))],
        WaveArmor::Set(armor) => vec![
            switch(true, None),
            number("Armor", armor, Waves::ARMOR, |to| WaveAction::Armor(Some(to))),
        ],
    }
}

/// A click adds one, and a right click takes one away.
fn bee(bee: &Species, count: u32) -> Node<'_, WaveAction> {
    let face = leaf(move |ui, rect| {
        tiles::alive(ui, rect, bee);
        let is_removed = ui.hovers(rect) && ui.take(|input| input == Input::RightClick);
        is_removed.then(|| WaveAction::Count(bee.clone(), count.saturating_sub(1)))
    });
    let tile = species_tile(bee, [face.aspect(1.0)], Some(count).filter(|&it| it > 0));
    let more = WaveAction::Count(bee.clone(), count.saturating_add(1));
    tile.named(format!("Add {}", bee.name())).on_press(more).repeating()
}

/// As many turns as fit, from `first` on. That follows the turn that is `chosen`.
fn timeline(
    ui: &mut Ui,
    room: Rect,
    page: &WorkshopPage,
    chosen: u32,
    first: &mut u32,
) -> Option<WaveAction> {
    let in_view = ((room.w / (3.0 * ui.sizes.span(Span::Icon))) as u32).max(1);
    *first = (*first).clamp((chosen + 1).saturating_sub(in_view).max(1), chosen);
    let turns = (*first..).take(in_view as usize).filter(|turn| Waves::TURNS.contains(turn));
    let turn = |turn: u32| {
        let bees = page.bees_of_turn(turn);
        let named = bees.iter().map(|(bee, count)| format!(", {count} {}", bee.name()));
        let name = format!("Turn {turn}{}", String::from_iter(named));
        let face =
            [heading(turn.to_string()).centred(), picture(|ui, at| wave(ui, at, bees)).grow()];
        tile(face, turn == chosen).named(name).id(turn).on_press(WaveAction::GoTo(turn)).grow()
    };
    ui.show_in(room, strip(turns.map(turn)).stretched().gap(Gap::Small))
}

/// Stacked from the foot of `room`, and as large as they all fit.
fn wave(ui: &mut Ui, mut room: Rect, bees: Vec<(&Species, u32)>) {
    let height = (room.h / bees.len() as f32).min(room.w * 0.7);
    let style = ui.sizes.style(Type::Caption).centred();
    let style = Style { size: style.size.min(height), ..style };
    for (bee, count) in bees {
        let mut row = room.cut_bottom(height);
        ui.text(&count.to_string(), row.cut_right(row.w * 0.4), style);
        tiles::alive(ui, row, bee);
    }
}
