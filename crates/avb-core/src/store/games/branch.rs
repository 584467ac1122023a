//! Telling apart the copies of one game that have gone different ways.

use super::Slot;
use super::course::{Decision, Transcript};
use super::stage::Stage;
use crate::Session;
use crate::store::Store;
use crate::text::excerpt;

/// One of several copies of a game, none of which is an earlier stage of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    /// Which it is, from 1, and how many there are.
    pub number: usize,
    pub of: usize,
    /// Its first move that no other has, after that move's battle. With none, it differs only in
    /// moves that were undone.
    pub parted: Option<(usize, Decision)>,
}

impl Store {
    /// `None` unless another copy of the game in `slot` has gone another way.
    pub(crate) fn branch_of(&self, slot: &Slot) -> Option<Branch> {
        let text = self.storage.read(slot.name()?, Session::MAX_BYTES).ok()?;
        let stage = Stage::read(&text, None)?;
        let mut others = self.kin_of(&stage, slot.name());
        others.retain(|other| other.stage.course.is_the_game_of(&stage.course));
        others.first()?;
        let (transcript, mut parted) = (Transcript::read(&text)?, None);
        transcript.walk(|step| {
            if parted.is_none()
                && !others.iter().any(|it| it.stage.course.moves.contains(step.mark))
            {
                parted = Some((step.battle(), owned(step.made)));
            }
        });
        let before = others.iter().filter(|other| Some(&*other.name) < slot.name()).count();
        Some(Branch { number: before + 1, of: others.len() + 1, parted })
    }
}

fn owned(made: Decision<&str>) -> Decision {
    match made {
        Decision::Command(turn, typed) => Decision::Command(turn, excerpt(typed)),
        Decision::Route => Decision::Route,
        Decision::Reward => Decision::Reward,
        Decision::Abandon => Decision::Abandon,
    }
}
