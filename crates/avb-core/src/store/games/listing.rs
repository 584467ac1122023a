//! The saved games: listed for a menu, looked for, and loaded.

use std::io::ErrorKind;
use std::time::Duration;

use super::Slot;
use super::order::{FOLDERS, Folders, folder_of};
use super::stamp::Stamp;
use crate::campaign::{self, Daily, Expedition};
use crate::store::{Cause, Entry, Store, StoreError};
use crate::{Loading, Roster, SaveSummary, Session};

/// An autosave as a menu shows it. [`Store::begin_loading`] opens it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    slot: Slot,
    played_at: Option<Duration>,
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

    /// When it was last played, as the time since 1970, if that is known.
    pub fn modified(&self) -> Option<Duration> {
        self.played_at
    }

    pub(crate) fn is_of(&self, daily: &Session) -> bool {
        self.summary.seed() == daily.seed() && self.summary.level().is_same_challenge(daily.level())
    }
}

/// A game or a run that is in the store.
#[derive(Clone, Debug)]
pub(crate) struct Filed {
    pub slot: Slot,
    pub content: Content,
    /// When it was last played, as the time since 1970.
    pub played_at: Option<Duration>,
    pub bytes: usize,
    /// Whether the player has left it to start the same game again.
    pub is_restarted: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Game(SaveSummary),
    Run(Box<Expedition>),
}

impl Filed {
    pub fn has_ended(&self) -> bool {
        match &self.content {
            Content::Game(game) => game.outcome().is_some(),
            Content::Run(run) => run.is_over(),
        }
    }

    pub fn into_run(self) -> Option<(Slot, Expedition)> {
        let Content::Run(run) = self.content else { return None };
        Some((self.slot, *run))
    }

    pub fn into_game(self) -> Option<SavedGame> {
        let Content::Game(summary) = self.content else { return None };
        Some(SavedGame { slot: self.slot, played_at: self.played_at, summary })
    }
}

impl Store {
    /// The games that can be continued, the latest first. Each is read as it is reached, and none
    /// is played.
    pub fn list_unfinished(&mut self, roster: &Roster) -> impl Iterator<Item = SavedGame> {
        let filed = self.filed_in(&[Folders::GAMES.unfinished], roster);
        filed.filter(|game| !game.has_ended()).filter_map(Filed::into_game)
    }

    /// The last 50 games that ended, in the same way.
    pub fn list_finished(&mut self, roster: &Roster) -> impl Iterator<Item = SavedGame> {
        let filed = self.filed_in(&Folders::GAMES.both(), roster);
        filed.filter(Filed::has_ended).filter_map(Filed::into_game)
    }

    /// The games and runs that have `ended`, or else those that have not, in the same way.
    pub(crate) fn all_filed(
        &mut self,
        ended: bool,
        roster: &Roster,
    ) -> impl Iterator<Item = Filed> {
        let unfinished = [Folders::GAMES.unfinished, Folders::RUNS.unfinished];
        let folders = if ended { FOLDERS } else { &unfinished };
        self.filed_in(folders, roster).filter(move |filed| filed.has_ended() == ended)
    }

    /// The unfinished games that a menu may lead back to: all but those that were started again.
    pub(crate) fn under_way(&mut self, roster: &Roster) -> impl Iterator<Item = SavedGame> {
        self.filed_under_way(roster).filter_map(Filed::into_game)
    }

    pub(crate) fn filed_under_way(&mut self, roster: &Roster) -> impl Iterator<Item = Filed> {
        let filed = self.filed_in(&[Folders::GAMES.unfinished], roster);
        filed.filter(|game| !game.has_ended() && !game.is_restarted)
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
        let name = game.slot.name().unwrap_or_default();
        let read = self.read_saved(name, Session::MAX_BYTES, |text| Loading::new(text, roster));
        read.map(|(slot, _, loading)| (slot, loading))
    }

    /// The games that can be continued, the latest first. Each is loaded as it is reached.
    pub fn unfinished(&mut self, roster: &Roster) -> impl Iterator<Item = (Slot, Session)> {
        let games = Vec::from_iter(self.list_unfinished(roster));
        games.into_iter().filter_map(move |game| self.load_game(&game, roster))
    }

    /// The last 50 games that ended, the latest first. Each is loaded as it is reached.
    pub fn finished(&mut self, roster: &Roster) -> impl Iterator<Item = (Slot, Session)> {
        let games = Vec::from_iter(self.list_finished(roster));
        games.into_iter().filter_map(move |game| self.load_game(&game, roster))
    }

    /// The game of `daily` that was left unfinished, or else a
    /// [new one](campaign::Records::new_daily_game).
    pub fn daily_game(&mut self, daily: Daily, roster: &Roster) -> (Slot, Session) {
        let own = daily.session();
        let begun = self.under_way(roster).find(|game| game.is_of(&own));
        let begun = begun.and_then(|game| self.load_game(&game, roster));
        begun.unwrap_or_else(|| (Slot::default(), self.records().new_daily_game(daily)))
    }

    /// The latest unfinished game of the original campaign, after its [`campaign::position`].
    pub fn campaign_game(&mut self, roster: &Roster) -> Option<(usize, Slot, Session)> {
        let placed = |game: SavedGame| Some((campaign::position(game.summary.level())?, game));
        let games: Vec<_> = self.under_way(roster).filter_map(placed).collect();
        games.into_iter().find_map(|(position, game)| {
            self.load_game(&game, roster).map(|(slot, session)| (position, slot, session))
        })
    }

    /// The last part of the name of the file in `slot`, and its text to take elsewhere.
    pub(crate) fn file_of(&self, slot: &Slot) -> Result<(String, String), StoreError> {
        let name = slot.name().unwrap_or_default();
        let text = self.dated_text(&self.entry(name))?;
        Ok((name.rsplit('/').next().unwrap_or(name).to_owned(), text))
    }

    /// The text of `file`, which says when it was last played even once it has left this store.
    pub(super) fn dated_text(&self, file: &Entry) -> Result<String, StoreError> {
        let text = self.storage.read(&file.name, Session::MAX_BYTES);
        let text = text.map_err(|cause| self.error(&file.name, cause))?;
        let Some(stage) = super::stage::Stage::read(&text, file.modified) else { return Ok(text) };
        Ok(Stamp { imported: false, ..stage.stamp }.onto(&text).unwrap_or(text))
    }

    fn entry(&self, name: &str) -> Entry {
        let listed = self.storage.list(folder_of(name)).into_iter().find(|file| file.name == name);
        listed.unwrap_or_else(|| Entry { name: name.to_owned(), modified: None })
    }

    pub(crate) fn filed_as(&mut self, name: &str, roster: &Roster) -> Option<Filed> {
        self.filed(self.entry(name), roster)
    }

    /// Those in `folders` that `roster` can play, the latest first. Each is read as it is reached.
    pub(super) fn filed_in<'a, 'b>(
        &'a mut self,
        folders: &[&str],
        roster: &'b Roster,
    ) -> impl Iterator<Item = Filed> + use<'a, 'b> {
        self.settle_once(roster);
        self.latest_first(folders).into_iter().filter_map(move |entry| self.filed(entry, roster))
    }

    fn filed(&mut self, Entry { name, modified }: Entry, roster: &Roster) -> Option<Filed> {
        let is_run = Folders::RUNS.both().contains(&folder_of(&name));
        let limit = if is_run { Expedition::MAX_BYTES } else { Session::MAX_BYTES };
        let read = |text: &str| -> Result<_, Cause> {
            Ok(match is_run {
                true => (text.len(), Content::Run(Box::new(Expedition::from_json(text, roster)?))),
                false => (text.len(), Content::Game(SaveSummary::from_json(text, roster)?)),
            })
        };
        let (slot, stamp, (bytes, content)) = self.read_saved(&name, limit, read).ok()?;
        let Stamp { played_at, restarted, .. } = stamp.or_dated(modified);
        let played_at = played_at.map(Duration::from_millis);
        Some(Filed { slot, content, played_at, bytes, is_restarted: restarted })
    }

    fn load_game(&mut self, game: &SavedGame, roster: &Roster) -> Option<(Slot, Session)> {
        self.begin_loading(game, roster).ok().map(|(slot, loading)| (slot, loading.finish()))
    }

    /// Reads a game's or an expedition's file, and sets it aside if it is damaged.
    fn read_saved<T, E: Into<Cause>>(
        &mut self,
        name: &str,
        limit: usize,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<(Slot, Stamp, T), StoreError> {
        let saved = self.storage.read(name, limit).and_then(|text| {
            let (content, stamp) = (read(&text).map_err(E::into)?, Stamp::of(&text));
            Ok((self.slot(name, &text, stamp.attempt), stamp, content))
        });
        // Another program shares the folder: it has other insects, or has just ended this game.
        saved.map_err(|cause| match cause.lacks_a_species() || cause.is(ErrorKind::NotFound) {
            true => self.error(name, cause),
            false => self.give_up_on(name, cause),
        })
    }
}
