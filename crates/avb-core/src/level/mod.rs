//! The numbers that set up a game.

mod read;
mod tips;
mod write;

use std::ops::{Index, RangeInclusive};
use std::sync::Arc;
use std::time::Duration;

pub(crate) use tips::Moment;
pub use tips::Tips;

use crate::text::{excerpt, with_commas};
use crate::{Dice, Roster, Species, SpeciesId};

pub(crate) const MAX_SIZE: usize = 26;
pub(crate) const SIZE: RangeInclusive<u32> = 3..=MAX_SIZE as u32;
pub(crate) const FOOD: RangeInclusive<u32> = 1..=1_000_000;
pub(crate) const BEES: RangeInclusive<u32> = 1..=1_000_000;
pub(crate) const COST: RangeInclusive<u32> = 1..=1_000;
pub(crate) const ARMOR: RangeInclusive<u32> = 1..=1_000;
pub(crate) const DAMAGE: RangeInclusive<u32> = 0..=1_000;

/// A board size, a hive, and the species in play with their numbers. It is always valid, and cheap
/// to clone.
///
/// ```
/// use avb_core::{Level, Roster};
///
/// let level = Level::from_toml("name = 'Tough bees'\n[stats.bee]\narmor = 3", &Roster::new())?;
/// assert_eq!(level.find("bee").unwrap().stats().armor(), 3);
/// assert_eq!(level.with_size(7)?.size(), 7);
/// # Ok::<(), avb_core::LevelError>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Level(Arc<Definition>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Definition {
    name: String,
    description: String,
    tips: Vec<(Moment, String)>,
    timer: Option<u32>,
    rules: Rules,
}

/// The part of a level that decides how its games go.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Rules {
    size: u32,
    food: u32,
    bees: u32,
    wave: [u32; 2],
    calm: u32,
    /// The ants as the level lists them, then the bees by key.
    species: Vec<Species>,
    /// How often each bee hatches, relative to the others.
    swarm: Vec<u32>,
}

/// Why some text is not a level, or a name is no level's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct LevelError {
    line: Option<usize>,
    cause: String,
}

impl LevelError {
    pub(crate) fn new(cause: String) -> Self {
        Self { line: None, cause }
    }

    /// The line of the level file, from 1, where the fault is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn into_cause(self) -> String {
        self.cause
    }
}

impl Level {
    /// The longest level file, in bytes.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Harvesters and throwers against regular bees.
    pub fn classic() -> Self {
        Self::built_in(include_str!("../../levels/classic.toml"))
    }

    /// All five ants, against a swarm with a few killers.
    pub fn standard() -> Self {
        Self::built_in(include_str!("../../levels/standard.toml"))
    }

    /// All five ants on a narrow board, against more bees and more killers.
    pub fn hard() -> Self {
        Self::built_in(include_str!("../../levels/hard.toml"))
    }

    pub(crate) fn built_in(toml: &str) -> Self {
        Self::from_toml(toml, &Roster::new()).expect("the tests read every built-in level")
    }

    /// This level on a board of another size.
    ///
    /// # Errors
    /// `size` is not from 3 to 26.
    pub fn with_size(&self, size: usize) -> Result<Self, LevelError> {
        let size = in_range("size", size as u64, &SIZE)?;
        Ok(self.edited(|rules| rules.size = size))
    }

    /// This level with another amount of food at the start.
    ///
    /// # Errors
    /// `food` is not from 1 to 1,000,000.
    pub fn with_food(&self, food: u32) -> Result<Self, LevelError> {
        let food = in_range("food", food.into(), &FOOD)?;
        Ok(self.edited(|rules| rules.food = food))
    }

    /// This level with another number of bees in the hive.
    ///
    /// # Errors
    /// `bees` is not from 1 to 1,000,000.
    pub fn with_bees(&self, bees: u32) -> Result<Self, LevelError> {
        let bees = in_range("bees", bees.into(), &BEES)?;
        Ok(self.edited(|rules| rules.bees = bees))
    }

    fn edited(&self, edit: impl FnOnce(&mut Rules)) -> Self {
        let mut level = self.clone();
        edit(&mut Arc::make_mut(&mut level.0).rules);
        level
    }

    /// Its name. It holds no control character.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// A line about it, maybe empty. It holds no control character.
    pub fn description(&self) -> &str {
        &self.0.description
    }

    /// The number of rows, of columns and of queens.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.rules.size as usize
    }

    /// The food at the start.
    #[inline]
    pub fn food(&self) -> u32 {
        self.0.rules.food
    }

    /// The bees in the hive at the start.
    #[inline]
    pub fn bees(&self) -> u32 {
        self.0.rules.bees
    }

    /// How many bees a wave may have.
    #[inline]
    pub fn wave(&self) -> RangeInclusive<u32> {
        self.0.rules.wave[0]..=self.0.rules.wave[1]
    }

    /// How many turns end before the one that launches the first wave.
    #[inline]
    pub fn calm(&self) -> u32 {
        self.0.rules.calm
    }

    /// The time that it allows for a turn, if it is played against the clock.
    pub fn timer(&self) -> Option<Duration> {
        self.0.timer.map(|seconds| Duration::from_secs(seconds.into()))
    }

    /// Every species in play: the ants, then the bees.
    #[inline]
    pub fn species(&self) -> &[Species] {
        &self.0.rules.species
    }

    /// The ants that the player may place.
    #[inline]
    pub fn ants(&self) -> &[Species] {
        let rules = &self.0.rules;
        &rules.species[..rules.species.len() - rules.swarm.len()]
    }

    /// The bees that hatch, each with its share of the swarm, from 0 to 1.
    pub fn swarm(&self) -> impl Iterator<Item = (&Species, f64)> + Clone {
        let weights = &self.0.rules.swarm;
        let total = f64::from(weights.iter().sum::<u32>());
        let shares = weights.iter().map(move |&weight| f64::from(weight) / total);
        self.species()[self.ants().len()..].iter().zip(shares)
    }

    /// The species in play whose key is `key`.
    pub fn find(&self, key: &str) -> Option<&Species> {
        self.species().iter().find(|species| species.key() == key)
    }

    /// Whether the two have one name and give the same games, however they are worded.
    pub(crate) fn is_same_challenge(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.0, &other.0);
        ours.name == theirs.name && ours.timer == theirs.timer && ours.rules == theirs.rules
    }

    /// Its name as it is typed: in lower case, with `-` for a space.
    pub fn slug(&self) -> String {
        slug(self.name())
    }

    #[inline]
    pub(crate) fn hatchery(&self) -> Hatchery<'_> {
        let weights = &self.0.rules.swarm;
        Hatchery { bees: &self.species()[self.ants().len()..], weights }
    }
}

/// The species of a level's bees, to draw from.
pub(crate) struct Hatchery<'a> {
    bees: &'a [Species],
    weights: &'a [u32],
}

impl<'a> Hatchery<'a> {
    /// A swarm of one species uses no dice.
    #[inline]
    pub fn draw(&self, dice: &mut Dice) -> &'a Species {
        if let [only] = self.bees {
            return only;
        }
        let (mut drawn, mut index) = (dice.below(self.weights.iter().sum()), 0);
        while let Some(rest) = drawn.checked_sub(self.weights[index]) {
            (drawn, index) = (rest, index + 1);
        }
        &self.bees[index]
    }
}

impl Clone for Level {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }

    // Rollouts on many threads would otherwise fight over one reference count.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.0, &source.0) {
            *self = source.clone();
        }
    }
}

/// # Panics
/// The id came from a level with more species.
impl Index<SpeciesId> for Level {
    type Output = Species;

    #[inline]
    fn index(&self, id: SpeciesId) -> &Species {
        &self.species()[id.index()]
    }
}

pub(crate) fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

fn in_range(key: &str, value: u64, range: &RangeInclusive<u32>) -> Result<u32, LevelError> {
    let fitting = u32::try_from(value).ok().filter(|value| range.contains(value));
    fitting.ok_or_else(|| LevelError::new(out_of_range(key, &value.to_string(), range)))
}

fn out_of_range(key: &str, found: &str, range: &RangeInclusive<u32>) -> String {
    let (least, most) = (with_commas((*range.start()).into()), with_commas((*range.end()).into()));
    format!("{key} must be a whole number from {least} to {most}, not {}", excerpt(found))
}
