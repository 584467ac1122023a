//! The battles of a run, behind and ahead.

use std::cmp::Ordering;

use super::Camp;
use crate::Species;
use crate::campaign::{Expedition, Phase};
use crate::text::printable;

/// One battle of a run.
#[derive(Clone, Copy, Debug)]
pub struct Stop<'a> {
    /// The key of its country.
    pub scenery: &'a str,
    /// Its boss, which is known from the start.
    pub boss: Option<&'a Species>,
    /// What has come of it.
    pub state: StopState,
}

/// What has come of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopState {
    /// It was won.
    Won,
    /// It ended the run.
    Lost,
    /// The run was abandoned in it, or just before it.
    Abandoned,
    /// The colony is here.
    Here,
    /// It is still to come.
    Ahead,
}

impl Camp {
    /// Every battle of the run in order, region by region.
    pub fn trail(&self) -> Vec<Vec<Stop<'_>>> {
        let run = self.run();
        let state = |index: usize| match (index.cmp(&run.battles_won()), run.phase()) {
            (Ordering::Less, _) => StopState::Won,
            (Ordering::Equal, Phase::Lost) => StopState::Lost,
            (Ordering::Equal, Phase::Abandoned) => StopState::Abandoned,
            (Ordering::Equal, Phase::Route | Phase::Battle) => StopState::Here,
            _ => StopState::Ahead,
        };
        let stop = |at| Stop { scenery: run.scenery(at), boss: run.boss(at), state: state(at) };
        let stops = Vec::from_iter((0..run.length()).map(stop));
        stops.chunk_by(|one, next| one.scenery == next.scenery).map(<[_]>::to_vec).collect()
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
