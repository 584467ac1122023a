//! One file for each expedition, so that a new run never destroys an unfinished one.

use super::autosave::{Person, Played};
use super::order::Folders;
use super::stamp::Stamp;
use super::{Filed, Slot};
use crate::campaign::Expedition;
use crate::store::{Cause, Store, StoreError};
use crate::{Roster, Session};

impl Played for Expedition {
    const FOLDERS: Folders = Folders::RUNS;

    fn text(&self) -> Result<String, Cause> {
        // The stamp is still to come.
        const ROOM: usize = 1 << 10;
        let text = Some(self.to_json()).filter(|text| text.len() + ROOM <= Self::MAX_BYTES);
        text.ok_or(Cause::TooLarge(Self::MAX_BYTES))
    }

    /// A run is saved as it begins, so a second one has always been seen to be a retry.
    fn is_a_first_try(&self) -> bool {
        false
    }

    fn take_stamp(&mut self, stamp: &Stamp) {
        self.mark(stamp.attempt, stamp.assisted, stamp.retry);
    }

    fn enter(&self, store: &mut Store, person: Option<Person>) -> Result<(), StoreError> {
        match person.filter(|_| self.is_over()) {
            Some(person) => store.update_records(|records| {
                self.battles().iter().for_each(|battle| records.meet(battle.board()));
                records.enter_expedition(self, person.today);
            }),
            None => Ok(()),
        }
    }
}

impl Store {
    /// Saves `run` in `slot`, as [`autosave`](Self::autosave) does a game. Call it after each action.
    ///
    /// # Errors
    /// A file could not be written. The previous one is still whole, and the run can go on.
    pub fn autosave_expedition(
        &mut self,
        slot: &mut Slot,
        run: &Expedition,
    ) -> Result<(), StoreError> {
        self.keep(slot, &mut run.clone(), None)
    }

    /// The same for a `person`, whose records it enters once it has ended.
    pub(crate) fn keep_run(
        &mut self,
        slot: &mut Slot,
        run: &mut Expedition,
        person: Person,
    ) -> Result<(), StoreError> {
        self.keep(slot, run, Some(person))
    }

    /// Puts a battle of `run` that has ended among the finished games.
    pub(crate) fn keep_battle(
        &mut self,
        battle: &Session,
        run: &Expedition,
    ) -> Result<(), StoreError> {
        self.autosave(&mut Slot::of_copy(run.attempt()), battle)?;
        self.update_records(|records| records.meet(battle.board()))
    }

    /// The expeditions that can be continued, the latest first. Each is loaded as it is reached.
    pub fn unfinished_expeditions(
        &mut self,
        roster: &Roster,
    ) -> impl Iterator<Item = (Slot, Expedition)> {
        self.filed_runs(false, roster).filter_map(Filed::into_run)
    }

    /// The last ten that ended, in the same way.
    pub fn finished_expeditions(
        &mut self,
        roster: &Roster,
    ) -> impl Iterator<Item = (Slot, Expedition)> {
        self.filed_runs(true, roster).filter_map(Filed::into_run)
    }

    /// The one that was last played, whether or not it has ended.
    #[doc(hidden)]
    pub fn latest_expedition(&mut self, roster: &Roster) -> Option<(Slot, Expedition)> {
        self.filed_in(&Folders::RUNS.both(), roster).find_map(Filed::into_run)
    }

    /// Those that have `ended`, or else those that have not.
    pub(crate) fn filed_runs(
        &mut self,
        ended: bool,
        roster: &Roster,
    ) -> impl Iterator<Item = Filed> {
        let folders = if ended { &Folders::RUNS.both()[..] } else { &[Folders::RUNS.unfinished] };
        self.filed_in(folders, roster).filter(move |run| run.has_ended() == ended)
    }
}
