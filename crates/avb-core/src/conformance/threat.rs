//! The threat map against real turns.

use super::{Checked, require};
use crate::{Board, Command, Event, Side, Threat};

const FORKS: u64 = 128;
/// What the threat map allows itself, and over four standard errors of the forks' own noise.
const TOLERANCE: f64 = 0.1 + 0.18;

pub(super) fn check(board: &Board) -> Checked {
    if board.outcome().is_some() || !(1..=Threat::MOST_BEES_TRIED).contains(&board.bees().count()) {
        return Ok(());
    }
    let (threat, mut colony, mut whole_turns) = (board.threat(), board.fork(0), Vec::new());
    for fork in 1..=FORKS {
        // With other dice than the threat map's own trials.
        board.fork_into(&mut colony, fork << 32);
        let events = colony.apply(Command::End).unwrap_or_default();
        let promised = before_a_bee_is_forestalled(board, &events);
        promised.iter().try_for_each(|event| check_landing(board, &threat, event))?;
        if promised.len() == events.len() {
            whole_turns.push(events);
        }
    }
    let is_promised = whole_turns.len() as u64 == FORKS;
    let agrees = || threat.distance(&Threat::counted(board, whole_turns.into_iter())) <= TOLERANCE;
    require(!is_promised || agrees(), "the threat map differs from what the bees do")
}

/// No bee flies, or moves itself, into a place that had no chance.
fn check_landing(board: &Board, threat: &Threat, event: &Event) -> Checked {
    let level = board.level();
    let bee = match event {
        Event::Moved { bee, .. } => bee,
        Event::Pushed { by, bee, .. } if level[by.species()].side() == Side::Bee => bee,
        _ => return Ok(()),
    };
    match threat.place(bee.place()) > 0.0 {
        true => Ok(()),
        false => Err(format!(
            "a '{}' came to {}, which the threat map gave no chance",
            level[bee.species()].key(),
            bee.place()
        )),
    }
}

/// The events until an ant, or a dying bee, touches a bee that has yet to fly. The threat map
/// promises nothing from then on.
fn before_a_bee_is_forestalled<'a>(board: &Board, events: &'a [Event]) -> &'a [Event] {
    let (level, youngest) = (board.level(), board.bees().last().map(|bee| bee.id()));
    let mut flying = None;
    let forestalled = events.iter().position(|&event| {
        let (by, insect) = match event {
            Event::Moved { bee, .. }
            | Event::Stung { bee, .. }
            | Event::Waited { bee }
            | Event::ReachedQueen { bee, .. } => {
                flying = flying.max(Some(bee.id()).filter(|_| bee.is_alive()));
                return false;
            }
            Event::Struck { ant: by, bee: insect, .. }
            | Event::Hurt { by, insect, .. }
            | Event::Pushed { by, bee: insect, .. }
            | Event::StatusGiven { by, insect, .. }
            | Event::Healed { by, insect, .. }
            | Event::Left { by, insect } => (by, insect),
            _ => return false,
        };
        let is_waiting = flying < Some(insect.id()) && Some(insect.id()) <= youngest;
        let [by_side, side] = [by, insect].map(|body| level[body.species()].side());
        is_waiting && side == Side::Bee && (by_side == Side::Ant || !by.is_alive())
    });
    &events[..forestalled.unwrap_or(events.len())]
}
