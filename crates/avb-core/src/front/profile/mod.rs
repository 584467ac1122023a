//! What every page shares, and the one way to the store: opening, resuming and filing games.

mod account;
mod arrival;
#[cfg(feature = "store")]
mod latest;
mod opening;

pub use arrival::{Arrival, File};
pub use opening::{Latest, Loader};

use super::Game;
use crate::campaign::{Daily, Expedition, Pack, Records};
use crate::store::{MemoryStorage, Person, Settings, Slot, Store, StoreError};
use crate::{Level, Roster, Session};

/// How long what is stored will last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keeping {
    /// Until the player deletes it.
    #[default]
    Safe,
    /// The browser has not promised to keep it.
    AtRisk,
    /// Until the program ends.
    Fleeting,
}

/// One player's saves, settings and unread notices, with the insects that they play with.
#[derive(Debug)]
pub struct Profile {
    /// The species and levels on offer.
    pub roster: Roster,
    /// A front end reaches it only through the pages.
    pub(crate) store: Store,
    /// The settings in force. [`set`](Self::set) changes them for later runs too.
    pub settings: Settings,
    /// Gives the seed of a game for which the player has not chosen one.
    pub new_seed: fn() -> u64,
    /// Gives the date in UTC. Ask each time, since a program may run past midnight.
    pub today: fn() -> Daily,
    /// What the host knows of its storage.
    pub keeping: Keeping,
    /// Whether the system asks for reduced motion, which holds until the player has settings.
    prefers_calm: bool,
    notices: Vec<String>,
}

impl Profile {
    /// The profile kept in `store`. Whatever a program left half filed there is completed.
    pub fn new(
        roster: Roster,
        mut store: Store,
        new_seed: fn() -> u64,
        today: fn() -> Daily,
    ) -> Self {
        store.settle(&roster, Some(today()));
        let (settings, keeping, notices) = (store.settings(), Keeping::Safe, Vec::new());
        Self { roster, settings, store, new_seed, today, keeping, prefers_calm: false, notices }
    }

    /// The profile kept in `store`, with the system's clock and random numbers.
    #[cfg(feature = "options")]
    pub fn native(roster: Roster, store: Store) -> Self {
        Self::new(roster, store, super::options::random_seed, Daily::today)
    }

    /// One that has nothing and keeps nothing, for a game that its caller saves. It begins no game and
    /// dates no record, so its seed and its day do not matter.
    pub(crate) fn forgetful() -> Self {
        let store = Store::new(MemoryStorage::default()).read_only();
        Self::new(Roster::new(), store, || 0, || "2000-01-01".parse().expect("it is a date"))
    }

    /// The player's own, in the data folder.
    #[cfg(feature = "options")]
    pub fn own(roster: Roster) -> Self {
        Self::native(roster, Store::open())
    }

    /// The same for a script or a spectator, who changes nothing there.
    #[cfg(feature = "options")]
    pub fn read_only(roster: Roster) -> Self {
        Self::native(roster, Store::open().read_only())
    }

    /// Reduces motion, as the system asks, unless the player has settings. It stores nothing, so that
    /// settings from another device can still be taken.
    pub fn prefer_calm(&mut self) {
        self.prefers_calm = !self.store.has_settings();
        self.settings.reduced_motion |= self.prefers_calm;
    }

    /// Changes a setting, now and for later runs.
    pub fn set(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        let is_calm = self.prefers_calm && !self.store.has_settings();
        let stored = self.store.update_settings(|settings| {
            settings.reduced_motion |= is_calm;
            change(settings);
        });
        if let Err(error) = stored {
            self.notify(format!("the settings were not saved: {error}"));
        }
    }

    /// Tells the player of trouble that stops nothing, on whichever screen is showing.
    pub fn notify(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// The notices that have not been dismissed, the oldest first. Each begins in lower case.
    pub fn notices(&mut self) -> &[String] {
        self.notices.extend(self.store.take_notices());
        &self.notices
    }

    /// Dismisses the oldest notice.
    pub fn dismiss_notice(&mut self) {
        self.notices.drain(..self.notices.len().min(1));
    }

    /// Dismisses every notice, and returns them.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices();
        std::mem::take(&mut self.notices)
    }

    /// Says whether an autosave failed. A disk that stays full is mentioned once, not after every
    /// command.
    pub(super) fn tell_of_failure(
        &mut self,
        saved: Result<(), StoreError>,
        failed_before: bool,
    ) -> bool {
        if let (Err(error), false) = (&saved, failed_before) {
            self.notify(format!("the autosave failed, but the game goes on: {error}"));
        }
        saved.is_err()
    }

    /// Saves a game, and enters it in the records. It takes on what the store knows of its other copies.
    pub(super) fn keep_game(
        &mut self,
        slot: &mut Slot,
        game: &mut Session,
    ) -> Result<(), StoreError> {
        let person = Person { roster: &self.roster, today: (self.today)() };
        self.store.keep_game(slot, game, Some(person))
    }

    /// The same for a run.
    pub(super) fn keep_run(
        &mut self,
        slot: &mut Slot,
        run: &mut Expedition,
    ) -> Result<(), StoreError> {
        self.store.keep_run(slot, run, Person { roster: &self.roster, today: (self.today)() })
    }

    /// Stars and best results, as they now are stored.
    pub fn records(&mut self) -> Records {
        self.store.records()
    }

    /// The levels for free play: the roster's, and then the player's own. It reads their files.
    pub fn levels(&mut self) -> Vec<Level> {
        let own = self.store.own_levels(&self.roster).into_iter().map(|(_, level)| level);
        self.roster.levels().into_iter().chain(own).collect()
    }

    /// The built-in packs, and then the player's own. It reads their files.
    pub fn packs(&mut self) -> Vec<Pack> {
        [Pack::built_in(), self.store.own_packs(&self.roster)].concat()
    }

    /// Where the player should put levels and packs.
    pub fn levels_folder(&self) -> String {
        self.store.levels_folder()
    }

    /// The pack that `level` was taken from, and its position there.
    pub fn pack_of(&mut self, level: &Level) -> Option<(Pack, usize)> {
        self.store.pack_of(level, &self.roster)
    }

    /// A new game of `level`, with a new seed.
    pub fn begin(&mut self, level: &Level) -> Game {
        Game::new(Session::new(level, (self.new_seed)()))
    }
}
