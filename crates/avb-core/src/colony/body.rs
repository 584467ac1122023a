//! One insect on the board, as plain data.

use serde::{Deserialize, Serialize};

use crate::{InsectId, Place, Species, SpeciesId};

/// Words that an insect keeps for its species' own use. They start at 0, and are saved and undone
/// with the rest of the game.
pub type Memory = [u32; 2];

/// Something that an insect is under for some turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum InsectStatus {
    /// A bee misses its go. An ant does not gather, act, answer or guard. Neither has an aura, and
    /// neither can be slowed again until it has worn off.
    Slowed,
    /// It takes no damage.
    Shielded,
    /// It deals double damage.
    Strengthened,
}

impl InsectStatus {
    /// Every status.
    pub const ALL: &[Self] = &[Self::Slowed, Self::Shielded, Self::Strengthened];

    /// Its word, on screen and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Slowed => "slowed",
            Self::Shielded => "shielded",
            Self::Strengthened => "strengthened",
        }
    }
}

/// The turns left of each of [`InsectStatus::ALL`].
pub(crate) type Statuses = [u8; InsectStatus::ALL.len()];

/// One ant or bee at one moment. What it does is up to its [`Species`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    pub(crate) id: InsectId,
    pub(crate) memory: Memory,
    /// 0 marks a slot whose insect is dead or gone.
    pub(crate) armor: u16,
    pub(crate) full_armor: u16,
    pub(crate) place: Place,
    pub(crate) species: SpeciesId,
    pub(crate) statuses: Statuses,
    pub(crate) stored: u32,
    pub(crate) has_moved: bool,
}

impl Body {
    pub(crate) const NONE: Self = Self {
        id: InsectId(0),
        memory: [0; 2],
        armor: 0,
        full_armor: 0,
        place: Place::new(0, 0),
        species: SpeciesId(0),
        statuses: [0; _],
        stored: 0,
        has_moved: false,
    };

    #[inline]
    pub(crate) fn new(id: InsectId, species: &Species, place: Place) -> Self {
        let armor = species.stats().armor() as u16;
        Self { id, armor, full_armor: armor, place, species: species.id(), ..Self::NONE }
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

    /// The armor it has when unhurt: its species', unless its [wave](crate::Wave::armor) set another.
    #[inline]
    pub fn full_armor(&self) -> u32 {
        self.full_armor.into()
    }

    /// What its species has had it remember.
    #[inline]
    pub fn memory(&self) -> Memory {
        self.memory
    }

    /// The food that it has [stored](crate::Effect::Store) or [stolen](crate::Effect::Steal).
    #[inline]
    pub fn stored(&self) -> u32 {
        self.stored
    }

    /// Whether the player has [moved](crate::Command::Move) it in this turn.
    #[inline]
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Whether it is under `status`.
    #[inline]
    pub fn is(&self, status: InsectStatus) -> bool {
        self.statuses[status as usize] > 0
    }

    /// The statuses that it is under, each with the ended turns that it will last through.
    pub fn statuses(&self) -> impl Iterator<Item = (InsectStatus, u32)> + Clone + use<> {
        let all = InsectStatus::ALL.iter().copied().zip(self.statuses.map(u32::from));
        all.filter(|&(_, turns)| turns > 0)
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
