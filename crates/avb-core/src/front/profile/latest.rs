//! The games that a command looks back on when it is given no file.

use std::path::PathBuf;

use super::Profile;
use crate::Loading;
use crate::campaign::Expedition;
use crate::store::{Slot, StoreError};

impl Profile {
    /// Starts to load the game that ended last, if one has. The path is that of its file.
    pub fn last_finished(&mut self) -> Option<Result<(PathBuf, Loading), StoreError>> {
        let latest = self.store.list_finished(&self.roster).next()?;
        Some(self.store.begin_loading(&latest, &self.roster).map(with_path))
    }

    /// The run that was played last, over or not, after the path of its file.
    pub fn last_run(&mut self) -> Option<(PathBuf, Expedition)> {
        self.store.latest_expedition(&self.roster).map(with_path)
    }
}

fn with_path<T>((slot, content): (Slot, T)) -> (PathBuf, T) {
    (slot.path().map(PathBuf::from).unwrap_or_default(), content)
}
