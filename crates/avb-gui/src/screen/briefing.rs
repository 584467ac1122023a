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
        let page = page(self, ui.sizes.is_roomy());
        let action = match ui.sized(ui.sizes.of_bars(), |ui| page.show(ui)) {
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

fn page(briefing: &Briefing, is_roomy: bool) -> Page<'_, Action> {
    let (level, country) = (briefing.level(), Country::named(briefing.chapter().scenery()));
    let sheet = move |is_whole: bool| {
        let map = plan::map(briefing.board(), country).height(Span::Picture).least(Span::Tile);
        let swarm = scouting::swarm(briefing, is_roomy).least(Span::Label).share(2);
        let about = words(if is_roomy { Type::Body } else { Type::Aside }, level.description());
        let foe = column([about.centred(), row([map.share(2), swarm]).stretched().grow()]);
        let cards = (0..briefing.cards().len()).map(|index| choice(briefing, index));
        let cards = grid(Span::NamedTile, cards).gap(Gap::Small);
        let (foe, advice) = (foe.gap(Gap::Small).grow(), advice(briefing));
        let parts = match is_whole {
            true => column([
                foe,
                row([heading(briefing.tally()), advice.aligned(Align::Right).grow()]),
                cards,
            ]),
            false => {
                let turn = |label, to| tab(label, to == briefing.is_scouting, Action::Scout(to));
                let tabs =
                    buttons([turn("The battle".into(), true), turn(briefing.tally(), false)]);
                let shown =
                    if briefing.is_scouting { foe } else { column([cards, advice.centred()]) };
                column([tabs, in_full(shown.id(briefing.is_scouting)).height(Span::Target)])
            }
        };
        parts.gap(Gap::Small)
    };
    let start = button("Start", Action::Start).icon(Sprite::PLAY).primary().key(KeyCode::F5);
    let start = start.enabled(briefing.hand().next().is_some()).autofocus(true);
    let reset = tool(Sprite::UNDO, "Take the usual hand", Action::Reset);
    let foot = strip([scouting::describe(briefing.described()).grow(), start.width(Span::Label)]);
    Page::new(level.name(), column([whole_or_in_parts(sheet), foot]))
        .corner([reset.enabled(!briefing.is_usual())])
        .scenery(Scenery::Land(country))
        .full()
}

/// One that does not fit whole is shown in tabs.
fn whole_or_in_parts<'a>(sheet: impl Fn(bool) -> Node<'a, Action> + 'a) -> Node<'a, Action> {
    let show = move |ui: &mut Ui, room: Rect| {
        let full = ui.sizes.in_full();
        let is_whole = ui.sized(full, |ui| ui.measure(room.w, sheet(true))) <= room.h + 0.5;
        ui.sized(if is_whole { full } else { ui.sizes }, |ui| ui.show_in(room, sheet(is_whole)))
    };
    leaf(show).height(Span::Picture).grow()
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
