//! Before a level: its map and its swarm, and the choice of cards.

use avb_core::front::pages::briefing::Action;
use avb_core::front::{Briefing, Profile};

use super::parts::{plan, scouting, tiles};
use super::{Go, Screen};
use crate::art::{Country, Scenery, Sprite};
use crate::paint::theme::{self, mix};
use crate::paint::{Align, Rect, Stamp, vec2};
use crate::sound::{effects, habits};
use crate::ui::view::*;
use crate::ui::{KeyCode, Ui};

impl Screen for Briefing {
    fn frame(&mut self, ui: &mut Ui, _: &mut Profile) -> Go {
        let action = match ui.sized(ui.sizes.of_bars(), |ui| page(self).show(ui)) {
            Reply::Nothing => return Go::Stay,
            Reply::Back => return Go::Back,
            Reply::Act(action) => action,
        };
        let held = self.hand().count();
        let go = self.act(action);
        if let Action::Press(card) | Action::Toggle(card) = action {
            match self.hand().count() {
                _ if self.is_refused() => {
                    ui.play(effects::REFUSE);
                    ui.announce(self.advice().text);
                }
                now if now > held => ui.play(habits::signature(&self.cards()[card])),
                now if now < held => ui.play(effects::UNDO),
                _ => {}
            }
        }
        go
    }
}

fn page(briefing: &Briefing) -> Page<'_, Action> {
    let start = button("Start", Action::Start).icon(Sprite::PLAY).primary().key(KeyCode::F5);
    let start = start.enabled(briefing.hand().next().is_some()).autofocus(true).unbroken();
    let reset = tool(Sprite::UNDO, "Take the usual hand", Action::Reset);
    let foot = strip([scouting::describe(briefing.described()).grow(), start]);
    let body = leaf(|ui, room| sheet(ui, room, briefing)).height(Span::Picture).grow();
    Page::new(briefing.level().name(), column([body, foot]))
        .corner([reset.enabled(!briefing.is_usual())])
        .scenery(Scenery::Land(Country::named(briefing.chapter().scenery())))
        .full()
}

/// The battle above the cards, as large as both fit, or else each in a tab of its own.
fn sheet(ui: &mut Ui, room: Rect, briefing: &Briefing) -> Option<Action> {
    let is_roomy = ui.sizes.is_roomy();
    let whole = |is_tight| {
        let advice = advice(briefing).aligned(Align::Right).grow();
        let head = row([heading(briefing.tally()), advice]);
        column([battle(briefing, is_roomy, is_tight), head, cards(briefing)]).gap(Gap::Small)
    };
    let full = ui.sizes.in_full();
    for (sizes, is_tight) in [(full, false), (full, true), (ui.sizes, true)] {
        if ui.sized(sizes, |ui| ui.measure(room.w, whole(is_tight))) <= room.h + 0.5 {
            return ui.sized(sizes, |ui| ui.show_in(room, whole(is_tight)));
        }
    }
    let turn = |label, to| tab(label, to == briefing.is_scouting, Action::Scout(to));
    let tabs = buttons([turn("The battle".into(), true), turn(briefing.tally(), false)]);
    let hand = |()| column([advice(briefing).centred(), cards(briefing)]).gap(Gap::Small);
    let shown = match briefing.is_scouting {
        true => in_full(battle(briefing, is_roomy, !is_roomy).id("battle")),
        false => fitting([()], hand),
    };
    ui.show_in(room, column([tabs, shown.height(Span::Target)]).gap(Gap::Small))
}

fn battle(briefing: &Briefing, is_roomy: bool, is_tight: bool) -> Node<'_, Action> {
    let map = plan::map(briefing.board(), Country::named(briefing.chapter().scenery()));
    let map = map.height(if is_tight { Span::Chart } else { Span::Picture }).least(Span::Tile);
    let swarm = scouting::swarm(briefing, is_roomy, is_tight).least(Span::Label);
    let about =
        words(if is_roomy { Type::Body } else { Type::Aside }, briefing.level().description());
    let sight = row([map, swarm.share(if is_tight { 2 } else { 1 })]).stretched().grow();
    column([about.centred(), sight]).gap(Gap::Small).grow()
}

fn cards(briefing: &Briefing) -> Node<'_, Action> {
    let cards = (0..briefing.cards().len()).map(|index| choice(briefing, index));
    grid(Span::NamedTile, cards).gap(Gap::Small)
}

fn advice(briefing: &Briefing) -> Node<'_, Action> {
    let advice = briefing.advice();
    aside(advice.text).ink(if advice.is_warning { theme::RUST } else { theme::PENCIL })
}

fn choice(briefing: &Briefing, index: usize) -> Node<'_, Action> {
    let (ant, is_chosen) = (&briefing.cards()[index], briefing.is_chosen(index));
    let cost = ant.stats().cost().to_string();
    tiles::tile(ant)
        .named(format!("{}, costs {cost}", ant.name()))
        .color(if is_chosen { mix(theme::PAPER, theme::FOOD, 0.7) } else { theme::SAND })
        .selected(is_chosen)
        .on_point(Action::Read(ant.key()))
        .on_press(Action::Press(index))
        .overlay(move |ui, rect| {
            tiles::tag(ui, rect, Some(Sprite::FOOD), &cost);
            if is_chosen {
                tick(ui, rect);
            }
            if briefing.is_new(ant) {
                tiles::novelty(ui, rect);
            }
        })
}

fn tick(ui: &mut Ui, tile: Rect) {
    let radius = ui.sizes.span(Span::Portrait) / 7.0;
    let centre = tile.point() + vec2(tile.w - radius, radius);
    ui.dot(centre, radius, theme::MOSS);
    ui.stamp(Stamp::new(Sprite::TICK, centre, radius * 1.4));
}
