//! One copy of a game or a run, as the store compares it with the others.

use std::time::Duration;

use super::course::{Course, Reach, Transcript};
use super::order::Folders;
use super::stamp::Stamp;
use crate::Session;
use crate::store::{Entry, Store};

/// A game or a run, as far as one copy of it has come.
#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub course: Course,
    pub stamp: Stamp,
    pub folders: Folders,
    /// How much the dice had shown when its last move was chosen.
    pub foresight: Reach,
    commands_standing: usize,
}

/// A stage, and the file that holds it.
#[derive(Clone, Debug)]
pub(super) struct Stored {
    pub name: String,
    pub stage: Stage,
}

impl Stage {
    /// `None` unless `text` is a save or a run. `modified` is the date of its file, if it has one.
    pub fn read(text: &str, modified: Option<Duration>) -> Option<Self> {
        let (transcript, mut stamp) = (Transcript::read(text)?, Stamp::of(text).or_dated(modified));
        let ((stem, setting), (assisted, retry)) = (transcript.dice()?, transcript.inner_marks());
        stamp.inherit(&Stamp { assisted, retry, ..Stamp::default() });
        let (mut line, mut reach, mut foresight) = (Vec::new(), Reach::default(), Reach::default());
        let undone = transcript.walk(|step| {
            line.push(step.mark);
            (reach, foresight) = (step.reach, step.reach_before());
        });
        let (has_ended, is_retry) = (transcript.has_ended(), stamp.retry);
        let moves = line.into_iter().chain(undone).collect();
        Some(Self {
            course: Course {
                stem,
                setting,
                attempt: stamp.attempt,
                moves,
                reach,
                has_ended,
                is_retry,
            },
            stamp,
            folders: transcript.folders(),
            foresight,
            commands_standing: transcript.commands_standing(),
        })
    }

    /// Whether `other` adds nothing to this. Copies with the same moves differ only in how many are
    /// undone, so a wrong clock can choose the wrong one, but can lose no move.
    pub fn covers(&self, other: &Self) -> bool {
        let lateness = |it: &Self| (it.stamp.played_at, it.stamp.assisted, it.commands_standing);
        self.course.is_past(&other.course)
            || (self.course.includes(&other.course) && lateness(self) >= lateness(other))
    }
}

/// Whether `text` has all that a save or a run is filed by. The rules can do without some of that,
/// such as a level's name.
pub(in crate::store) fn can_be_filed(text: &str) -> bool {
    Stage::read(text, None).is_some()
}

impl Store {
    pub(super) fn stored(&self, Entry { name, modified }: Entry) -> Option<Stored> {
        let stage = Stage::read(&self.storage.read(&name, Session::MAX_BYTES).ok()?, modified)?;
        Some(Stored { name, stage })
    }

    /// Those of `folders` that can be read, the latest first.
    pub(super) fn stored_in(&self, folders: &[&str]) -> Vec<Stored> {
        self.latest_first(folders).into_iter().filter_map(|entry| self.stored(entry)).collect()
    }

    /// The games with the dice of `stage`, but for that in the file `own`. Their names give them away.
    pub(super) fn kin_of(&self, stage: &Stage, own: Option<&str>) -> Vec<Stored> {
        let files = stage.folders.both().into_iter().flat_map(|folder| {
            let start = format!("{folder}/{}_", stage.course.stem);
            let files = self.storage.list(folder).into_iter();
            files.filter(move |file| file.name.starts_with(&start) && file.name.ends_with(".json"))
        });
        let others = files.filter(|file| Some(&*file.name) != own).filter_map(|it| self.stored(it));
        others.filter(|other| other.stage.course.has_the_dice_of(&stage.course)).collect()
    }
}
