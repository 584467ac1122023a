//! The species that a program offers.

use super::{ants, bees};
use crate::limits::{ARMOR, COST, DAMAGE, POWER};
use crate::order::sort_by_key;
use crate::{Ant, Bee, Gift, Level, LevelError, Side, Species};

/// A [`SpeciesId`](crate::SpeciesId) is one byte.
const MAX_SPECIES: usize = 256;
const MAX_KEY_LEN: usize = 32;

/// The first release's commands, which no species may be called. A later one gives way instead.
pub(crate) const COMMAND_WORDS: [&str; 10] =
    ["end", "undo", "redo", "hint", "threat", "save", "help", "quit", "pause", "place"];
const COMMAND_ALIASES: [&str; 4] = ["e", "u", "q", "exit"];

/// The first release's species. Its files name them without saying that they are built in, so no other
/// may take their keys.
pub(crate) const RESERVED_KEYS: [&str; 7] =
    ["harvester", "thrower", "nasty", "skunk", "schwarzenegger", "bee", "killer"];

/// Every species and gift that levels and saves may name, and the levels that a front end offers.
///
/// The order in which species are added changes nothing. One that is added takes the place of a
/// built-in species with its key, unless that is one of the first release's seven.
#[derive(Clone, Debug)]
pub struct Roster {
    /// Ants from cheapest to dearest, then bees from weakest to toughest.
    species: Vec<Species>,
    /// The built-in ones, and then the program's own by key.
    gifts: Vec<Gift>,
    /// The catalogue in `campaign` adds to these, and offers them.
    pub(crate) own_levels: Vec<Level>,
}

/// Why a species, gift or level could not join a [`Roster`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RosterError {
    /// Another species has this key.
    #[error("the roster already has a species '{0}'")]
    DuplicateKey(&'static str),
    /// The key could not be typed as a command.
    #[error(
        "'{0}' cannot be a key: use up to {MAX_KEY_LEN} lower-case letters, digits and _, \
         starting with a letter, and no command's word"
    )]
    BadKey(&'static str),
    /// The species' numbers are outside the limits of [`Stats`](crate::Stats).
    #[error("'{0}' needs a cost and armor from 1 to 1,000, and damage from 0 to 1,000")]
    BadStats(&'static str),
    /// The roster has no room.
    #[error("a roster holds at most {MAX_SPECIES} species")]
    Full,
    /// Another level has this name.
    #[error("the roster already has a level '{0}'")]
    DuplicateLevel(String),
    /// Another gift that was added has this key.
    #[error("the roster already has a gift '{0}'")]
    DuplicateGift(&'static str),
    /// No level could grant the gift with its power.
    #[error("'{0}' needs a power from {least} to {most}", least = POWER.start(), most = POWER.end())]
    BadPower(&'static str),
    /// The level's text is wrong.
    #[error(transparent)]
    Level(#[from] LevelError),
}

impl Roster {
    /// The game's own ants and bees, and its built-in levels.
    pub fn new() -> Self {
        Self::of(ants::all().into_iter().chain(bees::all()).collect())
    }

    /// Adds a species of ant.
    ///
    /// # Errors
    /// Its key is taken or cannot be typed, or its numbers are out of range.
    pub fn with_ant(self, ant: impl Ant + 'static) -> Result<Self, RosterError> {
        self.with(Species::of_ant(ant).by_an_outsider())
    }

    /// Adds a species of bee.
    ///
    /// # Errors
    /// Its key is taken or cannot be typed, or its numbers are out of range.
    pub fn with_bee(self, bee: impl Bee + 'static) -> Result<Self, RosterError> {
        self.with(Species::of_bee(bee).by_an_outsider())
    }

    /// Adds a gift, for levels to grant and expeditions to offer. It takes the place of a built-in
    /// one with its key.
    ///
    /// # Errors
    /// Its key has been added already or cannot be typed, or its power is out of range.
    pub fn with_gift(mut self, gift: Gift) -> Result<Self, RosterError> {
        let key = gift.key();
        self.gifts.retain(|other| other.is_own || other.key() != key);
        if !is_typeable(key) {
            Err(RosterError::BadKey(key))
        } else if self.gift(key, 1).is_some() {
            Err(RosterError::DuplicateGift(key))
        } else if !POWER.contains(&gift.power()) {
            Err(RosterError::BadPower(key))
        } else {
            self.gifts.push(gift.by_an_outsider());
            sort_by_key(&mut self.gifts, |gift| gift.is_own.then(|| gift.key()));
            Ok(self)
        }
    }

    /// The roster that a stored game was played with: the built-in one, with this one's species if it
    /// had any of its own, and with this one's `own_gifts`. Or else the gift that this one lacks.
    pub(crate) fn as_stored<'a>(
        &self,
        has_own_species: bool,
        mut own_gifts: impl Iterator<Item = &'a str>,
    ) -> Result<Self, &'a str> {
        let roster = if has_own_species { Self::of(self.species.clone()) } else { Self::new() };
        own_gifts.try_fold(roster, |roster, key| {
            let gift = self.gift(key, 1).filter(|gift| gift.is_own);
            gift.and_then(|gift| roster.with_gift(gift).ok()).ok_or(key)
        })
    }

    fn with(mut self, species: Species) -> Result<Self, RosterError> {
        let (key, stats) = (species.key(), species.stats());
        let in_range = (species.side() == Side::Bee || COST.contains(&stats.cost()))
            && ARMOR.contains(&stats.armor())
            && DAMAGE.contains(&stats.damage());
        // A program that was written before the later species keeps its keys, and its room.
        let is_later = |other: &Species| !other.is_own && !RESERVED_KEYS.contains(&other.key());
        self.species.retain(|other| !(is_later(other) && other.key() == key));
        if self.species.len() == MAX_SPECIES {
            self.species.retain(|other| !is_later(other));
        }
        if !is_typeable(key) {
            Err(RosterError::BadKey(key))
        } else if self.find(key).is_some() {
            Err(RosterError::DuplicateKey(key))
        } else if !in_range {
            Err(RosterError::BadStats(key))
        } else if self.species.len() == MAX_SPECIES {
            Err(RosterError::Full)
        } else {
            self.species.push(species);
            Ok(self.sorted())
        }
    }

    /// A roster of these species alone, with the numbers that they have.
    pub(crate) fn of(species: Vec<Species>) -> Self {
        Self { species, gifts: Gift::all().collect(), own_levels: Vec::new() }.sorted()
    }

    fn sorted(mut self) -> Self {
        sort_by_key(&mut self.species, |species| {
            let stats = species.stats();
            (species.side() == Side::Bee, stats.cost(), stats.armor(), species.key())
        });
        for (index, species) in self.species.iter_mut().enumerate() {
            *species = species.cast_as(index, species.numbers());
        }
        self
    }

    /// Every species with its default numbers: the ants from cheapest to dearest, then the bees.
    /// To play, take a species from the [`Level`] instead.
    pub fn species(&self) -> &[Species] {
        &self.species
    }

    /// Every gift: the built-in ones, and then those that were added.
    pub fn gifts(&self) -> &[Gift] {
        &self.gifts
    }

    pub(crate) fn gift(&self, key: &str, power: u32) -> Option<Gift> {
        self.gifts.iter().find(|gift| gift.key() == key).map(|gift| gift.with_power(power))
    }

    pub(crate) fn find(&self, key: &str) -> Option<&Species> {
        self.species.iter().find(|species| species.key() == key)
    }
}

fn is_typeable(key: &str) -> bool {
    key.len() <= MAX_KEY_LEN
        && key.starts_with(|first: char| first.is_ascii_lowercase())
        && key.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
        && !COMMAND_WORDS.iter().chain(&COMMAND_ALIASES).any(|word| *word == key)
}

impl Default for Roster {
    fn default() -> Self {
        Self::new()
    }
}
