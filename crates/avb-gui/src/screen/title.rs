//! The first screen, and the way to all the others.

use avb_core::Session;
use avb_core::campaign::Daily;
use avb_core::store::Slot;
use avb_core::text::counted;

use super::campaign::Map;
use super::help::Help;
use super::new_game::NewGame;
use super::saves::Saves;
use super::settings::Settings;
use super::{Game, Go, Screen, poster};
use crate::home::Home;
use crate::paint::{RectExt, vec2};
use crate::ui::{Button, Ui};

pub struct Title {
    /// A few words on the latest unfinished game.
    unfinished: Option<String>,
    campaign: &'static str,
    daily: String,
}

impl Title {
    pub fn new(home: &mut Home) -> Self {
        let describe = |(_, session): (Slot, Session)| {
            format!("{}, turn {}", session.level().name(), session.board().turn())
        };
        let unfinished = home.store.unfinished(&home.roster).next().map(describe);
        let (today, records) = (Daily::today(), home.store.records());
        let campaign = match records.levels_open() {
            1 => "Start here: it teaches as you play",
            _ => "Earn stars along the trail",
        };
        let daily = match records.daily(today) {
            Some(best) => {
                format!("{today} · your best saved {}", counted(best.queens() as u64, "queen"))
            }
            None => format!("{today} · the same for everyone"),
        };
        Self { unfinished, campaign, daily }
    }
}

impl Screen for Title {
    fn frame(&mut self, ui: &mut Ui, home: &mut Home) -> Go {
        let mut bounds = ui.bounds();
        let strip = bounds.cut_bottom(80.0).centred(950.0, 50.0);
        let mut column = bounds.centred(320.0, 560.0);
        poster::paint(ui, column.cut_top(236.0).center() - vec2(0.0, 14.0));
        if self.unfinished.is_none() {
            column.cut_top(30.0);
        }
        let mut row = || column.cut_top(80.0).inset(0.0, 6.0);
        let mut go = Go::Stay;

        let mut campaign = Button::new("Campaign").note(self.campaign);
        match &self.unfinished {
            None => campaign = campaign.primary(),
            Some(note) => {
                if Button::new("Continue").note(note).primary().show(ui, row()) {
                    go = self.continue_latest(home);
                }
            }
        }
        if campaign.show(ui, row()) {
            go = Go::push(Map::new(home));
        }
        if Button::new("New game").note("Any level, size and seed").show(ui, row()) {
            go = Go::push(NewGame::new(&home.roster));
        }
        if Button::new("Daily hive").note(&self.daily).show(ui, row()) {
            let (slot, session) = home.store.daily_game(Daily::today(), &home.roster);
            go = Go::push(Game::resumed(slot, session, home));
        }

        let [saves, help, settings, invaders, quit] = strip.columns(14.0);
        if Button::new("Saved games").show(ui, saves) {
            go = Go::push(Saves::new(home));
        }
        if Button::new("How to play").show(ui, help) {
            go = Go::push(Help::default());
        }
        if Button::new("Settings").show(ui, settings) {
            go = Go::push(Settings);
        }
        if Button::new("Space Invaders").show(ui, invaders) {
            go = Go::push(super::invaders::Lobby::new(home));
        }
        if Button::new("Quit").show(ui, quit) {
            go = Go::Quit;
        }
        go
    }

    fn resume(&mut self, home: &mut Home) {
        *self = Self::new(home);
    }
}

impl Title {
    /// Reads the save afresh, since the terminal game may have played on in it.
    fn continue_latest(&mut self, home: &mut Home) -> Go {
        let latest = home.store.unfinished(&home.roster).next();
        match latest {
            Some((slot, session)) => Go::push(Game::resumed(slot, session, home)),
            None => {
                self.unfinished = None;
                Go::Stay
            }
        }
    }
}
