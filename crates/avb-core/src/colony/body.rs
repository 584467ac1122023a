//! One insect on the board, as plain data.

use std::fmt;

use crate::{Place, Species, SpeciesId};

/// Names one insect for a whole game. Ants and bees share the numbers, which rise and are not reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InsectId(pub(crate) u32);

impl From<InsectId> for u32 {
    fn from(id: InsectId) -> Self {
        id.0
    }
}

impl fmt::Display for InsectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Words that an insect keeps for its species' own use. They start at 0, and are saved and undone
/// with the rest of the game.
pub type Memory = [u32; 2];

/// One ant or bee at one moment. What it does is up to its [`Species`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    pub(crate) id: InsectId,
    pub(crate) memory: Memory,
    /// 0 marks a slot whose insect is dead or gone.
    pub(crate) armor: u16,
    pub(crate) place: Place,
    pub(crate) species: SpeciesId,
}

impl Body {
    pub(crate) const NONE: Self = Self {
        id: InsectId(0),
        memory: [0; 2],
        armor: 0,
        place: Place::new(0, 0),
        species: SpeciesId(0),
    };

    #[inline]
    pub(crate) fn new(id: InsectId, species: &Species, place: Place) -> Self {
        let armor = species.stats().armor() as u16;
        Self { id, memory: [0; 2], armor, place, species: species.id() }
    }

    /// Its number in this game.
    #[inline]
    pub fn id(&self) -> InsectId {
        self.id
    }

    /// Its species: index the [`Level`](crate::Level) with it.
    #[inline]
    pub fn species(&self) -> SpeciesId {
        self.species
    }

    /// Where it is.
    #[inline]
    pub fn place(&self) -> Place {
        self.place
    }

    /// The armor it has left.
    #[inline]
    pub fn armor(&self) -> u32 {
        self.armor.into()
    }

    /// What its species has had it remember.
    #[inline]
    pub fn memory(&self) -> Memory {
        self.memory
    }

    /// Whether it has armor left. Only events and hooks ever show a dead insect.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.armor > 0
    }

    #[inline]
    pub(crate) fn lose(&mut self, damage: u32) {
        self.armor = self.armor().saturating_sub(damage) as u16;
    }
}
