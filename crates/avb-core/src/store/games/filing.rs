//! Completing whatever was cut short, and whatever an earlier release left double.

use std::collections::BTreeMap;

use super::autosave::{Person, Played};
use super::order::{FOLDERS, Folders, folder_of};
use super::stage::{Stage, Stored};
use super::stamp::Stamp;
use crate::campaign::{Daily, Expedition};
use crate::store::{Cause, Store, StoreError};
use crate::{Roster, Session};

impl Store {
    /// Enters in the records each game that has ended without that, and leaves one file for each
    /// game. Whatever cannot be done now is tried again at the next start.
    pub(crate) fn settle(&mut self, roster: &Roster, today: Option<Daily>) {
        self.is_settled = true;
        self.follow_packs();
        let stored = if self.writable { self.stored_in(FOLDERS) } else { return };
        if !stored.iter().any(is_unrecorded) && self.outdated(&stored).is_empty() {
            return;
        }
        let settled = self.change(|store| {
            for ended in store.stored_in(FOLDERS).into_iter().filter(is_unrecorded) {
                let today = ended.stage.stamp.day().or(today);
                if store.enter(&ended, roster, today).is_ok() {
                    store.file_away(&ended.name, &ended.stage);
                }
            }
            store.merge_copies()
        });
        settled.ok();
    }

    /// Settles the store, unless this program has done so.
    pub(in crate::store) fn settle_once(&mut self, roster: &Roster) {
        if !self.is_settled {
            self.settle(roster, None);
        }
    }

    fn enter(&mut self, ended: &Stored, roster: &Roster, day: Option<Daily>) -> Result<(), Cause> {
        let text = self.storage.read(&ended.name, Session::MAX_BYTES)?;
        let person = day.map(|today| Person { roster, today });
        let entered = match ended.stage.folders {
            Folders::RUNS => Expedition::from_json(&text, roster)?.enter(self, person),
            _ => Session::from_json(&text, roster)?.enter(self, person),
        };
        entered.map_err(StoreError::into_cause)
    }

    /// Gives the games of each pack in a folder of `moves` to the folder that it maps to.
    pub(in crate::store) fn move_games(
        &self,
        moves: &BTreeMap<String, String>,
    ) -> Result<(), StoreError> {
        for Stored { name, stage } in self.stored_in(&Folders::GAMES.both()) {
            if let Some(folder) = stage.stamp.pack.as_ref().and_then(|folder| moves.get(folder)) {
                self.restamp(&name, &Stamp { pack: Some(folder.clone()), ..stage.stamp })?;
            }
        }
        Ok(())
    }

    /// Moves a game whose record is written to those that have ended. Returns where it is.
    pub(super) fn file_away(&mut self, name: &str, stage: &Stage) -> String {
        let moved = self.move_to(stage.folders.ended, name, &stage.course.stem);
        // The game and its record are safe either way, and the next start or ending tries again.
        self.prune(stage.folders).ok();
        moved.unwrap_or_else(|_| name.to_owned())
    }
}

pub(super) fn is_unrecorded(Stored { name, stage }: &Stored) -> bool {
    stage.course.has_ended && folder_of(name) == stage.folders.unfinished
}
