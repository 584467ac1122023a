//! Letting go of a game that the player no longer wants.

use super::file::on;
use super::{Slot, Store, StoreError};

impl Store {
    /// Deletes the autosave in `slot`, if there is one. The records stay as they are.
    ///
    /// # Errors
    /// The file could not be deleted.
    pub fn discard(&mut self, slot: &Slot) -> Result<(), StoreError> {
        let file = slot.path().filter(|path| self.writable && path.exists());
        file.map_or(Ok(()), |path| on(path, || Ok(std::fs::remove_file(path)?)))
    }
}
