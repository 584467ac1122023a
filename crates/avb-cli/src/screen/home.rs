//! What every screen shares.

use std::io;

use avb_core::store::{Settings, Slot, Store};
use avb_core::{Roster, Session};

use crate::console;
use crate::error::warn;
use crate::game::Game;

pub struct Home<'a> {
    pub roster: &'a Roster,
    pub store: Store,
    pub settings: Settings,
    /// What to print about the last game once the terminal is restored.
    pub parting: Option<String>,
    /// The last daily hive's result. It is printed too, because the full screen is hard to copy from.
    pub share: Option<String>,
    notices: Vec<String>,
}

impl<'a> Home<'a> {
    pub fn new(roster: &'a Roster, mut store: Store) -> Self {
        let settings = store.settings();
        Self { roster, store, settings, parting: None, share: None, notices: Vec::new() }
    }

    /// `session` as a game that is autosaved in a file of its own.
    pub fn new_game(&mut self, session: Session) -> Game {
        self.game(Slot::default(), session)
    }

    pub fn game(&mut self, slot: Slot, session: Session) -> Game {
        // Or the game's copy of the store would give the same notices again.
        self.notices();
        Game::new(session, slot, self.store.clone())
    }

    /// Shows or hides the threat map, now and for later runs of either program.
    pub fn toggle_threat_map(&mut self) {
        let shown = !self.settings.threat_map;
        self.settings.threat_map = shown;
        let saved = self.store.update_settings(|settings| settings.threat_map = shown);
        self.notify(saved.err().map(|error| format!("the settings were not saved: {error}")));
    }

    pub fn notify(&mut self, notices: impl IntoIterator<Item = String>) {
        for notice in notices {
            if !self.notices.contains(&notice) {
                self.notices.push(notice);
            }
        }
    }

    /// The trouble that the player has yet to acknowledge.
    pub fn notices(&mut self) -> &[String] {
        self.notices.extend(self.store.take_notices());
        &self.notices
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.clear();
    }

    pub fn say_goodbye(mut self) -> io::Result<()> {
        warn(self.notices().to_vec());
        let told = |share: &String| self.parting.as_ref().is_some_and(|text| text.contains(share));
        let share =
            self.share.take_if(|share| !told(share)).map(|share| format!("To share:\n\n{share}"));
        self.parting
            .into_iter()
            .chain(share)
            .try_for_each(|text| writeln!(console::out(), "{text}"))
    }
}
