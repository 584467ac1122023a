//! What the engine reports.

use serde::{Deserialize, Serialize};

use crate::{Body, InsectStatus, Place, Power};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The hive is empty, no bee is on the board, and a queen lives.
    Won,
    /// Every queen is dead, or fewer live than the level [needs](crate::Level::queens_needed).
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
        /// The hive that it came out of.
        hive: Place,
    },
    /// A bee entered a place.
    #[non_exhaustive]
    Moved {
        /// The bee, in its new place.
        bee: Body,
        /// The place it left.
        from: Place,
    },
    /// A bee stung an ant, or damaged it in another way.
    #[non_exhaustive]
    Stung {
        /// The bee, which has not moved.
        bee: Body,
        /// The ant.
        ant: Body,
        /// The bee's damage, which may be more than the ant had left.
        damage: u32,
        /// Whether this is one of the blows of an attack on all within reach.
        area: bool,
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
        /// Whether this is one of the blows of an attack on all within reach.
        area: bool,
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
    /// An insect damaged itself, or another of its own side.
    #[non_exhaustive]
    Hurt {
        /// The insect that caused it.
        by: Body,
        /// The victim.
        insect: Body,
        /// The damage, which may be more than the victim had left.
        damage: u32,
        /// Whether this is one of the blows of an attack on all within reach.
        area: bool,
    },
    /// An insect got some of its armor back.
    #[non_exhaustive]
    Healed {
        /// The insect that caused it.
        by: Body,
        /// The ant or bee.
        insect: Body,
        /// How much.
        armor: u32,
    },
    /// A bee was pushed or pulled.
    #[non_exhaustive]
    Pushed {
        /// The insect that caused it.
        by: Body,
        /// The bee, in its new place.
        bee: Body,
        /// The place it left.
        from: Place,
    },
    /// An insect came under a status.
    #[non_exhaustive]
    StatusGiven {
        /// The insect that caused it.
        by: Body,
        /// The ant or bee.
        insect: Body,
        /// Which.
        status: InsectStatus,
        /// The ended turns that it lasts through, after the one that is ending.
        turns: u32,
    },
    /// A status wore off.
    #[non_exhaustive]
    StatusEnded {
        /// The ant or bee.
        insect: Body,
        /// Which.
        status: InsectStatus,
    },
    /// A slowed bee missed its go.
    #[non_exhaustive]
    Waited {
        /// The bee.
        bee: Body,
    },
    /// An ant stepped in for another. The sting that it takes comes next.
    #[non_exhaustive]
    Guarded {
        /// The ant that takes the sting.
        guard: Body,
        /// The ant that was aimed at.
        ant: Body,
        /// The bee that stings.
        bee: Body,
    },
    /// An insect took some of the colony's food into its own store.
    #[non_exhaustive]
    Stole {
        /// The insect that caused it.
        by: Body,
        /// The thief.
        insect: Body,
        /// How much.
        food: u32,
    },
    /// An insect's own store grew, at no cost to the colony.
    #[non_exhaustive]
    Stored {
        /// The insect that caused it.
        by: Body,
        /// The ant or bee.
        insect: Body,
        /// By how much.
        food: u32,
    },
    /// An insect's store went to the colony.
    #[non_exhaustive]
    Released {
        /// The insect that caused it: the same one, if it was killed or dismissed.
        by: Body,
        /// The ant or bee, which may just have left the board.
        insect: Body,
        /// How much.
        food: u32,
    },
    /// A bee appeared, and not from a hive.
    #[non_exhaustive]
    Spawned {
        /// The insect that caused it.
        by: Body,
        /// The new bee.
        bee: Body,
    },
    /// An insect left the board alive, without reaching a queen.
    #[non_exhaustive]
    Left {
        /// The insect that caused it.
        by: Body,
        /// The ant or bee, as it was just before.
        insect: Body,
    },
    /// The player dismissed an ant.
    #[non_exhaustive]
    Dismissed {
        /// The ant, as it was just before.
        ant: Body,
    },
    /// An ant made way for its upgrade, which is placed next.
    #[non_exhaustive]
    Replaced {
        /// The upgrade.
        by: Body,
        /// The ant, as it was just before.
        ant: Body,
    },
    /// A boss that had just reached the nest killed the other queens too.
    #[non_exhaustive]
    Stormed {
        /// The boss.
        bee: Body,
        /// How many it killed besides the one of its row.
        queens: u32,
    },
    /// An ant went to another place.
    #[non_exhaustive]
    Walked {
        /// The insect that caused it.
        by: Body,
        /// The ant, in its new place.
        ant: Body,
        /// The place it left.
        from: Place,
    },
    /// A place became rock for some turns.
    #[non_exhaustive]
    Barred {
        /// The insect that caused it.
        by: Body,
        /// Which.
        place: Place,
        /// The ended turns that it lasts through.
        turns: u32,
    },
    /// A barred place opened again.
    #[non_exhaustive]
    Unbarred {
        /// Which.
        place: Place,
    },
    /// An insect lost the game for the colony, and every queen died.
    #[non_exhaustive]
    Doomed {
        /// The insect that caused it.
        by: Body,
        /// How many queens were alive until now.
        queens: u32,
    },
    /// The player moved an ant.
    #[non_exhaustive]
    Marched {
        /// The ant, in its new place.
        ant: Body,
        /// The place it left.
        from: Place,
    },
    /// The player played a queen's power. What it does comes next, with each insect as its own cause.
    #[non_exhaustive]
    PowerPlayed {
        /// The queen's row.
        row: usize,
        /// Which.
        power: Power,
        /// Where.
        place: Place,
        /// The second place, if it takes two.
        to: Option<Place>,
    },
    /// A [wind](crate::Board::wind) rose for the next turn.
    #[non_exhaustive]
    WindRose {
        /// The insect that caused it.
        by: Body,
        /// How far it blows. Negative is up.
        rows: i8,
    },
    /// The level's [goal](crate::Goal) can no longer be met.
    #[non_exhaustive]
    GoalMissed {},
    /// The game is about to end in a win that meets the goal.
    #[non_exhaustive]
    GoalMet {},
    /// Stands for the events past [`Event::MOST_REPORTED`] that were left out. It comes last, but for
    /// the ending. The death of an ant or a queen is never left out.
    #[non_exhaustive]
    Summarised {
        /// How many were left out.
        events: u64,
        /// How many of them were deaths of bees.
        bees_killed: u32,
    },
}

impl Event {
    /// One command reports this many events one by one, and [summarises](Self::Summarised) the rest.
    pub const MOST_REPORTED: usize = 100_000;
}
