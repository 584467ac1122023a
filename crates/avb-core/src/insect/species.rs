//! A species as one level plays it: its behaviour, and that level's numbers.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Hook;
use crate::colony::Flier;
use crate::level::{MAX_SIZE, RECHARGE};
use crate::{Ant, Area, Bee, Board, Body, Bonus, Footing, Heeds, Insect};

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

impl Behaviour {
    pub fn ant(ant: impl Ant + 'static) -> Self {
        Self::Ant(Arc::new(ant))
    }

    pub fn bee(bee: impl Bee + 'static) -> Self {
        Self::Bee(Arc::new(bee))
    }

    fn insect(&self) -> &dyn Insect {
        match self {
            Self::Ant(ant) => &**ant,
            Self::Bee(bee) => &**bee,
        }
    }

    fn numbers(&self) -> Numbers {
        let (stats, income, reach, recharge) = match self {
            Self::Ant(ant) => (ant.stats(), ant.income(), ant.reach(), ant.recharge()),
            Self::Bee(bee) => (Stats { cost: 0, ..bee.stats() }, 0, bee.reach(), 0),
        };
        Numbers {
            stats,
            income,
            reach: reach.min(MAX_SIZE),
            recharge: recharge.min(*RECHARGE.end()),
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

/// Who wrote a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// One of the seven whose rules are frozen.
    FirstRelease,
    /// A built-in one that came later, and gives way to an outsider's of the same key.
    Later,
    Outsider,
}

/// A kind of ant or bee, with the numbers that its level or roster gives it.
#[derive(Clone)]
pub struct Species {
    id: SpeciesId,
    behaviour: Behaviour,
    origin: Origin,
    numbers: Numbers,
    // Asked once, so that the engine need not call through the trait object for them.
    key: &'static str,
    area: Area,
    bonus: Bonus,
    aura: Bonus,
    footing: Footing,
    blocks: bool,
    guards: bool,
    is_boss: bool,
    heeds: Heeds,
    acts_at_turn_end: bool,
    is_extended: bool,
}

impl Species {
    pub(crate) fn new(behaviour: Behaviour, origin: Origin) -> Self {
        let (insect, numbers) = (behaviour.insect(), behaviour.numbers());
        let ant = if let Behaviour::Ant(ant) = &behaviour { Some(&**ant) } else { None };
        let footing = ant.map(Ant::footing).unwrap_or_default();
        Self {
            id: SpeciesId(0),
            origin,
            numbers,
            key: insect.key(),
            area: insect.area(),
            bonus: insect.bonus(),
            aura: insect.aura(),
            footing,
            blocks: ant.is_some_and(Ant::blocks),
            guards: ant.is_some_and(Ant::guards),
            is_boss: matches!(&behaviour, Behaviour::Bee(bee) if bee.is_boss()),
            heeds: if let Behaviour::Bee(bee) = &behaviour { bee.heeds() } else { Heeds::Nothing },
            // None of the frozen ants has the hook, so their harvest is one sum and no loop.
            acts_at_turn_end: origin != Origin::FirstRelease
                && ant.is_some_and(Ant::acts_at_turn_end),
            is_extended: origin == Origin::Later
                || numbers.recharge > 0
                || footing != Footing::Land
                || !insect.offspring().is_empty(),
            behaviour,
        }
    }

    pub(crate) fn cast_as(&self, index: usize, numbers: Numbers) -> Self {
        let is_extended =
            self.is_extended || self.numbers != Numbers { stats: self.stats(), ..numbers };
        Self { id: SpeciesId(index as u8), numbers, is_extended, ..self.clone() }
    }

    /// Adds `hook`, if it is one for this side.
    pub(crate) fn alter(&mut self, hook: Hook, power: u32) {
        if let Some(behaviour) = hook.add_to(&self.behaviour, power) {
            let altered = Self::new(behaviour, self.origin);
            (self.behaviour, self.footing) = (altered.behaviour, altered.footing);
            self.acts_at_turn_end |= hook.acts_at_turn_end();
        }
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
        self.behaviour.insect().name()
    }

    /// See [`Insect::description`].
    pub fn description(&self) -> &'static str {
        self.behaviour.insect().description()
    }

    /// See [`Insect::letter`]: upper case for an ant, lower case for a bee.
    pub fn letter(&self) -> char {
        match self.side() {
            Side::Ant => self.behaviour.insect().letter().to_ascii_uppercase(),
            Side::Bee => self.behaviour.insect().letter().to_ascii_lowercase(),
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
        self.numbers.stats
    }

    /// See [`Ant::blocks`]. `false` for a bee.
    #[inline]
    pub fn blocks(&self) -> bool {
        self.blocks
    }

    /// See [`Ant::income`]. 0 for a bee.
    #[inline]
    pub fn income(&self) -> u32 {
        self.numbers.income
    }

    /// See [`Ant::reach`] and [`Bee::reach`].
    #[inline]
    pub fn reach(&self) -> usize {
        self.numbers.reach
    }

    /// See [`Insect::area`].
    #[inline]
    pub fn area(&self) -> Area {
        self.area
    }

    /// See [`Ant::recharge`]. 0 for a bee.
    #[inline]
    pub fn recharge(&self) -> u32 {
        self.numbers.recharge
    }

    /// See [`Ant::footing`].
    #[inline]
    pub fn footing(&self) -> Footing {
        self.footing
    }

    /// See [`Insect::bonus`].
    #[inline]
    pub fn bonus(&self) -> Bonus {
        self.bonus
    }

    /// See [`Insect::aura`].
    #[inline]
    pub fn aura(&self) -> Bonus {
        self.aura
    }

    /// See [`Ant::guards`]. `false` for a bee.
    #[inline]
    pub fn guards(&self) -> bool {
        self.guards
    }

    /// See [`Bee::is_boss`]. `false` for an ant.
    #[inline]
    pub fn is_boss(&self) -> bool {
        self.is_boss
    }

    /// See [`Insect::offspring`].
    pub fn offspring(&self) -> &'static [&'static str] {
        self.behaviour.insect().offspring()
    }

    /// See [`Insect::note`].
    pub fn note(&self, insect: &Body, board: &Board) -> Option<&'static str> {
        self.behaviour.insect().note(insect, board)
    }

    #[inline]
    pub(crate) fn heeds(&self) -> Heeds {
        self.heeds
    }

    pub(crate) fn numbers(&self) -> Numbers {
        self.numbers
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    /// Its own numbers, if it is built in. An outsider's hooks may do anything with theirs.
    pub(crate) fn built_in_numbers(&self) -> Option<Numbers> {
        (self.origin != Origin::Outsider).then(|| self.behaviour.numbers())
    }

    /// See [`Level::is_extended`](crate::Level::is_extended).
    #[inline]
    pub(crate) fn is_extended(&self) -> bool {
        self.is_extended
    }

    #[inline]
    pub(crate) fn acts_at_turn_end(&self) -> bool {
        self.acts_at_turn_end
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
        (self.key, self.numbers) == (other.key, other.numbers)
    }
}

impl Eq for Species {}

impl fmt::Debug for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Species");
        fields.field("key", &self.key).field("stats", &self.stats()).finish_non_exhaustive()
    }
}
