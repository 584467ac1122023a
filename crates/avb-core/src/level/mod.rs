//! What sets up a game: the ground, the hives' waves, and the species with their numbers.

mod build;
mod cast;
mod fault;
mod goal;
mod keys;
mod map;
mod moment;
mod novelty;
mod power;
mod read;
mod spec;
mod start;
mod swarm;
mod twists;

use std::ops::{Index, RangeInclusive};
use std::sync::Arc;
use std::time::Duration;

use cast::Cast;
pub use fault::LevelError;
use fault::in_range;
pub use goal::{Goal, GoalSpec};
pub(crate) use keys::{SCENERIES, unknown_scenery};
pub use map::Ground;
pub(crate) use map::{Map, read_ground, write_ground};
pub(crate) use moment::Moment;
pub(crate) use novelty::Novelty;
pub use power::Power;
pub use spec::{LevelSpec, WaveSpec};
pub(crate) use start::{read_start, write_start};
use swarm::Swarm;
pub use swarm::Wave;
use twists::Twists;

use crate::{Body, Place, Roster, Species, SpeciesId};

/// A board, its hives, and the species in play with their numbers. It is always valid, and cheap to
/// clone. Read one from a file, or build one from a [`LevelSpec`].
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

#[derive(Clone, Debug, Eq)]
struct Definition {
    name: String,
    formerly: Vec<String>,
    description: String,
    scenery: Option<String>,
    tips: Vec<(Moment, String)>,
    timer: Option<u32>,
    rules: Rules,
    warnings: Vec<String>,
    /// Where it was taken from, so that a copy of another level never earns that one's stars.
    pack_folder: Option<String>,
}

/// The warnings are about how a level was written, and no part of what it is.
impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.description, &self.tips, self.timer, &self.rules)
            == (&other.name, &other.description, &other.tips, other.timer, &other.rules)
            && self.formerly == other.formerly
            && self.scenery == other.scenery
            && self.pack_folder == other.pack_folder
    }
}

/// The part of a level that decides how its games go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub map: Map,
    pub food: u32,
    pub queens_needed: u32,
    pub dismiss: bool,
    /// Each with its armor, if it is wounded.
    pub start: Vec<(SpeciesId, Place, Option<u16>)>,
    pub swarm: Swarm,
    pub cast: Cast,
    pub twists: Twists,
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
    /// `size` is not from 3 to 26 or does not fit the rest of the level, or the level has a map.
    pub fn with_size(&self, size: usize) -> Result<Self, LevelError> {
        if self.has_map() {
            return Err(LevelError::new("this level has a map, so its size cannot change".into()));
        }
        let size = in_range(&["size"], size.try_into().unwrap_or(u32::MAX))?;
        self.edited(|rules| rules.map = Map::meadow(size as usize))
    }

    /// This level with another amount of food at the start.
    ///
    /// # Errors
    /// `food` is over 1,000,000.
    pub fn with_food(&self, food: u32) -> Result<Self, LevelError> {
        let food = in_range(&["food"], food)?;
        self.edited(|rules| rules.food = food)
    }

    /// This level with another number of bees in the hive.
    ///
    /// # Errors
    /// `bees` is not from 1 to 1,000,000, or the level's waves are scripted.
    pub fn with_bees(&self, bees: u32) -> Result<Self, LevelError> {
        if self.waves().is_some() {
            return Err(LevelError::new(
                "this level lists its waves, so its bees cannot change".into(),
            ));
        }
        let bees = in_range(&["bees"], bees)?;
        self.edited(|rules| rules.swarm.bees = bees)
    }

    fn edited(&self, edit: impl FnOnce(&mut Rules)) -> Result<Self, LevelError> {
        let mut level = self.clone();
        edit(&mut Arc::make_mut(&mut level.0).rules);
        level.rules().check(|index| index)?;
        Ok(level)
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// Its name. It holds no control character.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// A line about it, maybe empty. It holds no control character.
    pub fn description(&self) -> &str {
        &self.0.description
    }

    /// The key of the country that it is set in, such as `marsh`, if it names one.
    pub fn scenery(&self) -> Option<&str> {
        self.0.scenery.as_deref()
    }

    pub(crate) fn tips(&self) -> &[(Moment, String)] {
        &self.0.tips
    }

    /// A sentence for each value of its file that is allowed but changes nothing.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// The same as [`rows`](Self::rows). Without a map it is the number of columns too.
    #[inline]
    pub fn size(&self) -> usize {
        self.rows()
    }

    /// The number of rows, and of queens.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rules().map.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.rules().map.cols
    }

    /// Whether its ground and hives are drawn out. If not, it is a square meadow with one hive, in
    /// a random row. A [`Board`](crate::Board) shows either.
    pub fn has_map(&self) -> bool {
        self.rules().map.is_drawn()
    }

    /// The food at the start.
    #[inline]
    pub fn food(&self) -> u32 {
        self.rules().food
    }

    /// The game is lost once fewer queens than this are alive.
    #[inline]
    pub fn queens_needed(&self) -> usize {
        self.rules().queens_needed as usize
    }

    /// Whether the player may [dismiss](crate::Command::Dismiss) an ant.
    #[inline]
    pub fn allows_dismissing(&self) -> bool {
        self.rules().dismiss
    }

    /// The longest [stride](Species::stride) of its ants. With 0, none can be moved.
    #[inline]
    pub fn stride(&self) -> usize {
        self.rules().cast.stride
    }

    /// The bees in the hives at the start.
    #[inline]
    pub fn bees(&self) -> u32 {
        self.rules().swarm.bees
    }

    /// How many bees a wave may have.
    #[inline]
    pub fn wave(&self) -> RangeInclusive<u32> {
        let [least, most] = self.rules().swarm.wave;
        least..=most
    }

    /// Its waves by turn, if they are scripted and not left to the dice.
    #[inline]
    pub fn waves(&self) -> Option<&[Wave]> {
        self.rules().swarm.script.as_deref()
    }

    /// How many turns end before the one that launches the first wave.
    #[inline]
    pub fn calm(&self) -> u32 {
        self.rules().swarm.calm
    }

    /// The time that it allows for a turn, if it is played against the clock.
    pub fn timer(&self) -> Option<Duration> {
        self.0.timer.map(|seconds| Duration::from_secs(seconds.into()))
    }

    /// Every species that can appear: the ants, then the bees.
    #[inline]
    pub fn species(&self) -> &[Species] {
        &self.rules().cast.species
    }

    /// The ants that the player may place.
    #[inline]
    pub fn ants(&self) -> &[Species] {
        &self.species()[..self.rules().cast.cards]
    }

    /// Every bee that can appear: those that hatch, then those that are spawned or only start.
    #[inline]
    pub fn bee_species(&self) -> &[Species] {
        &self.species()[self.rules().cast.ants..]
    }

    /// The bees that hatch, each with its share of the swarm, from 0 to 1.
    pub fn swarm(&self) -> impl Iterator<Item = (&Species, f64)> + Clone {
        let weights = &self.rules().swarm.weights;
        let total = f64::from(weights.iter().sum::<u32>());
        let shares = weights.iter().map(move |&weight| f64::from(weight) / total);
        self.bee_species().iter().zip(shares)
    }

    /// The species in play whose key is `key`.
    pub fn find(&self, key: &str) -> Option<&Species> {
        self.species().iter().find(|species| species.key() == key)
    }

    /// Whether the two began with one name, are of one pack, and give the same games, however they are worded.
    pub(crate) fn is_same_challenge(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.0, &other.0);
        (self.first_name(), &ours.pack_folder, ours.timer, &ours.rules)
            == (other.first_name(), &theirs.pack_folder, theirs.timer, &theirs.rules)
    }

    /// The food that `ants` bring in each turn, with what its gifts add. A player is shown this.
    #[doc(hidden)]
    pub fn income<'a>(&self, ants: impl Iterator<Item = &'a Body>) -> u32 {
        let of_ant = |ant: &Body| {
            let (species, ground) = (&self[ant.species()], self.rules().map.ground(ant.place()));
            let afloat = if ground == Ground::Water { species.food_on_water() } else { 0 };
            ground.income_of(species).saturating_add(afloat)
        };
        ants.map(of_ant).fold(0, u32::saturating_add)
    }

    fn first_name(&self) -> &str {
        self.0.formerly.first().unwrap_or(&self.0.name)
    }

    /// What its records are kept under. Renaming it does not change that.
    pub(crate) fn record_key(&self) -> String {
        slug(self.first_name())
    }

    /// The folder of the player's own pack that it was taken from, if any.
    pub(crate) fn pack_folder(&self) -> Option<&str> {
        self.0.pack_folder.as_deref()
    }

    /// This level in the country called `scenery`, unless it names its own.
    pub(crate) fn or_scenery(mut self, scenery: Option<&str>) -> Self {
        let own = &mut Arc::make_mut(&mut self.0).scenery;
        *own = own.take().or(scenery.map(str::to_owned));
        self
    }

    pub(crate) fn with_warnings(mut self, warnings: Vec<String>) -> Self {
        Arc::make_mut(&mut self.0).warnings = warnings;
        self
    }

    pub(crate) fn with_pack_folder(mut self, folder: Option<&str>) -> Self {
        Arc::make_mut(&mut self.0).pack_folder = folder.map(str::to_owned);
        self
    }

    /// Its name as it is typed: in lower case, with `-` for a space.
    pub fn slug(&self) -> String {
        slug(self.name())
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
