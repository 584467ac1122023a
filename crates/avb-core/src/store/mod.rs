//! Saves, settings and records, on any [`Storage`]. Files need the `store` feature, and nothing
//! else in this crate touches one.
//!
//! ```text
//! unfinished/   one autosave for each game that was left
//! finished/     the latest games that ended, to replay and review
//! expeditions/  one file for each expedition that was left
//! expeditions-ended/
//! levels/       the player's own level files, and folders of them
//! drafts/       one file for each level that is being made
//! order.json  packs.json  pruned.json  records.json  settings.json
//! ```

mod archive;
#[cfg(feature = "store")]
mod disk;
mod document;
mod drafts;
mod error;
mod games;
mod library;
mod memory;
mod settings;
mod storage;
mod transfer;
mod works;

use std::collections::BTreeSet;
use std::sync::Arc;

#[cfg(feature = "store")]
pub use disk::{
    FileStorage, begin_reading_save, read_expedition, read_level, read_pack, read_save,
    write_expedition, write_save,
};
#[cfg(feature = "store")]
#[doc(hidden)]
pub use disk::{read_file, write_file, write_progress};
#[doc(hidden)]
pub use drafts::DraftId;
pub(crate) use drafts::{DraftFile, Kept, StoredDraft};
pub use error::{Cause, StoreError};
pub(crate) use games::{Branch, Content, Decision, Filed, Person};
pub use games::{SavedGame, Slot};
pub use memory::MemoryStorage;
pub use settings::Settings;
pub use storage::{Entry, Storage};
#[doc(hidden)]
pub use transfer::Account;

use crate::text::printable;

/// What a player keeps between games. Both programs share it, and so do its clones.
///
/// Reading never fails: a damaged file is set aside and the defaults are used. Show the player
/// what [`take_notices`](Self::take_notices) returns.
///
/// ```
/// use avb_core::store::{MemoryStorage, Store};
///
/// let mut store = Store::new(MemoryStorage::default());
/// store.update_settings(|settings| settings.muted = true)?;
/// assert!(store.settings().muted);
/// # Ok::<(), avb_core::store::StoreError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Store {
    storage: Arc<dyn Storage>,
    writable: bool,
    /// Whether it holds the storage's lock.
    is_changing: bool,
    /// Whether it has looked for what an earlier program left undone.
    is_settled: bool,
    notices: Vec<String>,
    /// Every notice so far, taken or not.
    told: BTreeSet<String>,
}

impl Store {
    /// A store on `storage`.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Arc::new(storage),
            writable: true,
            is_changing: false,
            is_settled: false,
            notices: Vec::new(),
            told: BTreeSet::new(),
        }
    }

    /// This store, but it changes no file: every write succeeds and does nothing.
    #[must_use]
    pub fn read_only(self) -> Self {
        Self { writable: false, ..self }
    }

    /// What the player should be told about files that could not be used. Each is given once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Makes a change while no other program does, or not at all if the store is read-only.
    fn change(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        if self.is_changing {
            return change(self);
        }
        let (mut change, mut result) = (Some(change), Ok(()));
        if self.writable {
            Arc::clone(&self.storage).exclusively(&mut || {
                self.is_changing = true;
                result = change.take().map_or(Ok(()), |change| change(self));
                self.is_changing = false;
            });
        }
        result
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.storage.write(name, text).map_err(|cause| self.error(name, cause))
    }

    fn create(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.storage.create(name, text).map_err(|cause| self.error(name, cause))
    }

    /// A name in `folder` that no file has.
    fn free_name(&self, folder: &str, stem: &str) -> String {
        let mut names = (1..).map(|number| format!("{folder}/{stem}_{number}.json"));
        names.find(|name| !self.storage.exists(name)).unwrap_or_default()
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.storage.remove(name).map_err(|cause| self.error(name, cause))
    }

    fn error(&self, name: &str, cause: impl Into<Cause>) -> StoreError {
        StoreError::new(self.storage.locate(name), cause)
    }

    /// Notes that a file could not be used, and moves it out of the way if it is damaged. One that
    /// a newer release or another roster could read stays where it is.
    fn give_up_on(&mut self, name: &str, cause: Cause) -> StoreError {
        let aside = (self.writable && cause.is_damage()).then(|| self.set_aside(name));
        let error = self.error(name, cause);
        let notice = match aside.flatten() {
            Some(name) => format!("{error}. It was set aside as {name}"),
            None => error.to_string(),
        };
        self.tell(notice);
        error
    }

    fn tell(&mut self, notice: String) {
        if self.told.insert(notice.clone()) {
            self.notices.push(notice);
        }
    }

    /// Gives a file a name that is not taken, and returns that name.
    fn set_aside(&self, name: &str) -> Option<String> {
        let mut names = (1..).map(|count| format!("{name}.damaged-{count}"));
        let aside = names.find(|name| !self.storage.exists(name))?;
        self.storage.rename(name, &aside).ok()?;
        aside.rsplit('/').next().map(printable)
    }
}
