//! What every screen shares.

use std::collections::VecDeque;

use avb_core::Roster;
use avb_core::options::random_seed;
use avb_core::store::{Settings, Store};

pub struct Home {
    pub roster: Roster,
    pub store: Store,
    pub settings: Settings,
    /// Gives the seed of a game for which the player has not chosen one.
    pub new_seed: fn() -> u64,
    notices: VecDeque<String>,
}

impl Home {
    pub fn new(roster: Roster, mut store: Store) -> Self {
        Self {
            roster,
            settings: store.settings(),
            store,
            new_seed: random_seed,
            notices: VecDeque::new(),
        }
    }

    /// Tells the player something, on whichever screen is showing.
    pub fn notify(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }

    /// The oldest notice that has not been dismissed.
    pub fn notice(&mut self) -> Option<&str> {
        self.notices.extend(self.store.take_notices());
        self.notices.front().map(String::as_str)
    }

    pub fn dismiss_notice(&mut self) {
        self.notices.pop_front();
    }

    /// Changes a setting, now and for later runs.
    pub fn set(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Err(error) = self.store.update_settings(change) {
            self.notify(format!("The settings were not saved. {error}"));
        }
    }

    pub fn toggle_mute(&mut self) {
        let muted = !self.settings.muted;
        self.set(|settings| settings.muted = muted);
    }
}
