//! The battles of a run, behind and ahead.

use super::Camp;
use crate::campaign::{Expedition, Phase};
use crate::text::printable;
use crate::{Session, Species};

/// One battle of a run.
#[derive(Clone, Copy, Debug)]
pub struct Stop<'a> {
    /// The key of its country.
    pub scenery: &'a str,
    /// Its boss, which is known from the start.
    pub boss: Option<&'a Species>,
    /// The battle once it has ended, for its name, its outcome, a replay or a review.
    pub ended: Option<&'a Session>,
    /// Whether the colony is here.
    pub is_current: bool,
}

impl Camp {
    /// Every battle of the run in order, three to a region. It is empty before a run is chosen.
    pub fn trail(&self) -> Vec<Stop<'_>> {
        let Some(run) = self.run() else { return Vec::new() };
        let stop = |index| Stop {
            scenery: run.scenery(index),
            boss: run.boss(index),
            ended: run.battles().get(index).filter(|battle| battle.board().outcome().is_some()),
            is_current: index == stage(run),
        };
        (0..run.length()).map(stop).collect()
    }
}

/// The battle that the colony is at, from 0.
pub(super) fn stage(run: &Expedition) -> usize {
    match run.phase() {
        Phase::Route | Phase::Abandoned => run.battles_won(),
        _ => run.battles().len() - 1,
    }
}

/// As in `Battle 4 of 9, in the marsh`.
pub(in crate::front) fn standing(run: &Expedition) -> String {
    let stage = if run.is_over() { stage(run) } else { run.battles_won() };
    format!("Battle {} of {}, in the {}", stage + 1, run.length(), printable(run.scenery(stage)))
}
