//! What the engine reports.

use serde::{Deserialize, Serialize};

use crate::{Body, Place};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The hive is empty, no bee is on the board, and a queen lives.
    Won,
    /// Every queen is dead.
    QueensLost,
    /// There is no food and no ant.
    Starved,
}

/// One thing that happened. Each [`Body`] in it is the insect as it was just afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// An ant was placed.
    #[non_exhaustive]
    Placed {
        /// The new ant.
        ant: Body,
    },
    /// A bee left the hive and landed on an exit.
    #[non_exhaustive]
    Launched {
        /// The new bee.
        bee: Body,
    },
    /// A bee entered a place.
    #[non_exhaustive]
    Moved {
        /// The bee, in its new place.
        bee: Body,
        /// The place it left.
        from: Place,
    },
    /// A bee stung an ant.
    #[non_exhaustive]
    Stung {
        /// The bee, which has not moved.
        bee: Body,
        /// The ant.
        ant: Body,
        /// The bee's damage, which may be more than the ant had left.
        damage: u32,
    },
    /// An ant damaged a bee, in any way.
    #[non_exhaustive]
    Struck {
        /// The ant, which may just have died of a sting.
        ant: Body,
        /// The bee.
        bee: Body,
        /// The ant's damage, which may be more than the bee had left.
        damage: u32,
    },
    /// An insect's armor reached 0.
    #[non_exhaustive]
    Died {
        /// The ant or bee.
        insect: Body,
    },
    /// A bee left the board on the left.
    #[non_exhaustive]
    ReachedQueen {
        /// The bee, in the place it left from.
        bee: Body,
        /// The queen's row.
        row: usize,
        /// Whether she was alive until now.
        killed: bool,
    },
    /// An ant added food.
    #[non_exhaustive]
    Harvested {
        /// The ant.
        ant: Body,
        /// How much.
        food: u32,
    },
    /// The game ended.
    #[non_exhaustive]
    Ended {
        /// How.
        outcome: Outcome,
    },
}
