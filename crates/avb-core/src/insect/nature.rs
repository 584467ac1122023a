//! What a species declares about itself, which holds without any hook running.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Ant or bee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The player's.
    Ant,
    /// The hive's.
    Bee,
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Ant { "ant" } else { "bee" })
    }
}

/// Where an ant may be placed. None goes on rock, a hive or an exit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Footing {
    /// On dry ground with no ant and no bee.
    #[default]
    Land,
    /// There, or on water.
    Water,
    /// On dry ground with no ant, however many bees are there.
    AmongBees,
    /// Only on an ant of this key, which it replaces.
    Upgrade(&'static str),
    /// On dry ground or water with no ant, however many bees are there.
    Anywhere,
}

impl Footing {
    /// Whether it may be placed on open water.
    pub const fn floats(self) -> bool {
        matches!(self, Self::Water | Self::Anywhere)
    }

    /// Whether it may be placed where bees are.
    pub const fn is_among_bees(self) -> bool {
        matches!(self, Self::AmongBees | Self::Anywhere)
    }
}

/// What the go of a bee has to do with the other insects. The less it is, the more often the
/// [threat map](crate::Threat) is exact and needs no trials. [`conformance`](crate::conformance)
/// catches a bee that claims too little.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Heeds {
    /// Its aim depends on no other insect, and its hooks neither move nor damage any.
    Nothing,
    /// The same, but that its aim depends on where the ants stand.
    Ants,
    /// It may aim by anything, and its hooks may do anything.
    #[default]
    Anything,
}

/// The shape of an insect's reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Area {
    /// So many rows and columns on every side.
    #[default]
    Around,
    /// Its own place and so many more of its row, towards the other side and short of any rock.
    Row,
}

/// A change to every blow that an insect deals or takes. No blow falls below 0. Two add up with
/// `+`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bonus {
    /// Added to each blow that it deals.
    pub deals: i32,
    /// Added to each blow that it takes.
    pub takes: i32,
}

impl Bonus {
    /// No change.
    pub const NONE: Self = Self { deals: 0, takes: 0 };

    /// Adds `damage` to each blow dealt.
    pub const fn deals(damage: i32) -> Self {
        Self { deals: damage, takes: 0 }
    }

    /// Adds `damage` to each blow taken, so a shell has a negative one.
    pub const fn takes(damage: i32) -> Self {
        Self { deals: 0, takes: damage }
    }
}

impl std::ops::Add for Bonus {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            deals: self.deals.saturating_add(other.deals),
            takes: self.takes.saturating_add(other.takes),
        }
    }
}
