//! What every screen shares, and which game a choice in a menu opens.

use super::Game;
use crate::campaign::{Daily, Expedition, Pack};
use crate::store::{SavedGame, Settings, Slot, Store, StoreError};
use crate::{Level, Loading, Roster, Session};

/// One player's saves, settings and unread notices, with the insects that they play with.
#[derive(Debug)]
pub struct Profile {
    /// The species and levels on offer.
    pub roster: Roster,
    /// Where games, records and settings are kept.
    pub store: Store,
    /// The settings in force. [`set`](Self::set) changes them for later runs too.
    pub settings: Settings,
    /// Gives the seed of a game for which the player has not chosen one.
    pub new_seed: fn() -> u64,
    /// Gives the date in UTC. Ask each time, since a program may run past midnight.
    pub today: fn() -> Daily,
    notices: Vec<String>,
}

impl Profile {
    /// The profile kept in `store`.
    pub fn new(
        roster: Roster,
        mut store: Store,
        new_seed: fn() -> u64,
        today: fn() -> Daily,
    ) -> Self {
        Self { roster, settings: store.settings(), store, new_seed, today, notices: Vec::new() }
    }

    /// The profile kept in `store`, with the system's clock and random numbers.
    #[cfg(feature = "options")]
    pub fn native(roster: Roster, store: Store) -> Self {
        Self::new(roster, store, super::options::random_seed, Daily::today)
    }

    /// Changes a setting, now and for later runs.
    pub fn set(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Err(error) = self.store.update_settings(change) {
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

    /// Saves `run`, and enters it in the records if it has ended, even if it could not be saved.
    pub(super) fn keep_expedition(
        &mut self,
        slot: &mut Slot,
        run: &Expedition,
    ) -> Result<(), StoreError> {
        let (saved, today) = (self.store.autosave_expedition(slot, run), self.today);
        match run.is_over() {
            true => saved.and(self.store.update_records(|it| it.enter_expedition(run, today()))),
            false => saved,
        }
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

    /// The pack that `level` was taken from, and its position there.
    pub fn pack_of(&mut self, level: &Level) -> Option<(Pack, usize)> {
        self.store.pack_of(level, &self.roster)
    }

    /// A new game of `level`, with a new seed.
    pub fn begin(&mut self, level: &Level) -> Game {
        Game::new(Session::new(level, (self.new_seed)()))
    }

    /// Starts to load a saved game, or gives a notice of why it cannot be read.
    pub fn begin_loading(&mut self, saved: &SavedGame) -> Option<(Slot, Loading)> {
        let error = match self.store.begin_loading(saved, &self.roster) {
            Ok(begun) => return Some(begun),
            Err(error) => error.to_string(),
        };
        // The store tells of a damaged file itself, and says where it has put it.
        if !self.notices().iter().any(|notice| notice.starts_with(&error)) {
            self.notify(error);
        }
        None
    }

    /// Goes on with a saved game.
    pub fn resume(&mut self, slot: Slot, session: Session) -> Game {
        if let Some(notice) = session.divergence_notice() {
            self.notify(notice);
        }
        Game::resumed(slot, session)
    }

    /// The game of `level` that was left unfinished.
    pub(super) fn unfinished_game(&mut self, level: &Level) -> Option<Game> {
        let saved = self.store.unfinished_of(level, &self.roster)?;
        let (slot, loading) = self.begin_loading(&saved)?;
        Some(self.resume(slot, loading.finish()))
    }

    /// The game of `daily` that was left unfinished, or else a new one.
    pub fn daily_game(&mut self, daily: Daily) -> Game {
        let (slot, session) = self.store.daily_game(daily, &self.roster);
        self.resume(slot, session)
    }
}
