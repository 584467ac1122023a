//! Before a level: its map and its swarm, and the choice of cards.

use std::collections::BTreeSet;

use avb_core::Species;
use avb_core::campaign::PackLevel;
use avb_core::front::{Briefing, Profile};

use super::parts::tiles::{self, Shelf};
use super::parts::{Sheet, Sizes, scouting};
use super::{Go, Route, Screen};
use crate::art::{Country, Scenery, Sprite};
use crate::paint::theme::{self, mix};
use crate::paint::{Align, Form, Rect, RectExt, Stamp, Style, vec2};
use crate::sound::{effects, habits};
use crate::ui::{Button, KeyCode, TARGET, Ui};

pub struct BriefingScreen {
    briefing: Briefing,
    /// The insect that was last pointed at.
    described: Option<Species>,
    /// Whether the latest card was refused, because the hand is full.
    refused: bool,
}

impl BriefingScreen {
    pub fn new(briefing: Briefing) -> Self {
        let all = briefing.level().bee_species().iter().chain(briefing.cards());
        let described = all.max_by_key(|it| (it.is_boss(), briefing.is_new(it))).cloned();
        Self { briefing, described, refused: false }
    }

    fn hand_heading(&self, ui: &mut Ui, mut row: Rect) {
        let (sizes, count) = (Sizes::of(ui), self.briefing.hand().count());
        let cards = self.briefing.cards().len();
        let most = cards.min(PackLevel::MAX_HAND);
        let heading = format!("Your cards: {count} of {most}");
        ui.text(&heading, row.cut_left(sizes.heading.width(&heading) + 6.0), sizes.heading);
        let (advice, color) = match count {
            0 => ("Take at least one.", theme::RUST),
            _ if self.refused => ("Put one back first.", theme::RUST),
            _ if count < most => ("There is room for more.", theme::RUST),
            _ if count == cards => ("They all come along.", theme::PENCIL),
            _ => ("Choose to take or put back.", theme::PENCIL),
        };
        ui.text(advice, row, Style { color, ..sizes.aside.aligned(Align::Right) });
    }

    fn card(&mut self, ui: &mut Ui, rect: Rect, index: usize) {
        let (ant, chosen) = (self.briefing.cards()[index].clone(), self.briefing.is_chosen(index));
        let focused = ui.focusable(rect);
        let paper = if chosen { mix(theme::PAPER, theme::FOOD, 0.7) } else { theme::SAND };
        tiles::paint(ui, rect, &ant, paper, focused);
        tiles::tag(ui, rect, Some(Sprite::FOOD), &ant.stats().cost().to_string());
        if self.briefing.is_new(&ant) {
            tiles::novelty(ui, rect);
        }
        if chosen {
            let radius = (rect.h * 0.13).max(8.0).round();
            let badge = rect.point() + vec2(rect.w - radius, radius);
            ui.dot(badge, radius, theme::MOSS);
            ui.stamp(Stamp::new(Sprite::TICK, badge, radius * 1.4));
        }
        if ui.clicked(rect) || focused && ui.confirmed() {
            self.refused = self.briefing.toggle(index).is_err();
            ui.play(match (self.refused, chosen) {
                (true, _) => effects::REFUSE,
                (false, true) => effects::UNDO,
                (false, false) => habits::signature(&ant),
            });
        }
        if focused || ui.hovers(rect) {
            self.described = Some(ant);
        }
    }

    fn start(&mut self, ui: &mut Ui, mut row: Rect) -> Option<Go> {
        let usual = self.briefing.level().ants().iter().map(Species::key);
        let hand = self.briefing.hand().map(Species::key);
        let is_changed = BTreeSet::from_iter(hand) != BTreeSet::from_iter(usual);
        let reset = is_changed.then(|| row.cut_right(row.h + 6.0).cut_right(row.h));
        let ready = self.briefing.hand().next().is_some();
        let start = Button::new("Start").icon(Sprite::PLAY).primary().enabled(ready);
        let started = start.show(ui, row) || ui.key(KeyCode::F5);
        let undo = Button::new("").icon(Sprite::UNDO).tip("Take the usual hand");
        if reset.is_some_and(|rect| undo.show(ui, rect)) {
            self.briefing.reset();
            self.refused = false;
        }
        let game = started.then(|| self.briefing.game().ok())??;
        Some(Go::Replace(Route::play(game)))
    }
}

impl Screen for BriefingScreen {
    fn frame(&mut self, ui: &mut Ui, _profile: &mut Profile) -> Go {
        let (sizes, country) = (Sizes::of(ui), Country::named(self.briefing.chapter().scenery()));
        ui.scenery(Scenery::Land(country));
        let mut sheet = Sheet::open(ui, self.briefing.level().name(), vec2(968.0, 668.0));
        let (start, blurb) = match ui.form() {
            Form::Desktop => {
                let mut footer = sheet.room.cut_bottom(78.0);
                (footer.cut_right(280.0).cut_right(268.0).inset(0.0, 9.0), Some(footer))
            }
            _ => (sheet.main_button(ui), None),
        };
        let go = self.start(ui, start);

        let mut view = sheet.room;
        let count = self.briefing.cards().len();
        let beside = (ui.form() == Form::Sideways).then(|| view.cut_right(view.w * 0.53));
        let shelf = |side| Shelf::new(count, beside.unwrap_or(view).w, side);
        let shelf = match beside {
            Some(room) => {
                let fits = |it: &Shelf| sizes.line + it.height + sizes.gap + 84.0 <= room.h;
                [80.0, 62.0, 52.0].map(shelf).into_iter().find(fits).unwrap_or(shelf(TARGET))
            }
            None if ui.is_phone() => shelf(TARGET + ((view.h - 560.0) / 14.0).clamp(0.0, 20.0)),
            None => shelf(88.0),
        };
        let height = sizes.line + shelf.height + sizes.gap + blurb.map_or(62.0, |_| 0.0);
        let mut hand = beside.unwrap_or_else(|| view.cut_bottom(height));
        if beside.is_some() {
            view.cut_right(12.0);
        } else {
            view.cut_bottom(sizes.gap / 2.0);
        }

        let line = view.cut_top(if ui.is_phone() { 38.0 } else { 34.0 }).offset(vec2(0.0, -3.0));
        ui.paragraph(self.briefing.level().description(), line, sizes.body.centred());
        let bee = scouting::show(ui, view, &self.briefing, country);
        self.described = bee.cloned().or(self.described.take());
        self.hand_heading(ui, hand.cut_top(sizes.line));
        shelf.places(&mut hand).enumerate().for_each(|(index, rect)| self.card(ui, rect, index));
        if let Some(species) = &self.described {
            let below = || hand.cut_bottom((hand.h - sizes.gap).min(84.0));
            scouting::describe(ui, blurb.unwrap_or_else(below), species);
        }
        sheet.close(ui, go)
    }
}
