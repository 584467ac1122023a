//! The first screen, and the way to all the others.

mod poster;

use avb_core::campaign::{Daily, Records};
use avb_core::front::{Profile, title};
use avb_core::store::SavedGame;
use avb_core::text::counted;

use super::{Go, Purpose, Route, Screen};
use crate::paint::{RectExt, vec2};
use crate::ui::{Button, Ui};

pub struct Title {
    /// A few words on the latest unfinished game.
    unfinished: Option<String>,
    records: Records,
    campaign: &'static str,
}

impl Title {
    pub fn new(profile: &mut Profile) -> Self {
        let describe = |saved: SavedGame| {
            format!("{}, turn {}", title(saved.summary().level()), saved.summary().turn())
        };
        let records = profile.store.records();
        let campaign = match records.levels_open() {
            1 => "Start here: it teaches as you play",
            _ => "Earn stars along the trail",
        };
        Self { unfinished: latest(profile).map(describe), records, campaign }
    }

    fn daily_note(&self, today: Daily) -> String {
        match self.records.daily(today) {
            Some(best) => {
                format!("{today} UTC · your best: {}", counted(best.queens() as u64, "queen"))
            }
            None => format!("{today} UTC · the same for everyone"),
        }
    }

    /// Looks for the save afresh, since the terminal game may have played on in it.
    fn continue_latest(&mut self, profile: &mut Profile) -> Go {
        match latest(profile) {
            Some(saved) => Go::Push(Route::load(saved, Purpose::Play)),
            None => {
                self.unfinished = None;
                Go::Stay
            }
        }
    }
}

fn latest(profile: &mut Profile) -> Option<SavedGame> {
    profile.store.list_unfinished(&profile.roster).next()
}

impl Screen for Title {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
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
                    go = self.continue_latest(profile);
                }
            }
        }
        if campaign.show(ui, row()) {
            go = Go::Push(Route::Campaign);
        }
        if Button::new("New game").note("Any level, size and seed").show(ui, row()) {
            go = Go::Push(Route::NewGame);
        }
        let today = (profile.today)();
        if Button::new("Daily hive").note(&self.daily_note(today)).show(ui, row()) {
            go = Go::Push(Route::daily(today, profile));
        }

        let [saves, help, settings, invaders, quit] = strip.columns(14.0);
        let others = [
            ("Saved games", saves, Route::Saves),
            ("How to play", help, Route::Help),
            ("Settings", settings, Route::Settings),
            ("Space Invaders", invaders, Route::InvadersLobby),
        ];
        for (label, rect, route) in others {
            if Button::new(label).show(ui, rect) {
                go = Go::Push(route);
            }
        }
        if Button::new("Quit").show(ui, quit) {
            go = Go::Quit;
        }
        go
    }

    fn resume(&mut self, profile: &mut Profile) {
        *self = Self::new(profile);
    }
}
