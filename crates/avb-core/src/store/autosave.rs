//! One file for each game, so that a new game never destroys an unfinished one.

use std::ffi::OsString;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::ErrorKind;

use super::order::{FINISHED, UNFINISHED};
use super::{Cause, Store, StoreError};
use crate::campaign::Daily;
use crate::{Level, Session};

const FINISHED_KEPT: usize = 50;

/// Where one game is autosaved. A new game takes `Slot::default()`, which has no file yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slot(Option<Seen>);

/// A file as this program last saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Seen {
    name: String,
    location: OsString,
    /// Dates are too coarse to show that another program has just written.
    hash: u64,
}

impl Slot {
    /// Whether the game has been saved.
    pub fn is_saved(&self) -> bool {
        self.0.is_some()
    }

    /// The file, once the game has been saved.
    #[cfg(feature = "store")]
    pub fn path(&self) -> Option<&std::path::Path> {
        self.0.as_ref().map(|seen| seen.location.as_ref())
    }
}

fn hash(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(text)
}

/// What the name of a game's file begins with.
pub(super) fn stem(level: &Level, seed: u64) -> String {
    format!("{}_{seed}", String::from_iter(level.slug().chars().take(32)))
}

/// A save that is too long to load is not worth writing.
pub(super) fn save_text(session: &Session) -> Result<String, Cause> {
    session.to_loadable_json().ok_or(Cause::TooLarge(Session::MAX_BYTES))
}

impl Store {
    /// Saves `session` in `slot`, and enters it in the records if it has ended. Call it after each
    /// command, and on leaving. A game in which nothing has been done is not saved.
    ///
    /// # Errors
    /// A file could not be written. The previous save is still whole, and the game can go on.
    pub fn autosave(&mut self, slot: &mut Slot, session: &Session) -> Result<(), StoreError> {
        if !slot.is_saved() && !session.can_undo() {
            return Ok(());
        }
        let ended = session.board().outcome().is_some();
        let folder = if ended { FINISHED } else { UNFINISHED };
        let saved = self.change(|store| store.save_game(folder, slot, session));
        if ended {
            // A win counts even if its save could not be written.
            return saved.and(self.update_records(|records| records.enter(session)));
        }
        if Daily::of(session).is_some() {
            // This only marks it as tried, and the next command does so again.
            self.update_records(|records| records.enter(session)).ok();
        }
        saved
    }

    /// Deletes the autosave in `slot`, unless the other program has played on in it. The records
    /// stay as they are.
    ///
    /// # Errors
    /// The file could not be deleted.
    pub fn discard(&mut self, slot: &Slot) -> Result<(), StoreError> {
        if !slot.is_saved() {
            return Ok(());
        }
        self.change(|store| store.own_file(slot).map_or(Ok(()), |name| store.remove(&name)))
    }

    pub(super) fn slot(&self, name: &str, text: &str) -> Slot {
        Slot(Some(Seen {
            name: name.into(),
            location: self.storage.locate(name),
            hash: hash(text),
        }))
    }

    /// The file of `slot`, unless the other program has played on in it.
    fn own_file(&self, slot: &Slot) -> Option<String> {
        let seen = slot.0.as_ref()?;
        let text = self.storage.read(&seen.name, Session::MAX_BYTES).ok()?;
        (hash(&text) == seen.hash).then(|| seen.name.clone())
    }

    fn save_game(
        &self,
        folder: &str,
        slot: &mut Slot,
        session: &Session,
    ) -> Result<(), StoreError> {
        let text = save_text(session).map_err(|cause| self.error(folder, cause))?;
        let name = self.save_in(folder, slot, &stem(session.level(), session.seed()), &text)?;
        let is_save = |text: &str| Session::check_header(text).is_ok();
        if folder == FINISHED { self.prune(folder, &name, FINISHED_KEPT, is_save) } else { Ok(()) }
    }

    /// Writes `text` to the file of `slot`, or to a new one that is named after `stem` and that
    /// takes its place. Returns the file's name.
    pub(super) fn save_in(
        &self,
        folder: &str,
        slot: &mut Slot,
        stem: &str,
        text: &str,
    ) -> Result<String, StoreError> {
        // If the other program has played on in this file, it keeps it, and this game gets another.
        let own = self.own_file(slot);
        let name = match &own {
            Some(name) if name.split('/').next() == Some(folder) => {
                self.storage.write(name, text).map(|()| name.clone())
            }
            _ => self.create(folder, stem, text),
        };
        let name = name.map_err(|cause| self.error(folder, cause))?;
        *slot = self.slot(&name, text);
        let moved = own.filter(|own| *own != name).map_or(Ok(()), |own| self.remove(&own));
        self.put_first(&name);
        moved.map(|()| name)
    }

    /// Writes a new file, and never over another.
    fn create(&self, folder: &str, stem: &str, text: &str) -> Result<String, Cause> {
        let mut attempt = 1;
        loop {
            let name = format!("{folder}/{stem}_{attempt}.json");
            match self.storage.create(&name, text) {
                Err(cause) if cause.is(ErrorKind::AlreadyExists) => attempt += 1,
                created => return created.map(|()| name),
            }
        }
    }

    /// Deletes all but the latest `kept` files of `folder`, but only those that this release could
    /// have written.
    pub(super) fn prune(
        &self,
        folder: &str,
        latest: &str,
        kept: usize,
        is_ours: fn(&str) -> bool,
    ) -> Result<(), StoreError> {
        let is_ours = |name: &String| {
            self.storage.read(name, Session::MAX_BYTES).is_ok_and(|it| is_ours(&it))
        };
        let names = self.latest_first(&[folder]).into_iter().map(|save| save.name);
        let outdated = names.filter(|name| name != latest).skip(kept - 1);
        outdated.filter(is_ours).try_for_each(|name| self.remove(&name))
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.storage.remove(name).map_err(|cause| self.error(name, cause))
    }
}
