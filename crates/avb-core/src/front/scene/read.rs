//! Reads events as beats. A new event does not compile until it has an arm here.

use std::collections::HashSet;

use super::{Beat, Change, Exit, Flow, Origin, Phase, Range, Scene};
use crate::{Body, Event, InsectId, Side};

impl Scene {
    /// What there is to see of `events`, which follow this scene, in order.
    pub fn beats(&self, events: &[Event]) -> Vec<Beat> {
        let mut beats = Vec::<Beat>::with_capacity(events.len());
        // Those that the go under way has touched, and that may therefore answer within it.
        let mut touched = HashSet::new();
        for (by, insect, change) in events.iter().filter_map(|&event| read(self, event)) {
            let own = (phase(self, &by, change), by.id());
            let (phase, lead) = match beats.last() {
                Some(last) if is_answer(last, &touched, &by, own.0) => (last.phase, last.lead),
                _ => {
                    touched.clear();
                    own
                }
            };
            touched.extend([by.id(), insect.id()]);
            beats.push(Beat { phase, lead, by, insect, change });
        }
        beats
    }
}

/// An event's cause, the insect that it happened to, and what happened.
fn read(scene: &Scene, event: Event) -> Option<(Body, Body, Change)> {
    let level = &scene.level;
    Some(match event {
        Event::Placed { ant } => {
            (ant, ant, Change::Enter(Origin::Hand(level[ant.species()].stats().cost())))
        }
        Event::Launched { bee, .. } => (bee, bee, Change::Enter(Origin::Hive(scene.hive))),
        Event::Moved { bee, from } => (bee, bee, Change::Move { from }),
        Event::Stung { bee, ant, damage, .. } => {
            (bee, ant, Change::Hit { damage, range: between(&bee, &ant) })
        }
        Event::Struck { ant, bee, damage, .. } => {
            let range = match level[ant.species()].reach() {
                0 => between(&ant, &bee),
                reach => Range::Around(reach),
            };
            (ant, bee, Change::Hit { damage, range })
        }
        Event::Died { insect } => (insect, insect, Change::Leave(Exit::Died)),
        Event::ReachedQueen { bee, row, killed } => {
            (bee, bee, Change::Leave(Exit::Queen { row, killed }))
        }
        Event::Harvested { ant, food } => (ant, ant, Change::Food(Flow::Gathered, food)),
        // An ending has a screen of its own.
        _ => return None,
    })
}

fn between(by: &Body, insect: &Body) -> Range {
    if by.place().distance(insect.place()) <= 1 { Range::Near } else { Range::Afar }
}

/// The phase in which `by` would cause `change` of its own accord.
fn phase(scene: &Scene, by: &Body, change: Change) -> Phase {
    match (change, scene.level[by.species()].side()) {
        (Change::Enter(Origin::Hand(_)) | Change::Leave(Exit::Dismissed | Exit::Upgraded), _) => {
            Phase::Player
        }
        (Change::Enter(Origin::Hive(_)), _) => Phase::Hives,
        (_, Side::Bee) => Phase::Bees,
        (_, Side::Ant) => Phase::Ants,
    }
}

/// Whether what `by` does next belongs to the go of `last`, rather than starting one in `phase`.
fn is_answer(last: &Beat, touched: &HashSet<InsectId>, by: &Body, phase: Phase) -> bool {
    match phase {
        Phase::Player | Phase::Hives => false,
        _ if !by.is_alive() || last.phase == Phase::Player => true,
        // A bee that a cloud has touched still has its own go to come.
        Phase::Bees => last.phase != Phase::Bees || last.lead == by.id(),
        Phase::Ants => touched.contains(&by.id()) || last.insect.place() == by.place(),
    }
}
