//! Saving a game as it is played: never over another game, and never beside an earlier stage of itself.

use super::Slot;
use super::course::Course;
use super::order::Folders;
use super::stage::{Stage, Stored};
use super::stamp::{Stamp, millis};
use crate::campaign::Daily;
use crate::store::{Cause, Store, StoreError};
use crate::{Roster, Session};

/// A person who is playing, and not a program that saves as it sees fit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Person<'a> {
    pub roster: &'a Roster,
    pub today: Daily,
}

/// A game or a run that is being played.
pub(super) trait Played {
    const FOLDERS: Folders;

    /// Its file, unless that would be too long to load.
    fn text(&self) -> Result<String, Cause>;

    /// Whether a second game with its dice would give the player a second first try.
    fn is_a_first_try(&self) -> bool;

    /// Takes over what the store has found out about it.
    fn take_stamp(&mut self, stamp: &Stamp);

    /// Enters it in the records, as far as it has come.
    fn enter(&self, store: &mut Store, person: Option<Person>) -> Result<(), StoreError>;
}

/// A save that is too long to load is not worth writing.
pub(in crate::store) fn save_text(session: &Session) -> Result<String, Cause> {
    session.to_loadable_json().ok_or(Cause::TooLarge(Session::MAX_BYTES))
}

impl Played for Session {
    const FOLDERS: Folders = Folders::GAMES;

    fn text(&self) -> Result<String, Cause> {
        save_text(self)
    }

    fn is_a_first_try(&self) -> bool {
        !self.retry && Daily::of(self).is_some()
    }

    fn take_stamp(&mut self, stamp: &Stamp) {
        (self.attempt, self.retry) = (stamp.attempt, stamp.retry);
        if stamp.assisted {
            self.mark_assisted();
        }
    }

    fn enter(&self, store: &mut Store, person: Option<Person>) -> Result<(), StoreError> {
        // A daily hive counts as tried before it has ended.
        if self.board().outcome().is_none() && Daily::of(self).is_none() {
            return Ok(());
        }
        let Some(Person { roster, today }) = person else {
            return store.update_records(|records| records.enter(self));
        };
        let pack = store.pack_of(self.level(), roster).map(|(pack, _)| pack);
        store.update_records(|records| records.enter_played(self, pack.as_ref(), today))
    }
}

impl Store {
    /// Saves `session` in `slot`, and enters it in the records if it has ended. Call it after each
    /// command, and on leaving. A game in which nothing has been done is not saved.
    ///
    /// If another program has played on in the slot, the later stage of the game stays. If the two
    /// have made different moves, each keeps a save of its own.
    ///
    /// # Errors
    /// A file could not be written. The previous save is still whole, and the game can go on.
    pub fn autosave(&mut self, slot: &mut Slot, session: &Session) -> Result<(), StoreError> {
        self.keep_game(slot, &mut session.clone(), None)
    }

    /// The same. For a `person`, it also marks a game whose dice another has shown further.
    pub(crate) fn keep_game(
        &mut self,
        slot: &mut Slot,
        session: &mut Session,
        person: Option<Person>,
    ) -> Result<(), StoreError> {
        if let Some(moved) = person.and_then(|it| self.in_its_new_folder(session, it.roster)) {
            *session = moved;
        }
        let is_begun = session.can_undo() || session.can_redo() || session.time_left().is_some();
        match slot.is_saved() || is_begun {
            true => self.keep(slot, session, person),
            false => Ok(()),
        }
    }

    /// A game that has ended, if its pack's folder was renamed while it was played.
    fn in_its_new_folder(&mut self, session: &Session, roster: &Roster) -> Option<Session> {
        session.board().outcome()?;
        let pack = Some(self.new_folder_of(session.level(), roster)?);
        let text = save_text(session).ok()?;
        Session::from_json(&Stamp { pack, ..Stamp::of(&text) }.onto(&text).ok()?, roster).ok()
    }

    /// An ending is written in three steps: the game where it is, its record, and then its move to
    /// the games that have ended. So [`settle`](Self::settle) can find one that was cut short.
    pub(super) fn keep<P: Played>(
        &mut self,
        slot: &mut Slot,
        played: &mut P,
        person: Option<Person>,
    ) -> Result<(), StoreError> {
        self.change(|store| {
            let written = store.write_stage(slot, played, person.is_some());
            // A win counts even if its save could not be written.
            let entered = played.enter(store, person);
            // If the game goes on, the next command enters what this one could not.
            if let Some((Stored { name, stage }, text)) =
                written?.filter(|it| it.0.stage.course.has_ended)
            {
                entered?;
                let name = store.file_away(&name, &stage);
                *slot = store.slot(&name, &text, stage.stamp.attempt);
            }
            Ok(())
        })
    }

    /// Returns what it wrote, which is nothing while the store has a later stage of the same game.
    fn write_stage<P: Played>(
        &mut self,
        slot: &mut Slot,
        played: &mut P,
        is_judged: bool,
    ) -> Result<Option<(Stored, String)>, StoreError> {
        let folder = P::FOLDERS.unfinished;
        let text = played.text().map_err(|cause| self.error(folder, cause))?;
        let unreadable = || self.error(folder, Cause::TooLarge(Session::MAX_BYTES));
        let mut stage = Stage::read(&text, None).ok_or_else(unreadable)?;
        let (own, own_text) = self.own_file(slot).unzip();
        let kin = self.kin_of(&stage, own.as_deref());
        let mut others = self.pruned_with_the_dice_of(&stage.course);
        others.extend(kin.iter().map(|other| other.stage.course.clone()));

        let next_attempt = others.iter().map(|other| other.attempt.saturating_add(1)).max();
        let attempt = *slot.attempt.get_or_insert(next_attempt.unwrap_or(0));
        (stage.course.attempt, stage.stamp.attempt) = (attempt, attempt);
        let is_earlier = |other: &&Stored| stage.course.includes(&other.stage.course);
        let earlier = Vec::from_iter(kin.iter().filter(is_earlier));
        let before = own_text.and_then(|text| Stage::read(&text, None));
        let before = before.iter().filter(|it| it.course.is_the_game_of(&stage.course));
        for earlier in before.chain(earlier.iter().map(|it| &it.stage)) {
            stage.stamp.inherit(&earlier.stamp);
        }
        let mut files = own.into_iter().chain(earlier.iter().map(|it| it.name.clone()));

        if others.iter().any(|other| other.is_past(&stage.course)) {
            if is_judged {
                self.tell("a saved copy of this game has made these moves and more, so this one is saved only once it goes another way".to_owned());
            }
            played.take_stamp(&stage.stamp);
            self.hand_on(&stage, &kin)?;
            *slot = Slot::of_copy(attempt);
            return files.try_for_each(|name| self.remove(&name)).map(|()| None);
        }
        if is_judged {
            self.judge(&mut stage, &others, played.is_a_first_try());
        }
        played.take_stamp(&stage.stamp);
        stage.stamp.played_at = self.storage.now().map(millis);
        let text = stage.stamp.onto(&text).map_err(|cause| self.error(folder, cause))?;
        let name = self.write_over(files.next(), &stage, &text)?;
        *slot = self.slot(&name, &text, attempt);
        // The game itself is saved. The dates still give an order, and the next start merges.
        self.put_after(&name, None).ok();
        files.try_for_each(|name| self.remove(&name)).ok();
        Ok(Some((Stored { name, stage }, text)))
    }

    /// Marks a game whose last move was chosen with its dice already shown. To go back to a copy of
    /// the same game is to take back turns, and to begin it anew is a retry.
    fn judge(&mut self, stage: &mut Stage, others: &[Course], is_a_first_try: bool) {
        let is_ahead =
            |other: &&Course| other.reach > stage.foresight && !stage.course.includes(other);
        for ahead in others.iter().filter(is_ahead) {
            let is_a_copy =
                ahead.is_the_game_of(&stage.course) && ahead.is_retry >= stage.course.is_retry;
            stage.stamp.retry |= !is_a_copy;
            if (is_a_copy || is_a_first_try) && !std::mem::replace(&mut stage.stamp.assisted, true)
            {
                let notice = "another copy of this game has gone further, so this one counts as \
                    assisted. Both are under Saved games";
                self.notices.push(notice.to_owned());
            }
        }
    }

    /// Writes `text` in place of the file `old`, or else to a new one. Returns the file's name.
    fn write_over(
        &self,
        old: Option<String>,
        stage: &Stage,
        text: &str,
    ) -> Result<String, StoreError> {
        let (folder, stem) = (stage.folders.unfinished, &stage.course.stem);
        let Some(old) = old else {
            let name = self.free_name(folder, stem);
            self.storage.create(&name, text).map_err(|cause| self.error(folder, cause))?;
            return Ok(name);
        };
        let name = self.move_to(folder, &old, stem)?;
        self.storage.write(&name, text).map_err(|cause| self.error(folder, cause))?;
        Ok(name)
    }
}
