//! Events as JSON. A new event does not compile until it has an arm here.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::{Body, InsectId, InsectStatus, Level, Outcome, Place, Power};

/// An [event](crate::Event) with each insect named by its id, and its `type` in snake case.
///
/// `by` is the insect that caused it, and `id` the ant or bee that it befell. Rows and columns count
/// from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant and field is that of the same name in crate::Event")]
pub enum Event {
    #[non_exhaustive]
    Placed { ant: InsectId, species: Cow<'static, str>, row: usize, col: usize },
    #[non_exhaustive]
    Launched { bee: InsectId, species: Cow<'static, str>, row: usize, col: usize },
    #[non_exhaustive]
    Moved { bee: InsectId, row: usize, col: usize },
    #[non_exhaustive]
    Stung { bee: InsectId, ant: InsectId, damage: u32 },
    #[non_exhaustive]
    Struck { ant: InsectId, bee: InsectId, damage: u32 },
    #[non_exhaustive]
    Died { id: InsectId },
    #[non_exhaustive]
    ReachedQueen { bee: InsectId, row: usize, killed: bool },
    #[non_exhaustive]
    Harvested { ant: InsectId, food: u32 },
    #[non_exhaustive]
    Ended { outcome: Outcome },
    #[non_exhaustive]
    Hurt { by: InsectId, id: InsectId, damage: u32 },
    #[non_exhaustive]
    Healed { by: InsectId, id: InsectId, armor: u32 },
    #[non_exhaustive]
    Pushed { by: InsectId, bee: InsectId, row: usize, col: usize },
    #[non_exhaustive]
    StatusGiven { by: InsectId, id: InsectId, status: InsectStatus, turns: u32 },
    #[non_exhaustive]
    StatusEnded { id: InsectId, status: InsectStatus },
    #[non_exhaustive]
    Waited { bee: InsectId },
    #[non_exhaustive]
    Guarded { guard: InsectId, ant: InsectId, bee: InsectId },
    #[non_exhaustive]
    Stole { by: InsectId, id: InsectId, food: u32 },
    #[non_exhaustive]
    Stored { by: InsectId, id: InsectId, food: u32 },
    #[non_exhaustive]
    Released { by: InsectId, id: InsectId, food: u32 },
    #[non_exhaustive]
    Spawned { by: InsectId, bee: InsectId, species: Cow<'static, str>, row: usize, col: usize },
    #[non_exhaustive]
    Left { by: InsectId, id: InsectId },
    #[non_exhaustive]
    Dismissed { ant: InsectId },
    #[non_exhaustive]
    Replaced { by: InsectId, ant: InsectId },
    #[non_exhaustive]
    Stormed { bee: InsectId, queens: u32 },
    #[non_exhaustive]
    Walked { by: InsectId, ant: InsectId, row: usize, col: usize },
    #[non_exhaustive]
    Barred { by: InsectId, row: usize, col: usize, turns: u32 },
    #[non_exhaustive]
    Unbarred { row: usize, col: usize },
    #[non_exhaustive]
    Doomed { by: InsectId, queens: u32 },
    #[non_exhaustive]
    Marched { ant: InsectId, row: usize, col: usize },
    #[non_exhaustive]
    PowerPlayed { row: usize, power: Power, place: Place, to: Option<Place> },
    #[non_exhaustive]
    WindRose { by: InsectId, rows: i8 },
    #[non_exhaustive]
    GoalMissed {},
    #[non_exhaustive]
    GoalMet {},
    #[non_exhaustive]
    Summarised { events: u64, bees_killed: u32 },
    /// One that a later release has added.
    #[serde(other)]
    Unknown,
}

impl Event {
    /// `event`, which is from a game of `level`.
    pub fn new(event: crate::Event, level: &Level) -> Self {
        use crate::Event as Own;
        let key = |insect: Body| Cow::Borrowed(level[insect.species].key());
        let (row, col) = (|insect: Body| insect.place.row(), |insect: Body| insect.place.col());
        match event {
            Own::Placed { ant } => {
                Self::Placed { ant: ant.id, species: key(ant), row: row(ant), col: col(ant) }
            }
            Own::Launched { bee, .. } => {
                Self::Launched { bee: bee.id, species: key(bee), row: row(bee), col: col(bee) }
            }
            Own::Moved { bee, .. } => Self::Moved { bee: bee.id, row: row(bee), col: col(bee) },
            Own::Stung { bee, ant, damage, .. } => Self::Stung { bee: bee.id, ant: ant.id, damage },
            Own::Struck { ant, bee, damage, .. } => {
                Self::Struck { ant: ant.id, bee: bee.id, damage }
            }
            Own::Died { insect } => Self::Died { id: insect.id },
            Own::ReachedQueen { bee, row, killed } => {
                Self::ReachedQueen { bee: bee.id, row, killed }
            }
            Own::Harvested { ant, food } => Self::Harvested { ant: ant.id, food },
            Own::Ended { outcome } => Self::Ended { outcome },
            Own::Hurt { by, insect, damage, .. } => Self::Hurt { by: by.id, id: insect.id, damage },
            Own::Healed { by, insect, armor } => Self::Healed { by: by.id, id: insect.id, armor },
            Own::Pushed { by, bee, .. } => {
                Self::Pushed { by: by.id, bee: bee.id, row: row(bee), col: col(bee) }
            }
            Own::StatusGiven { by, insect, status, turns } => {
                Self::StatusGiven { by: by.id, id: insect.id, status, turns }
            }
            Own::StatusEnded { insect, status } => Self::StatusEnded { id: insect.id, status },
            Own::Waited { bee } => Self::Waited { bee: bee.id },
            Own::Guarded { guard, ant, bee } => {
                Self::Guarded { guard: guard.id, ant: ant.id, bee: bee.id }
            }
            Own::Stole { by, insect, food } => Self::Stole { by: by.id, id: insect.id, food },
            Own::Stored { by, insect, food } => Self::Stored { by: by.id, id: insect.id, food },
            Own::Released { by, insect, food } => Self::Released { by: by.id, id: insect.id, food },
            Own::Spawned { by, bee } => Self::Spawned {
                by: by.id,
                bee: bee.id,
                species: key(bee),
                row: row(bee),
                col: col(bee),
            },
            Own::Left { by, insect } => Self::Left { by: by.id, id: insect.id },
            Own::Dismissed { ant } => Self::Dismissed { ant: ant.id },
            Own::Replaced { by, ant } => Self::Replaced { by: by.id, ant: ant.id },
            Own::Stormed { bee, queens } => Self::Stormed { bee: bee.id, queens },
            Own::Walked { by, ant, .. } => {
                Self::Walked { by: by.id, ant: ant.id, row: row(ant), col: col(ant) }
            }
            Own::Barred { by, place, turns } => {
                Self::Barred { by: by.id, row: place.row(), col: place.col(), turns }
            }
            Own::Unbarred { place } => Self::Unbarred { row: place.row(), col: place.col() },
            Own::Doomed { by, queens } => Self::Doomed { by: by.id, queens },
            Own::Marched { ant, .. } => Self::Marched { ant: ant.id, row: row(ant), col: col(ant) },
            Own::PowerPlayed { row, power, place, to } => {
                Self::PowerPlayed { row, power, place, to }
            }
            Own::WindRose { by, rows } => Self::WindRose { by: by.id, rows },
            Own::GoalMissed {} => Self::GoalMissed {},
            Own::GoalMet {} => Self::GoalMet {},
            Own::Summarised { events, bees_killed } => Self::Summarised { events, bees_killed },
        }
    }
}
