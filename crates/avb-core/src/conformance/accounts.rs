//! The events must explain the whole change of the board.

use super::{Checked, require};
use crate::{Board, Event, Side};

#[derive(Debug, PartialEq, Eq)]
struct Accounts {
    food: i64,
    ants: i64,
    bees: i64,
    in_hive: i64,
    queens: i64,
}

impl Accounts {
    fn of(board: &Board) -> Self {
        Self {
            food: board.food().into(),
            ants: board.ants().count() as i64,
            bees: board.bees().count() as i64,
            in_hive: board.bees_in_hive().into(),
            queens: board.queens_alive() as i64,
        }
    }
}

pub(super) fn check(before: &Board, events: &[Event], after: &Board) -> Checked {
    let (level, mut sum) = (before.level(), Accounts::of(before));
    for &event in events {
        match event {
            Event::Placed { ant } => {
                sum.food -= i64::from(level[ant.species()].stats().cost());
                sum.ants += 1;
            }
            Event::Harvested { food, .. } | Event::Released { food, .. } => {
                sum.food = (sum.food + i64::from(food)).min(u32::MAX.into());
            }
            Event::Stole { food, .. } => sum.food -= i64::from(food),
            Event::Launched { .. } => {
                sum.bees += 1;
                sum.in_hive -= 1;
            }
            Event::Spawned { .. } => sum.bees += 1,
            Event::Died { insect } | Event::Left { insect, .. } => {
                match level[insect.species()].side() {
                    Side::Ant => sum.ants -= 1,
                    Side::Bee => sum.bees -= 1,
                }
            }
            Event::Dismissed { .. } | Event::Replaced { .. } => sum.ants -= 1,
            Event::ReachedQueen { killed, .. } => {
                sum.bees -= 1;
                sum.queens -= i64::from(killed);
            }
            Event::Stormed { queens, .. } | Event::Doomed { queens, .. } => {
                sum.queens -= i64::from(queens)
            }
            // What it stands for cannot be counted.
            Event::Summarised { .. } => sum = Accounts::of(after),
            Event::Moved { .. }
            | Event::Stung { .. }
            | Event::Struck { .. }
            | Event::Hurt { .. }
            | Event::Healed { .. }
            | Event::Pushed { .. }
            | Event::StatusGiven { .. }
            | Event::StatusEnded { .. }
            | Event::Waited { .. }
            | Event::Guarded { .. }
            | Event::Stored { .. }
            | Event::Walked { .. }
            | Event::Marched { .. }
            | Event::PowerPlayed { .. }
            | Event::WindRose { .. }
            | Event::GoalMissed { .. }
            | Event::GoalMet { .. }
            | Event::Barred { .. }
            | Event::Unbarred { .. }
            | Event::Ended { .. } => {}
        }
    }
    require(sum == Accounts::of(after), "the events do not account for the food and the insects")?;
    let in_places: u32 = after.places().map(|place| after.count_bees_at(place)).sum();
    require(i64::from(in_places) == sum.bees, "the places do not hold the bees")?;
    let alone = after.ants().all(|ant| after.ant_at(ant.place()) == Some(ant));
    require(alone, "a place holds two ants")
}
