//! The threat map against real turns.

use super::{Checked, require};
use crate::{Board, Command, Event, Side, Threat};

const FORKS: u64 = 128;
/// What the threat map allows itself, and over four standard errors of the forks' own noise.
const TOLERANCE: f64 = 0.1 + 0.18;
/// The threat map has no trials among more.
const MOST_BEES: usize = Threat::MOST_BEES_TRIED;

pub(super) fn check(board: &Board) -> Checked {
    if board.outcome().is_some() || !(1..=MOST_BEES).contains(&board.bees().count()) {
        return Ok(());
    }
    // With other dice than the threat map's own trials.
    let (mut colony, seeds) = (board.fork(0), (1..=FORKS).map(|fork| fork << 32));
    let turns = seeds.map(|seed| {
        board.fork_into(&mut colony, seed);
        colony.apply(Command::End).ok().filter(|events| !forestalls_a_bee(board, events))
    });
    let Some(turns) = turns.collect::<Option<Vec<_>>>() else { return Ok(()) };
    let distance = board.threat().distance(&Threat::counted(board, turns.into_iter()));
    require(distance <= TOLERANCE, "the threat map differs from what the bees do")
}

/// Whether an ant touched a bee that had yet to fly. The threat map promises nothing then.
fn forestalls_a_bee(board: &Board, events: &[Event]) -> bool {
    let (level, youngest) = (board.level(), board.bees().last().map(|bee| bee.id()));
    let mut flying = None;
    events.iter().any(|&event| {
        let (by, insect) = match event {
            Event::Moved { bee, .. }
            | Event::Stung { bee, .. }
            | Event::Waited { bee }
            | Event::ReachedQueen { bee, .. } => {
                flying = flying.max(Some(bee.id()).filter(|_| bee.is_alive()));
                return false;
            }
            Event::Struck { ant: by, bee: insect, .. }
            | Event::Pushed { by, bee: insect, .. }
            | Event::StatusGiven { by, insect, .. }
            | Event::Healed { by, insect, .. }
            | Event::Left { by, insect } => (by, insect),
            _ => return false,
        };
        let is_waiting = flying < Some(insect.id()) && Some(insect.id()) <= youngest;
        is_waiting
            && [by, insect].map(|body| level[body.species()].side()) == [Side::Ant, Side::Bee]
    })
}
