//! A program's hold on the file of the game that it is playing.

use std::ffi::OsString;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::stamp::Stamp;
use crate::Session;
use crate::store::{Store, StoreError};

/// Where one game is autosaved. A new game takes `Slot::default()`, which has no file yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    seen: Option<SeenFile>,
    /// A new game has none until it is first saved.
    pub(super) attempt: Option<u32>,
}

/// A file as this program last saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct SeenFile {
    name: String,
    location: OsString,
    /// Dates are too coarse to show that another program has just written.
    hash: u64,
}

impl Slot {
    /// For a game that was read from elsewhere, and that the store may have a copy of.
    pub(crate) fn of_copy(attempt: u32) -> Self {
        Self { seen: None, attempt: Some(attempt) }
    }

    /// Whether the game has been saved.
    pub fn is_saved(&self) -> bool {
        self.seen.is_some()
    }

    /// The file, once the game has been saved.
    #[cfg(feature = "store")]
    pub fn path(&self) -> Option<&std::path::Path> {
        self.seen.as_ref().map(|seen| seen.location.as_ref())
    }

    pub(crate) fn name(&self) -> Option<&str> {
        Some(&self.seen.as_ref()?.name)
    }
}

fn hash(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(text)
}

impl Store {
    /// Deletes the autosave in `slot`, unless the other program has played on in it. The records
    /// stay as they are.
    ///
    /// # Errors
    /// The file could not be deleted.
    pub fn discard(&mut self, slot: &Slot) -> Result<(), StoreError> {
        self.change_own_file(slot, |store, name, _| store.remove(name))
    }

    /// Notes that the player has started the game in `slot` again, so that no menu leads back to it.
    pub(crate) fn mark_restarted(&mut self, slot: &Slot) -> Result<(), StoreError> {
        self.change_own_file(slot, |store, name, text| {
            let stamp = Stamp::of(text).or_dated(store.storage.now());
            store.restamp(name, &Stamp { restarted: true, ..stamp })
        })
    }

    fn change_own_file(
        &mut self,
        slot: &Slot,
        change: impl FnOnce(&Self, &str, &str) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        if !slot.is_saved() {
            return Ok(());
        }
        self.change(|store| match store.own_file(slot) {
            Some((name, text)) => change(store, &name, &text),
            None => Ok(()),
        })
    }

    pub(super) fn slot(&self, name: &str, text: &str, attempt: u32) -> Slot {
        let seen =
            SeenFile { name: name.into(), location: self.storage.locate(name), hash: hash(text) };
        Slot { seen: Some(seen), attempt: Some(attempt) }
    }

    /// The name and the text of the file of `slot`, unless the other program has played on in it.
    pub(super) fn own_file(&self, slot: &Slot) -> Option<(String, String)> {
        let seen = slot.seen.as_ref()?;
        let text = self.storage.read(&seen.name, Session::MAX_BYTES).ok()?;
        (hash(&text) == seen.hash).then(|| (seen.name.clone(), text))
    }
}
