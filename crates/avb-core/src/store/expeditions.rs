//! One file for each expedition, so that a new run never destroys an unfinished one.

use super::order::{ENDED_RUNS, RUNS};
use super::{Cause, Slot, Store, StoreError};
use crate::Roster;
use crate::campaign::Expedition;

const ENDED_KEPT: usize = 10;

/// The folder of a run's file, and what its name begins with.
pub(super) fn place_of(run: &Expedition) -> (&'static str, String) {
    (if run.is_over() { ENDED_RUNS } else { RUNS }, format!("{}_{}", run.seed(), run.rank()))
}

impl Store {
    /// Saves `run` in `slot`. Call it after each action.
    ///
    /// # Errors
    /// A file could not be written. The previous one is still whole, and the run can go on.
    pub fn autosave_expedition(
        &mut self,
        slot: &mut Slot,
        run: &Expedition,
    ) -> Result<(), StoreError> {
        let (folder, stem) = place_of(run);
        self.change(|store| {
            let text = run.to_json();
            if text.len() > Expedition::MAX_BYTES {
                return Err(store.error(folder, Cause::TooLarge(Expedition::MAX_BYTES)));
            }
            let name = store.save_in(folder, slot, &stem, &text)?;
            let is_run = |text: &str| Expedition::checked_json(text).is_ok();
            if run.is_over() { store.prune(folder, &name, ENDED_KEPT, is_run) } else { Ok(()) }
        })
    }

    /// The expeditions that can be continued, the latest first. Each is loaded as it is reached.
    pub fn unfinished_expeditions(
        &mut self,
        roster: &Roster,
    ) -> impl Iterator<Item = (Slot, Expedition)> {
        let files = self.latest_first(&[RUNS]).into_iter();
        files.filter_map(move |entry| self.load_expedition(&entry.name, roster))
    }

    /// The last ten that ended, in the same way.
    pub fn finished_expeditions(
        &mut self,
        roster: &Roster,
    ) -> impl Iterator<Item = (Slot, Expedition)> {
        let files = self.latest_first(&[ENDED_RUNS]).into_iter();
        files.filter_map(move |entry| self.load_expedition(&entry.name, roster))
    }

    /// The one that was last played, whether or not it has ended.
    #[doc(hidden)]
    pub fn latest_expedition(&mut self, roster: &Roster) -> Option<(Slot, Expedition)> {
        let latest = self.latest_first(&[RUNS, ENDED_RUNS]).into_iter().next()?;
        self.load_expedition(&latest.name, roster)
    }

    fn load_expedition(&mut self, name: &str, roster: &Roster) -> Option<(Slot, Expedition)> {
        self.read_saved(name, Expedition::MAX_BYTES, |text| Expedition::from_json(text, roster))
            .ok()
    }
}
