//! The numbers of a species, and what a level makes of them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Side;
use crate::limits::{ARMOR, COST, DAMAGE, MAX_SIZE, RECHARGE};

/// The numbers of a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stats {
    cost: u32,
    armor: u32,
    damage: u32,
}

impl Stats {
    /// An ant's numbers: cost and armor from 1 to 1,000, damage from 0 to 1,000.
    pub const fn ant(cost: u32, armor: u32, damage: u32) -> Self {
        Self { cost, armor, damage }
    }

    /// A bee's numbers: armor from 1 to 1,000, damage from 0 to 1,000.
    pub const fn bee(armor: u32, damage: u32) -> Self {
        Self { cost: 0, armor, damage }
    }

    /// The food it takes to place one. 0 for a bee.
    #[inline]
    pub const fn cost(self) -> u32 {
        self.cost
    }

    /// The armor it starts with.
    #[inline]
    pub const fn armor(self) -> u32 {
        self.armor
    }

    /// The armor that its sting or strike takes.
    #[inline]
    pub const fn damage(self) -> u32 {
        self.damage
    }
}

/// The numbers that a level gives a species. `None` leaves the species its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct StatsSpec {
    /// See [`Stats::cost`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u32>,
    /// See [`Stats::armor`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub armor: Option<u32>,
    /// See [`Stats::damage`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<u32>,
    /// See [`Ant::income`](crate::Ant::income).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub income: Option<u32>,
    /// See [`Ant::reach`](crate::Ant::reach).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reach: Option<u32>,
    /// See [`Ant::recharge`](crate::Ant::recharge).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recharge: Option<u32>,
}

impl StatsSpec {
    /// What `pick` makes of each of its numbers and the same one of `other`.
    pub(crate) fn zip(
        self,
        other: Self,
        pick: fn(Option<u32>, Option<u32>) -> Option<u32>,
    ) -> Self {
        Self {
            cost: pick(self.cost, other.cost),
            armor: pick(self.armor, other.armor),
            damage: pick(self.damage, other.damage),
            income: pick(self.income, other.income),
            reach: pick(self.reach, other.reach),
            recharge: pick(self.recharge, other.recharge),
        }
    }
}

/// All that a level may change about a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Numbers {
    pub stats: Stats,
    pub income: u32,
    pub reach: usize,
    pub recharge: u32,
}

impl Numbers {
    /// An ant's, with those that `changes` gives, each within its limits.
    pub(super) fn with(self, changes: StatsSpec) -> Self {
        let within = |change: Option<u32>, own, limits: RangeInclusive<u32>| {
            change.map_or(own, |number| number.clamp(*limits.start(), *limits.end()))
        };
        Self {
            stats: Stats::ant(
                within(changes.cost, self.stats.cost, COST),
                within(changes.armor, self.stats.armor, ARMOR),
                within(changes.damage, self.stats.damage, DAMAGE),
            ),
            income: changes.income.unwrap_or(self.income),
            reach: changes.reach.map_or(self.reach, |reach| (reach as usize).min(MAX_SIZE)),
            recharge: within(changes.recharge, self.recharge, RECHARGE),
        }
    }

    /// Every one that a species of `side` has, written out.
    pub fn to_spec(self, side: Side) -> StatsSpec {
        let if_ant = |number| (side == Side::Ant).then_some(number);
        StatsSpec {
            cost: if_ant(self.stats.cost),
            armor: Some(self.stats.armor),
            damage: Some(self.stats.damage),
            income: if_ant(self.income),
            reach: Some(self.reach as u32),
            recharge: if_ant(self.recharge),
        }
    }
}
