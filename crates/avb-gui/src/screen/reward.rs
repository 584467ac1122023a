//! The moment of winning a new ant.

use std::f32::consts::TAU;

use avb_core::Species;
use avb_core::front::{Celebration, Highlight, Profile};

use super::parts::{Arrival, SpeciesPage, confetti, tiles};
use super::{Go, Screen};
use crate::animation::spring;
use crate::art::{Country, Look, Scenery, Sprite};
use crate::paint::theme::{self, fade};
use crate::paint::{Canvas, Rect, Stamp, Vec2};
use crate::sound::{effects, habits};
use crate::ui::view::*;
use crate::ui::{KeyCode, Ui};

/// Seconds: when the egg breaks, when the ant shows its habit, and when all is at rest.
const HATCHED: f32 = 0.9;
const HEARD: f32 = 2.0;
const SETTLED: f32 = 3.5;
const RAYS: u16 = 12;

pub struct RewardScreen {
    country: Country,
    page: SpeciesPage,
    arrival: Arrival,
    /// Where the egg lay in the last frame. Its rays go beneath all the words.
    nest: Vec2,
    celebration: Celebration,
}

impl RewardScreen {
    pub fn new(ant: &Species, celebration: Celebration, profile: &Profile) -> Self {
        let page = SpeciesPage::new(ant, &profile.roster);
        let country = Country::of(celebration.level());
        Self { country, page, arrival: Arrival::new(SETTLED), nest: Vec2::ZERO, celebration }
    }
}

/// An egg that rocks ever harder, and then the ant that bursts from it.
fn hatch(ui: &mut Ui, room: Rect, ant: &Species, age: f32) {
    let (centre, size) = (room.center(), (room.size().min_element() * 0.72).min(250.0).round());
    let since = age - HATCHED;
    if since < 0.0 {
        let rocking = 0.25 * age / HATCHED * (age * 26.0).sin();
        return ui.stamp(Stamp::new(Sprite::EGG, centre, size).turned(rocking));
    }
    ui.dot(centre, 0.67 * size * (since * 5.0).min(1.0), fade(theme::PAPER, 0.9));
    let look = Look::of(ant);
    let body = Stamp::new(look.sprite, centre, size).scaled(spring(since / 0.45));
    tiles::living(ui, look, body, 0.0);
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
        self.arrival.play_at(ui, 0.0, effects::CRACKING);
        self.arrival.play_at(ui, HATCHED, effects::HINT);
        self.arrival.play_at(ui, HEARD, habits::signature(self.page.species()));
        let age = self.arrival.advance(ui, &profile.settings);
        ui.scenery(Scenery::Land(self.country));
        ui.veil(fade(theme::HIVE, 0.72));
        let turn = ui.time.idle * 0.2;
        rays(ui, self.nest, 1100.0 * (age - HATCHED).clamp(0.0, 1.0), turn);
        let ant = self.page.species().clone();
        let egg = picture(|ui, room| {
            self.nest = room.center();
            hatch(ui, room, &ant, age);
            confetti(ui, (age - HATCHED) / (SETTLED - HATCHED));
        });
        // The page slides in once the egg has broken.
        let slide = Vec2::X * 120.0 * (1.0 - spring((age - HATCHED) / 0.5));
        let about = panel([scroll([self.page.view()])]);
        let about =
            leaf(|ui, room| (age >= HATCHED).then(|| ui.show_in(room.offset(slide), about))?);
        let panes = [egg.height(Span::Picture), about.height(Span::Board).share(4)];
        let panes = split(panes.map(|pane| pane.least(Span::Column)));
        let welcome = button("Welcome it", ()).primary().key(KeyCode::Escape).width(Span::Card);
        let page = column([banner(Highlight::NEW_ANT).centred(), panes, welcome]);
        match ui.show(padded([page.width(Span::Wide).grow()])) {
            Some(()) => self.celebration.dismiss(profile),
            None => Go::Stay,
        }
    }
}
