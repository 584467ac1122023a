//! Copies of one game that meet in one store: the later stays.

use std::time::Duration;

use super::filing::is_unrecorded;
use super::order::{FOLDERS, Folders};
use super::stage::{Stage, Stored};
use super::stamp::{Stamp, millis};
use crate::store::{Cause, Store, StoreError};
use crate::{SaveError, Session};

/// Clocks in other time zones may be set this far apart. A date further ahead is wrong.
const CLOCKS_DIFFER_BY: Duration = Duration::from_secs(24 * 60 * 60);

/// What an import made of one game or run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::store) enum Merged {
    New,
    /// It has taken the place of an earlier stage.
    Later,
    /// It stands beside a copy that went another way.
    Branched,
    /// The store has it, or a later stage of it.
    Known,
}

/// The games of a store while others are added to them, the latest first.
pub(in crate::store) struct Inventory(Vec<Stored>);

impl Store {
    pub(in crate::store) fn inventory(&self) -> Inventory {
        Inventory(self.stored_in(FOLDERS))
    }

    /// The texts of all the games and runs, the oldest first, each with when it was last played.
    pub(in crate::store) fn game_texts(&mut self) -> Vec<String> {
        let mut texts = Vec::new();
        for file in self.latest_first(FOLDERS).iter().rev() {
            match self.dated_text(file) {
                Ok(text) => texts.push(text),
                Err(error) => self.tell(format!("a game was left out: {error}")),
            }
        }
        texts
    }

    /// Adds a game or a run from elsewhere. `move_pack` may change its pack's folder. Returns what became of it,
    /// and the file that now holds it, unless it has ended and been pruned.
    pub(in crate::store) fn add_game(
        &mut self,
        text: &str,
        Inventory(inventory): &mut Inventory,
        comes_with_records: bool,
        move_pack: impl FnOnce(&mut Option<String>),
    ) -> Result<(Merged, Option<String>), StoreError> {
        let unreadable = || self.error(FOLDERS[0], SaveError::NotASave);
        let mut stage = Stage::read(text, None).ok_or_else(unreadable)?;
        move_pack(&mut stage.stamp.pack);
        if let Some(holder) = inventory.iter().find(|own| own.stage.covers(&stage)) {
            let name = holder.name.clone();
            self.hand_on(&stage, inventory)?;
            let later = inventory.iter_mut().filter(|own| own.stage.course.includes(&stage.course));
            later.for_each(|own| own.stage.stamp.inherit(&stage.stamp));
            return Ok((Merged::Known, Some(name)));
        } else if self.pruned().outdates(&stage) {
            return Ok((Merged::Known, None));
        }

        let is_earlier = |own: &Stored| stage.course.includes(&own.stage.course);
        let earlier = Vec::from_iter(inventory.iter().filter(|own| is_earlier(own)).cloned());
        let place = self.place_for(&stage, inventory);
        let place = inventory.iter().position(is_earlier).map_or(place, |own| own.min(place));
        let merged =
            match inventory.iter().any(|own| own.stage.course.is_the_game_of(&stage.course)) {
                _ if !earlier.is_empty() => Merged::Later,
                true => Merged::Branched,
                false => Merged::New,
            };
        stage.stamp.imported = earlier.iter().all(|own| own.stage.stamp.imported);
        earlier.iter().for_each(|own| stage.stamp.inherit(&own.stage.stamp));

        // A run that comes alone earns its record, and a friend's game earns no stars.
        let is_recorded = comes_with_records || stage.folders != Folders::RUNS;
        let Folders { unfinished, ended, .. } = stage.folders;
        let folder = if stage.course.has_ended && is_recorded { ended } else { unfinished };
        let name = self.free_name(folder, &stage.course.stem);
        // Its place comes first: a file that has none would pass for the latest.
        self.put_after(&name, place.checked_sub(1).map(|before| &*inventory[before].name))?;
        let written = stage.stamp.onto(text).and_then(|text| self.storage.create(&name, &text));
        written.map_err(|cause| self.error(folder, cause))?;
        inventory.insert(place, Stored { name: name.clone(), stage });
        // The game is safe, and the next start removes what this cannot.
        let gone =
            earlier.iter().filter(|own| !is_unrecorded(own) && self.remove(&own.name).is_ok());
        for gone in Vec::from_iter(gone) {
            inventory.retain(|own| own.name != gone.name);
        }
        Ok((merged, Some(name)))
    }

    /// Just after the last game that was played later. One with no date that can be true comes last.
    fn place_for(&self, stage: &Stage, inventory: &[Stored]) -> usize {
        let latest = self.storage.now().map_or(u64::MAX, |now| millis(now + CLOCKS_DIFFER_BY));
        let date = |stage: &Stage| stage.stamp.played_at.filter(|&date| date <= latest);
        inventory.iter().rposition(|own| date(&own.stage) >= date(stage)).map_or(0, |last| last + 1)
    }

    /// Those of `stored` that a later stage has replaced.
    pub(super) fn outdated(&mut self, stored: &[Stored]) -> Vec<Stored> {
        let pruned = self.pruned();
        let is_outdated = |&(at, own): &(usize, &Stored)| {
            // Of two that are alike, the first stays.
            let replaces = |(other_at, other): (usize, &Stored)| {
                other.stage.covers(&own.stage) && (other_at < at || !own.stage.covers(&other.stage))
            };
            stored.iter().enumerate().any(replaces) || pruned.outdates(&own.stage)
        };
        let outdated = stored.iter().enumerate().filter(is_outdated).map(|(_, own)| own.clone());
        outdated.filter(|own| !is_unrecorded(own)).collect()
    }

    /// Deletes each file that a later stage has replaced.
    pub(in crate::store) fn merge_copies(&mut self) -> Result<(), StoreError> {
        for outdated in self.outdated(&self.stored_in(FOLDERS)) {
            let mut others = self.stored_in(&outdated.stage.folders.both());
            others.retain(|other| other.name != outdated.name);
            self.hand_on(&outdated.stage, &others)?;
            self.remove(&outdated.name)?;
        }
        Ok(())
    }

    /// Gives what must outlast `earlier` to each of `stored` that is a later stage of it.
    pub(super) fn hand_on(&self, earlier: &Stage, stored: &[Stored]) -> Result<(), StoreError> {
        for later in stored.iter().filter(|own| own.stage.course.includes(&earlier.course)) {
            let mut stamp = later.stage.stamp.clone();
            stamp.inherit(&earlier.stamp);
            if stamp != later.stage.stamp {
                self.restamp(&later.name, &stamp)?;
            }
        }
        Ok(())
    }

    pub(super) fn restamp(&self, name: &str, stamp: &Stamp) -> Result<(), StoreError> {
        let text = self.storage.read(name, Session::MAX_BYTES).and_then(|text| stamp.onto(&text));
        self.write(name, &text.map_err(|cause: Cause| self.error(name, cause))?)
    }
}
