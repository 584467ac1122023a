//! An expedition between its battles: setting out, the choices on the way, and its story.

mod card;
mod colony;
mod journal;
mod lobby;
mod story;
mod trail;

use avb_core::campaign::Phase;
use avb_core::front::{Camp, Profile};

use super::parts::{Arrival, Sizes, back, tiles};
use super::{Go, Route, Screen};
use crate::art::{Country, Scenery};
use crate::paint::theme::{self, fade};
use crate::paint::{Form, Rect, RectExt, Style};
use crate::sound::effects;
use crate::ui::{TARGET, Ui};
use journal::{Journal, Tab};

pub struct CampScreen {
    camp: Camp,
    /// The lobby's page, or the one offer that a phone has room for.
    shown: usize,
    /// It covers the offers, and stays open once the run is over.
    journal: Option<Journal>,
    /// A pick is for good, so a key that was meant for the screen before must not make one.
    arrival: Arrival,
}

/// What the player has asked for.
enum Wish {
    Pick(usize),
    Open(Tab),
    Close,
    Go(Go),
}

impl CampScreen {
    pub fn new(camp: Camp) -> Self {
        let is_over = camp.run().is_some_and(|run| run.is_over());
        Self {
            camp,
            shown: 0,
            arrival: Arrival::new(Arrival::DEAF),
            journal: is_over.then(|| Journal::new(Tab::Story)),
        }
    }

    fn choices(&mut self, ui: &mut Ui) -> Option<Wish> {
        ui.veil(fade(theme::INK, 0.3));
        let (sizes, bounds) = (Sizes::of(ui), ui.bounds());
        let mut room =
            bounds.centred(bounds.w.min(1240.0), bounds.h.min(820.0)).inset(sizes.gap, sizes.gap);
        let mut header = room.cut_top(sizes.button);
        let way_back = header.cut_left(if ui.is_phone() { TARGET } else { 116.0 });
        header.cut_left(sizes.gap);
        let bar = match ui.form() {
            Form::Sideways => header.cut_right(266.0).cut_right(260.0),
            _ => {
                room.cut_bottom(sizes.button + 2.0 * sizes.gap).cut_bottom(sizes.button + sizes.gap)
            }
        };
        let mut words = room.cut_top(if ui.form() == Form::Sideways { 30.0 } else { 76.0 });
        let heading = match ui.form() {
            Form::Sideways => words.cut_left(230.0),
            _ => words.cut_top(1.6 * sizes.line),
        };
        ui.text(self.camp.heading(), heading, Style::banner(1.2 * sizes.name.size, theme::BEE));
        ui.paragraph(&self.camp.line(), words, Style::banner(sizes.body.size, theme::WHITE));

        let picked = self.offers(ui, room).map(Wish::Pick);
        let colony = colony::bar(ui, bar, self.camp.run()?).then_some(Wish::Open(Tab::Colony));
        let trail = trail::show(ui, header, &self.camp).then_some(Wish::Open(Tab::Battles));
        back(ui, way_back).then_some(Wish::Close).or(picked).or(colony).or(trail)
    }

    /// All side by side, or on a phone one at a time, under a tab for each.
    fn offers(&mut self, ui: &mut Ui, mut room: Rect) -> Option<usize> {
        let (offers, gap) = (self.camp.offers(), Sizes::of(ui).gap);
        let (count, country) = (offers.len(), Country::named(self.camp.scenery()));
        if !ui.is_phone() {
            let across = count.min(4);
            let room = room.centred(room.w.min(400.0 * across as f32), room.h.min(560.0));
            let cards = offers.iter().zip(tiles::places(room, count, across, gap));
            let picked: Vec<_> =
                cards.map(|(it, rect)| card::show(ui, rect, it, country)).collect();
            return picked.into_iter().position(|picked| picked);
        }
        let (tabs, across) = match ui.form() {
            Form::Sideways => (room.cut_left(106.0).cut_left(100.0), count.div_ceil(4)),
            _ => (room.cut_top(68.0).cut_top(62.0), count),
        };
        let picked = card::show(ui, room, offers.get(self.shown)?, country).then_some(self.shown);
        for (index, rect) in tiles::places(tabs, count, across, 4.0).enumerate() {
            if card::tab(ui, rect, &offers[index], index == self.shown) {
                self.shown = index;
            }
        }
        picked
    }

    fn pick(&mut self, index: usize, ui: &mut Ui, profile: &mut Profile) -> Go {
        match self.camp.pick(index, profile) {
            Ok(Some(game)) => return Go::Replace(Route::play(game)),
            Ok(None) => ui.play(effects::HARVEST),
            Err(error) => profile.notify(error.to_string()),
        }
        let is_over = self.camp.run().is_some_and(|run| run.is_over());
        (self.shown, self.journal) = (0, is_over.then(|| Journal::new(Tab::Story)));
        self.arrival = Arrival::new(Arrival::DEAF);
        ui.reset_focus();
        Go::Stay
    }
}

impl Screen for CampScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        self.arrival.advance(ui, &profile.settings);
        ui.scenery(Scenery::Land(Country::named(self.camp.scenery())));
        if self.camp.run().is_some_and(|run| run.phase() == Phase::Lost) {
            ui.veil(fade(theme::INK, 0.6));
        }
        let wish = match (self.camp.run(), &mut self.journal) {
            (None, _) => lobby::show(ui, &self.camp, &mut self.shown),
            (Some(run), Some(journal)) => journal.show(ui, &self.camp, run, profile),
            (Some(_), None) => self.choices(ui),
        };
        let goes_on = self.camp.run().is_some_and(|run| !run.is_over());
        match wish {
            None => return Go::Stay,
            Some(Wish::Pick(index)) => return self.pick(index, ui, profile),
            Some(Wish::Go(go)) => return go,
            Some(Wish::Open(tab)) => {
                self.journal = Some(Journal::new(tab));
                ui.focus_on(tab as usize);
                return Go::Stay;
            }
            Some(Wish::Close) if goes_on && self.journal.is_some() => self.journal = None,
            Some(Wish::Close) => return Go::Back,
        }
        ui.reset_focus();
        Go::Stay
    }
}
