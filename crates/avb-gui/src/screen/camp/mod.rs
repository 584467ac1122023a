//! An expedition between its battles: setting out, the choices on the way, and its story.

mod colony;
mod journal;
mod lobby;
mod offer;
mod region;
mod route;
mod trail;

use avb_core::campaign::{Access, Phase, Waypoint};
use avb_core::front::pages::camp::Action;
use avb_core::front::{Camp, Profile, Share};

use super::parts::{Arrival, confetti};
use super::{Go, Screen};
use crate::art::{Country, Scenery};
use crate::paint::RectExt;
use crate::paint::theme::{self, fade};
use crate::sound::effects;
use crate::ui::view::*;
use crate::ui::{Errand, KeyCode, Ui};
use journal::Tab;
use region::{Region, Site};

/// Seconds: by then the confetti of a win has fallen.
const SETTLED: f32 = 4.0;

pub struct CampScreen {
    camp: Camp,
    /// It covers the offers, and stays open once the run is over.
    journal: Option<Tab>,
    /// A pick is for good, so a key that was meant for the screen before must not make one.
    arrival: Arrival,
    map: Vec<Vec<Waypoint>>,
    /// The index of the battle that is shown beside the map.
    chosen: usize,
    /// The site that the player last pointed at.
    read: Option<Site>,
}

/// What the player has asked for.
enum Wish {
    Act(Action),
    Open(Tab),
    Share,
    Read(Site),
    Choose(Site),
}

impl CampScreen {
    pub fn new(camp: Camp) -> Self {
        let length = if camp.run().phase() == Phase::Won { SETTLED } else { Arrival::DEAF };
        let journal = camp.run().is_over().then_some(Tab::Story);
        let (map, arrival) = (camp.run().map(), Arrival::new(length));
        Self { camp, journal, arrival, map, chosen: 0, read: None }
    }

    fn choices(&self, ui: &mut Ui) -> Reply<Wish> {
        let (camp, country) = (&self.camp, Country::named(self.camp.scenery()));
        ui.scenery(Scenery::Land(country));
        ui.veil(fade(theme::INK, 0.3));
        let (body, by_key) = if camp.run().phase() == Phase::Route {
            let region = Region { stages: &self.map, country, chosen: self.chosen };
            let read = self.read.map(|(stage, nth)| &self.map[stage][nth]);
            (route::view(camp, region, read, ui.sizes), self.site_by_key(ui))
        } else {
            (offer::all(camp).map(Wish::Act), None)
        };
        // The offers that follow a pick are new ones, which start at the top with the focus.
        let titles = Vec::from_iter(camp.wares().into_iter().map(|ware| &ware.offer.title));
        let open = |tab| Reply::Act(Wish::Open(tab));
        let trail = trail::beads(camp).tip("The battles so far, to replay or review");
        let way = strip([back(ui), trail.on_press(open(Tab::Battles)).grow()])
            .gap(Gap::Small)
            .stretched();
        let colony = colony::bar(camp, ui.sizes).on_press(open(Tab::Colony));
        let top = row([way, colony].map(|it| it.least(Span::Column))).gap(Gap::Small).stretched();
        let page = padded([top, body.map(Reply::Act).grow().id(titles)]).gap(Gap::Small);
        let window = ui.bounds();
        let reply = ui.show_in(window.centred(window.w.min(2.4 * window.h), window.h), page);
        by_key.map(|site| Reply::Act(Wish::Choose(site))).or(reply).unwrap_or(Reply::Nothing)
    }

    /// Up and Down go through the sites that are open, wherever the focus is.
    fn site_by_key(&self, ui: &mut Ui) -> Option<Site> {
        let step = isize::from(ui.key(KeyCode::Down)) - isize::from(ui.key(KeyCode::Up));
        let index = (self.chosen as isize + step).rem_euclid(self.camp.offers().len() as isize);
        let is_it = |site: &Waypoint| step != 0 && site.access == Access::Open(index as usize);
        self.map
            .iter()
            .enumerate()
            .find_map(|(stage, sites)| Some((stage, sites.iter().position(is_it)?)))
    }
}

impl Screen for CampScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let (run, is_won) = (self.camp.run(), self.camp.run().phase() == Phase::Won);
        if is_won {
            self.arrival.play_at(ui, 0.0, effects::FINALE);
        }
        let age = self.arrival.advance(ui, &profile.settings);
        if run.phase() == Phase::Lost {
            ui.veil(fade(theme::INK, 0.6));
        }
        let reply = match self.journal {
            Some(tab) => journal::page(&self.camp, tab).show(ui),
            None => ui.sized(ui.sizes.of_bars(), |ui| self.choices(ui)),
        };
        if is_won {
            confetti(ui, age / SETTLED);
        }
        match reply {
            Reply::Nothing | Reply::Act(Wish::Act(Action::PickInVain)) => {}
            Reply::Back if self.journal.is_some() && !run.is_over() => self.journal = None,
            Reply::Back => return Go::Back,
            Reply::Act(Wish::Open(tab)) => self.journal = Some(tab),
            Reply::Act(Wish::Share) => _ = Share::of_run(run).map(|it| ui.ask(Errand::Share(it))),
            Reply::Act(Wish::Read(site)) => self.read = Some(site),
            Reply::Act(Wish::Choose(site @ (stage, nth))) => {
                ui.repaint();
                self.read = Some(site);
                if let Access::Open(index) = self.map[stage][nth].access {
                    self.chosen = index;
                }
            }
            Reply::Act(Wish::Act(action)) => {
                let go = self.camp.act(action, profile);
                if matches!(go, Go::Stay) {
                    (self.arrival, self.map) = (Arrival::new(Arrival::DEAF), self.camp.run().map());
                    ui.play(effects::HARVEST);
                    ui.announce(format!("{}. {}", self.camp.heading(), self.camp.line()));
                }
                return go;
            }
        }
        Go::Stay
    }
}
