//! The moment of winning a new ant.

use std::f32::consts::TAU;

use avb_core::Species;
use avb_core::front::{Celebration, Profile};

use super::parts::{Arrival, Sizes, SpeciesPage, confetti, tiles};
use super::{Go, Screen};
use crate::animation::spring;
use crate::art::{Country, Look, Scenery, Sprite};
use crate::paint::theme::{self, fade};
use crate::paint::{Canvas, Form, Rect, RectExt, Stamp, Style, Vec2};
use crate::sound::{effects, habits};
use crate::ui::{Button, KeyCode, Ui};

/// Seconds: when the egg breaks, when the ant shows its habit, and when all is at rest.
const HATCHED: f32 = 0.9;
const HEARD: f32 = 2.0;
const SETTLED: f32 = 3.5;
const RAYS: u16 = 12;

pub struct RewardScreen {
    country: Country,
    page: SpeciesPage,
    arrival: Arrival,
    celebration: Celebration,
}

impl RewardScreen {
    pub fn new(ant: &Species, celebration: Celebration, profile: &Profile) -> Self {
        let page = SpeciesPage::new(ant, &profile.roster);
        let country = Country::of(celebration.level());
        Self { country, page, arrival: Arrival::new(SETTLED), celebration }
    }

    /// An egg that rocks ever harder, and then the ant that bursts from it.
    fn hatch(&self, ui: &mut Ui, room: Rect, age: f32) {
        let (centre, size) = (room.center(), (room.size().min_element() * 0.72).min(250.0).round());
        let (since, time) = (age - HATCHED, ui.time.idle);
        if since < 0.0 {
            let rocking = 0.25 * age / HATCHED * (age * 26.0).sin();
            return ui.stamp(Stamp::new(Sprite::EGG, centre, size).turned(rocking));
        }
        rays(ui, centre, 1100.0 * since.min(1.0), time * 0.2);
        ui.dot(centre, 0.67 * size * (since * 5.0).min(1.0), fade(theme::PAPER, 0.9));
        let look = Look::of(self.page.species());
        let body = Stamp::new(look.sprite, centre, size).scaled(spring(since / 0.45));
        tiles::living(ui, look, body, 0.0);
    }
}

fn rays(canvas: &mut Canvas, centre: Vec2, length: f32, turn: f32) {
    for ray in 0..RAYS {
        let tip = |side: f32| {
            centre
                + Vec2::from_angle(turn + TAU * (f32::from(ray) + side) / f32::from(RAYS)) * length
        };
        canvas.quad([centre, tip(0.0), tip(0.45), centre], fade(theme::PAPER, 0.3));
    }
}

impl Screen for RewardScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let sounds = [
            (0.0, effects::CRACKING),
            (HATCHED, effects::HINT),
            (HEARD, habits::signature(self.page.species())),
        ];
        for (moment, sound) in sounds {
            if self.arrival.passes(ui, moment) {
                ui.play(sound);
            }
        }
        let age = self.arrival.advance(ui, &profile.settings);
        ui.scenery(Scenery::Land(self.country));
        ui.veil(fade(theme::HIVE, 0.72));
        let (sizes, bounds) = (Sizes::of(ui), ui.bounds().inset(8.0, 6.0));
        let mut room = bounds.centred(bounds.w.min(950.0), bounds.h.min(690.0));
        let beside = (ui.form() == Form::Sideways).then(|| room.cut_right(room.w * 0.6));
        let title = room.cut_top(1.4 * sizes.button);
        let footer = room.cut_bottom(sizes.button + 2.0 * sizes.gap).centred(240.0, sizes.button);
        let sheet = beside.unwrap_or_else(|| match ui.form() {
            Form::Upright => room.cut_bottom(370.0),
            _ => room.cut_right(530.0),
        });
        self.hatch(ui, room, age);
        confetti(ui, (age - HATCHED) / (SETTLED - HATCHED));
        ui.text(
            "A new ant joins you!",
            title.inset(6.0, 0.0),
            Style::banner(1.5 * sizes.name.size, theme::WHITE),
        );
        if age >= HATCHED {
            let sheet = sheet.offset(Vec2::X * 120.0 * (1.0 - spring((age - HATCHED) / 0.5)));
            ui.slab(sheet, 24.0, theme::PAPER);
            self.page.paint(ui, sheet.inset(2.0 * sizes.gap, 1.5 * sizes.gap));
        }
        if !(Button::new("Welcome it").primary().show(ui, footer) || ui.key(KeyCode::Escape)) {
            return Go::Stay;
        }
        self.celebration.clone().seen(profile).map_or(Go::Back, |rest| Go::Replace(rest.into()))
    }
}
