//! The saved games: listed for a menu, looked for, and loaded.

use std::io::ErrorKind;
use std::time::Duration;

use super::order::{FINISHED, UNFINISHED};
use super::{Cause, Entry, Slot, Store, StoreError};
use crate::campaign::{self, Daily};
use crate::{Level, Loading, Roster, SaveSummary, Session};

/// An autosave as a menu shows it. [`Store::begin_loading`] opens it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    entry: Entry,
    slot: Slot,
    bytes: usize,
    summary: SaveSummary,
}

impl SavedGame {
    /// Its level, seed, turn and outcome.
    pub fn summary(&self) -> &SaveSummary {
        &self.summary
    }

    /// Where it is, to [discard](Store::discard) it.
    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub(super) fn name(&self) -> &str {
        &self.entry.name
    }

    /// The length of the save.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// When it was saved, as the time since 1970, if the storage knows.
    pub fn modified(&self) -> Option<Duration> {
        self.entry.modified
    }

    /// When it was saved, as in `2026-12-25 14:03 UTC`.
    #[doc(hidden)]
    pub fn date(&self) -> Option<String> {
        let time =
            jiff::Timestamp::from_second(self.modified()?.as_secs().try_into().ok()?).ok()?;
        let time = jiff::tz::Offset::UTC.to_datetime(time);
        Some(format!("{} {:02}:{:02} UTC", time.date(), time.hour(), time.minute()))
    }
}

impl Store {
    /// The games that can be continued, the latest first. Each is read as it is reached, and none
    /// is played.
    pub fn list_unfinished(&mut self, roster: &Roster) -> impl Iterator<Item = SavedGame> {
        let saves = self.latest_first(&[UNFINISHED]).into_iter();
        saves.filter_map(move |entry| self.skim(entry, roster))
    }

    /// The last 50 games that ended, in the same way.
    pub fn list_finished(&mut self, roster: &Roster) -> impl Iterator<Item = SavedGame> {
        let saves = self.latest_first(&[FINISHED]).into_iter();
        saves.filter_map(move |entry| self.skim(entry, roster))
    }

    /// The latest unfinished game of `level`. For a level of a pack, any lawful hand will do.
    #[doc(hidden)]
    pub fn unfinished_of(&mut self, level: &Level, roster: &Roster) -> Option<SavedGame> {
        let placed = self.pack_of(level, roster);
        self.list_unfinished(roster).find(|game| match &placed {
            Some((pack, index)) => pack.position(game.summary.level()) == Some(*index),
            None => game.summary.level().is_same_challenge(level),
        })
    }

    /// The latest unfinished game of `daily`.
    #[doc(hidden)]
    pub fn unfinished_daily(&mut self, daily: Daily, roster: &Roster) -> Option<SavedGame> {
        let own = daily.session();
        self.list_unfinished(roster).find(|SavedGame { summary, .. }| {
            summary.seed() == own.seed() && summary.level().is_same_challenge(own.level())
        })
    }

    /// Starts to load a game, as it now is.
    ///
    /// # Errors
    /// It is gone, or turns out to be damaged and is set aside.
    pub fn begin_loading(
        &mut self,
        game: &SavedGame,
        roster: &Roster,
    ) -> Result<(Slot, Loading), StoreError> {
        self.read_saved(&game.entry.name, Session::MAX_BYTES, |text| Loading::new(text, roster))
    }

    /// The games that can be continued, the latest first. Each is loaded as it is reached.
    pub fn unfinished(&mut self, roster: &Roster) -> impl Iterator<Item = (Slot, Session)> {
        let saves = self.latest_first(&[UNFINISHED]).into_iter();
        saves.filter_map(move |entry| self.load_game(&entry, roster))
    }

    /// The last 50 games that ended, the latest first. Each is loaded as it is reached.
    pub fn finished(&mut self, roster: &Roster) -> impl Iterator<Item = (Slot, Session)> {
        let saves = self.latest_first(&[FINISHED]).into_iter();
        saves.filter_map(move |entry| self.load_game(&entry, roster))
    }

    /// The game of `daily` that was left unfinished, or else a
    /// [new one](campaign::Records::new_daily_game).
    pub fn daily_game(&mut self, daily: Daily, roster: &Roster) -> (Slot, Session) {
        let begun = self.unfinished_daily(daily, roster);
        let begun = begun.and_then(|game| self.load_game(&game.entry, roster));
        begun.unwrap_or_else(|| (Slot::default(), self.records().new_daily_game(daily)))
    }

    /// The latest unfinished game of the original campaign, after its [`campaign::position`].
    pub fn campaign_game(&mut self, roster: &Roster) -> Option<(usize, Slot, Session)> {
        let placed = |game: SavedGame| Some((campaign::position(game.summary.level())?, game));
        let games: Vec<_> = self.list_unfinished(roster).filter_map(placed).collect();
        games.into_iter().find_map(|(position, game)| {
            self.load_game(&game.entry, roster).map(|(slot, session)| (position, slot, session))
        })
    }

    /// A game that has just been written.
    pub(super) fn saved_game(&self, name: String, text: &str, summary: SaveSummary) -> SavedGame {
        let (slot, modified) = (self.slot(&name, text), self.storage.now());
        SavedGame { entry: Entry { name, modified }, slot, bytes: text.len(), summary }
    }

    fn skim(&mut self, entry: Entry, roster: &Roster) -> Option<SavedGame> {
        let skim = |text: &str| SaveSummary::from_json(text, roster).map(|it| (text.len(), it));
        let (slot, (bytes, summary)) =
            self.read_saved(&entry.name, Session::MAX_BYTES, skim).ok()?;
        Some(SavedGame { entry, slot, bytes, summary })
    }

    fn load_game(&mut self, entry: &Entry, roster: &Roster) -> Option<(Slot, Session)> {
        self.read_saved(&entry.name, Session::MAX_BYTES, |text| Session::from_json(text, roster))
            .ok()
    }

    /// Reads a game's or an expedition's file, and sets it aside if it is damaged.
    pub(super) fn read_saved<T, E: Into<Cause>>(
        &mut self,
        name: &str,
        limit: usize,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<(Slot, T), StoreError> {
        let text = self.storage.read(name, limit);
        let saved =
            text.and_then(|text| Ok((self.slot(name, &text), read(&text).map_err(E::into)?)));
        // Another program shares the folder: it has other insects, or has just ended this game.
        saved.map_err(|cause| match cause.lacks_a_species() || cause.is(ErrorKind::NotFound) {
            true => self.error(name, cause),
            false => self.give_up_on(name, cause),
        })
    }
}
