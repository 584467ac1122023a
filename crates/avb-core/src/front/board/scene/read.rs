//! Reads events as beats. A new event does not compile until it has an arm here.

use std::collections::HashSet;

use super::{Beat, Change, Exit, Flow, Mover, Origin, Range, Scene};
use crate::{Body, Event, InsectId, Side};

impl Scene {
    /// What there is to see of `events`, which follow this scene, in order.
    pub fn beats(&self, events: &[Event]) -> Vec<Beat> {
        let mut beats = Vec::<Beat>::with_capacity(events.len());
        // Those that the go under way has touched, and that may therefore answer within it.
        let mut touched = HashSet::new();
        for &event in events {
            let Some((by, insect, change)) = read(self, event, beats.last()) else { continue };
            let own = (mover(self, &by, change), by.id());
            let (mover, lead) = match beats.last() {
                Some(last) if is_answer(last, &touched, &by, own.0) => (last.mover, last.lead),
                _ => {
                    touched.clear();
                    own
                }
            };
            touched.extend([by.id(), insect.id()]);
            if let Change::Guard { ward } = change {
                touched.insert(ward.id());
            }
            beats.push(Beat { mover, lead, by, insect, change });
        }
        beats
    }
}

/// An event's cause, the insect that it happened to, and what happened.
fn read(scene: &Scene, event: Event, last: Option<&Beat>) -> Option<(Body, Body, Change)> {
    let own = |insect, change| (insect, insect, change);
    Some(match event {
        Event::Placed { ant } => {
            own(ant, Change::Enter(Origin::Hand(scene.level[ant.species()].stats().cost())))
        }
        Event::Launched { bee, hive } => own(bee, Change::Enter(Origin::Hive(hive))),
        Event::Spawned { by, bee } => (by, bee, Change::Enter(Origin::Parent)),
        Event::Moved { bee, from } => own(bee, Change::Move { from }),
        Event::Pushed { by, bee: insect, from } | Event::Walked { by, ant: insect, from } => {
            (by, insect, Change::Move { from })
        }
        Event::Marched { ant, from } => own(ant, Change::Move { from }),
        Event::Stung { bee: by, ant: insect, damage, area }
        | Event::Struck { ant: by, bee: insect, damage, area }
        | Event::Hurt { by, insect, damage, area } => {
            let aim = match last.map(|beat| beat.change) {
                Some(Change::Guard { ward }) => ward,
                _ => insect,
            };
            let range = match by.place().distance(aim.place()) {
                _ if area => Range::Area,
                0 | 1 => Range::Near,
                _ => Range::Afar,
            };
            (by, insect, Change::Hit { damage, range })
        }
        Event::Healed { by, insect, armor } => (by, insect, Change::Heal { armor }),
        Event::StatusGiven { by, insect, status, turns: _ } => {
            (by, insect, Change::Status { status, given: true })
        }
        Event::StatusEnded { insect, status } => {
            own(insect, Change::Status { status, given: false })
        }
        Event::Guarded { guard, ant, bee } => (bee, guard, Change::Guard { ward: ant }),
        Event::Waited { bee } => own(bee, Change::Wait),
        Event::Harvested { ant, food } => own(ant, Change::Food(Flow::Gathered, food)),
        Event::Released { by, insect, food } => (by, insect, Change::Food(Flow::Gathered, food)),
        Event::Stole { by, insect, food } => (by, insect, Change::Food(Flow::Stolen, food)),
        Event::Stored { by, insect, food } => (by, insect, Change::Food(Flow::Stored, food)),
        Event::Died { insect } => own(insect, Change::Leave(Exit::Died)),
        Event::ReachedQueen { bee, row, killed } => {
            own(bee, Change::Leave(Exit::Queen { row, killed }))
        }
        Event::Left { by, insect } => (by, insect, Change::Leave(Exit::Left)),
        Event::Dismissed { ant } => own(ant, Change::Leave(Exit::Dismissed)),
        Event::Replaced { by, ant } => (by, ant, Change::Leave(Exit::Upgraded)),
        Event::Stormed { bee: by, queens: _ } | Event::Doomed { by, queens: _ } => {
            own(by, Change::Storm)
        }
        Event::WindRose { by, rows } => own(by, Change::Wind(rows)),
        Event::Barred { by, place, .. } => own(by, Change::Bar(place)),
        // An ending has a screen of its own, and the rest shows in the board that is left.
        Event::Ended { .. }
        | Event::Unbarred { .. }
        | Event::PowerPlayed { .. }
        | Event::GoalMissed { .. }
        | Event::GoalMet { .. }
        | Event::Summarised { .. } => return None,
    })
}

/// Whose move it is if `by` were to cause `change` of its own accord.
fn mover(scene: &Scene, by: &Body, change: Change) -> Mover {
    match (change, scene.level[by.species()].side()) {
        (Change::Enter(Origin::Hand(_)) | Change::Leave(Exit::Dismissed | Exit::Upgraded), _) => {
            Mover::Player
        }
        (Change::Enter(Origin::Hive(_)), _) => Mover::Hives,
        // Statuses wear off as the turn ends.
        (Change::Status { given: false, .. }, _) => Mover::Ants,
        (_, Side::Bee) => Mover::Bees,
        (_, Side::Ant) => Mover::Ants,
    }
}

/// Whether what `by` does next belongs to the go of `last`, rather than starting one of `mover`.
fn is_answer(last: &Beat, touched: &HashSet<InsectId>, by: &Body, mover: Mover) -> bool {
    match mover {
        Mover::Player | Mover::Hives => false,
        _ if !by.is_alive() || last.mover == Mover::Player => true,
        // A bee that a cloud has touched still has its own go to come.
        Mover::Bees => last.mover != Mover::Bees || last.lead == by.id(),
        Mover::Ants => touched.contains(&by.id()) || last.insect.place() == by.place(),
    }
}
