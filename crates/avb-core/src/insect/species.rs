//! A species as one level plays it: its behaviour, and that level's numbers.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::colony::Flier;
use crate::level::MAX_SIZE;
use crate::{Ant, Insect};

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

/// Ant or bee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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

/// Names a species within one [`Level`](crate::Level), and means nothing in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpeciesId(pub(crate) u8);

impl SpeciesId {
    /// Its position in [`Level::species`](crate::Level::species), where the ants come first.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone)]
pub(crate) enum Behaviour {
    Ant(Arc<dyn Ant>),
    Bee(Arc<dyn Flier>),
}

/// A kind of ant or bee, with the numbers that its level or roster gives it.
#[derive(Clone)]
pub struct Species {
    id: SpeciesId,
    behaviour: Behaviour,
    stats: Stats,
    // Asked once, so that the engine need not call through the trait object for them.
    key: &'static str,
    blocks: bool,
    income: u32,
    reach: usize,
    acts_at_turn_end: bool,
}

impl Species {
    pub(crate) fn new(behaviour: Behaviour) -> Self {
        let (key, stats, blocks, income, reach) = match &behaviour {
            Behaviour::Ant(ant) => {
                (ant.key(), ant.stats(), ant.blocks(), ant.income(), ant.reach().min(MAX_SIZE))
            }
            Behaviour::Bee(bee) => (bee.key(), Stats { cost: 0, ..bee.stats() }, false, 0, 0),
        };
        let acts_at_turn_end = matches!(&behaviour, Behaviour::Ant(ant) if ant.acts_at_turn_end());
        Self { id: SpeciesId(0), behaviour, stats, key, blocks, income, reach, acts_at_turn_end }
    }

    pub(crate) fn cast_as(&self, index: usize, stats: Stats) -> Self {
        Self { id: SpeciesId(index as u8), stats, ..self.clone() }
    }

    /// Its id in the level that it came from. In another level that id means another species, so
    /// for a command take the species from the [`Level`](crate::Level) being played, not the roster.
    #[inline]
    pub fn id(&self) -> SpeciesId {
        self.id
    }

    /// See [`Insect::key`].
    #[inline]
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// See [`Insect::name`].
    pub fn name(&self) -> &'static str {
        self.insect().name()
    }

    /// See [`Insect::description`].
    pub fn description(&self) -> &'static str {
        self.insect().description()
    }

    /// See [`Insect::letter`]: upper case for an ant, lower case for a bee.
    pub fn letter(&self) -> char {
        match self.side() {
            Side::Ant => self.insect().letter().to_ascii_uppercase(),
            Side::Bee => self.insect().letter().to_ascii_lowercase(),
        }
    }

    /// Whether it is an ant or a bee.
    #[inline]
    pub fn side(&self) -> Side {
        match self.behaviour {
            Behaviour::Ant(_) => Side::Ant,
            Behaviour::Bee(_) => Side::Bee,
        }
    }

    /// Its numbers.
    #[inline]
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// See [`Ant::blocks`]. `false` for a bee.
    #[inline]
    pub fn blocks(&self) -> bool {
        self.blocks
    }

    /// See [`Ant::income`]. 0 for a bee.
    #[inline]
    pub fn income(&self) -> u32 {
        self.income
    }

    /// See [`Ant::reach`]. 0 for a bee.
    #[inline]
    pub fn reach(&self) -> usize {
        self.reach
    }

    #[inline]
    pub(crate) fn acts_at_turn_end(&self) -> bool {
        self.acts_at_turn_end
    }

    fn insect(&self) -> &dyn Insect {
        match &self.behaviour {
            Behaviour::Ant(ant) => &**ant,
            Behaviour::Bee(bee) => &**bee,
        }
    }

    #[inline]
    pub(crate) fn ant(&self) -> &dyn Ant {
        match &self.behaviour {
            Behaviour::Ant(ant) => &**ant,
            Behaviour::Bee(_) => unreachable!("only ants are placed in cells"),
        }
    }

    #[inline]
    pub(crate) fn bee(&self) -> &dyn Flier {
        match &self.behaviour {
            Behaviour::Bee(bee) => &**bee,
            Behaviour::Ant(_) => unreachable!("only bees are launched"),
        }
    }
}

/// Species are equal when they have the same key and numbers.
impl PartialEq for Species {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.stats) == (other.key, other.stats)
    }
}

impl Eq for Species {}

impl fmt::Debug for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Species");
        fields.field("key", &self.key).field("stats", &self.stats).finish_non_exhaustive()
    }
}
