//! All that a front end has to be able to animate.
//!
//! These enums are closed on purpose: a front end matches them with no `_` arm, and so shows every
//! event of every species, an outsider's too.

use crate::{Body, InsectId, InsectStatus, Place};

/// One change to one insect, and its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    /// Whose part of the command it belongs to.
    pub mover: Mover,
    /// The insect whose go set it off.
    pub lead: InsectId,
    /// The insect that caused it, which may be dead. It is `insect` itself when no other did.
    pub by: Body,
    /// The insect that it happened to, as it was just afterwards.
    pub insect: Body,
    /// What happened.
    pub change: Change,
}

/// Whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// The player places or dismisses an ant.
    Player,
    /// The bees fly.
    Bees,
    /// The hives launch a wave.
    Hives,
    /// The ants gather food, and act by themselves.
    Ants,
}

/// What happens to an insect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It comes on to the board.
    Enter(Origin),
    /// It goes to another place. It is pushed there, if another insect is the cause.
    Move {
        /// The place that it left.
        from: Place,
    },
    /// It loses armor.
    Hit {
        /// How much, which may be more than it had.
        damage: u32,
        /// How the blow got to it.
        range: Range,
    },
    /// It gets armor back.
    Heal {
        /// How much.
        armor: u32,
    },
    /// A status of its begins or ends.
    Status {
        /// Which.
        status: InsectStatus,
        /// `false` when it wears off.
        given: bool,
    },
    /// It steps in to take the sting of the cause, which comes next.
    Guard {
        /// The ant that the sting was aimed at.
        ward: Body,
    },
    /// It misses its go.
    Wait,
    /// It moves this much food.
    Food(Flow, u32),
    /// It goes off the board.
    Leave(Exit),
    /// It has reached the nest or doomed the colony, and kills every queen that is left.
    Storm,
    /// It raises a wind of so many rows. Negative is up.
    Wind(i8),
    /// It bars this place.
    Bar(Place),
}

/// Where an insect comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The player's hand, for this much food.
    Hand(u32),
    /// The hive in this place.
    Hive(Place),
    /// The insect that is the cause.
    Parent,
}

/// How a blow gets to its victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    /// From the same place or the next.
    Near,
    /// Across other places.
    Afar,
    /// It fills every place within the reach of its cause.
    Area,
}

/// Which way food goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// From the insect to the colony.
    Gathered,
    /// From the colony to the insect.
    Stolen,
    /// Into the insect, at no cost to the colony.
    Stored,
}

/// Why an insect goes off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It has no armor left.
    Died,
    /// It has flown into a queen's chamber.
    Queen {
        /// Her row.
        row: usize,
        /// Whether she was alive until now.
        killed: bool,
    },
    /// It has chosen to, or been driven off.
    Left,
    /// The player has sent it away.
    Dismissed,
    /// Another ant has been placed on it.
    Upgraded,
}

/// Splits `beats` into goes: what one insect does, and all that comes of it.
pub fn goes(beats: &[Beat]) -> impl Iterator<Item = &[Beat]> + Clone {
    beats.chunk_by(|one, next| (one.mover, one.lead) == (next.mover, next.lead))
}
