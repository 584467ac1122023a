//! An expedition between its battles: setting out, the choices on the way, and its story.

mod colony;
mod journal;
mod lobby;
mod offer;
mod trail;

use avb_core::campaign::Phase;
use avb_core::front::pages::camp::Action;
use avb_core::front::{Camp, Profile, Share};

use super::parts::{Arrival, confetti};
use super::{Go, Screen};
use crate::art::{Country, Scenery};
use crate::paint::theme::{self, fade};
use crate::sound::effects;
use crate::ui::view::*;
use crate::ui::{Errand, Ui};
use journal::Tab;

/// Seconds: by then the confetti of a win has fallen.
const SETTLED: f32 = 4.0;

pub struct CampScreen {
    camp: Camp,
    /// It covers the offers, and stays open once the run is over.
    journal: Option<Tab>,
    /// A pick is for good, so a key that was meant for the screen before must not make one.
    arrival: Arrival,
}

/// What the player has asked for.
enum Wish {
    Act(Action),
    Open(Tab),
    Share,
}

impl CampScreen {
    pub fn new(camp: Camp) -> Self {
        let length = if camp.run().phase() == Phase::Won { SETTLED } else { Arrival::DEAF };
        let journal = camp.run().is_over().then_some(Tab::Story);
        Self { camp, journal, arrival: Arrival::new(length) }
    }

    fn choices(&self, ui: &mut Ui) -> Reply<Wish> {
        let camp = &self.camp;
        let open = |tab| Reply::Act(Wish::Open(tab));
        let trail = trail::beads(camp).tip("The battles so far, to replay or review");
        let words =
            column([banner(camp.heading()).ink(theme::BEE), words(Type::Subtitle, camp.line())]);
        let offers = offer::all(camp).map(|action| Reply::Act(Wish::Act(action)));
        // The offers that follow a pick are new ones, which start at the top with the focus.
        let titles = Vec::from_iter(camp.offers().iter().map(|offer| &offer.title));
        let colony = colony::bar(camp).on_press(open(Tab::Colony));
        let page = padded([
            strip([back(ui), trail.on_press(open(Tab::Battles)).grow()]),
            scroll([words.gap(Gap::None), offers, colony]).gap(Gap::Small).id(titles),
        ]);
        ui.scenery(Scenery::Land(Country::named(camp.scenery())));
        ui.veil(fade(theme::INK, 0.3));
        ui.show(page.gap(Gap::Small)).unwrap_or(Reply::Nothing)
    }
}

impl Screen for CampScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let (run, is_won) = (self.camp.run(), self.camp.run().phase() == Phase::Won);
        if is_won && self.arrival.passes(ui, 0.0) {
            ui.play(effects::FINALE);
        }
        let age = self.arrival.advance(ui, &profile.settings);
        if run.phase() == Phase::Lost {
            ui.veil(fade(theme::INK, 0.6));
        }
        let reply = match self.journal {
            Some(tab) => journal::page(&self.camp, tab).show(ui),
            None => self.choices(ui),
        };
        if is_won {
            confetti(ui, age / SETTLED);
        }
        match reply {
            Reply::Nothing => {}
            Reply::Back if self.journal.is_some() && !run.is_over() => self.journal = None,
            Reply::Back => return Go::Back,
            Reply::Act(Wish::Open(tab)) => self.journal = Some(tab),
            Reply::Act(Wish::Share) => _ = Share::of_run(run).map(|it| ui.ask(Errand::Share(it))),
            Reply::Act(Wish::Act(action)) => {
                let go = self.camp.act(action, profile);
                if matches!(go, Go::Stay) {
                    self.arrival = Arrival::new(Arrival::DEAF);
                    ui.play(effects::HARVEST);
                    ui.announce(format!("{}. {}", self.camp.heading(), self.camp.line()));
                }
                return go;
            }
        }
        Go::Stay
    }
}
