//! A level as plain data: the one description that files, saves and code share.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GoalSpec, Level, Novelty, Wave, write_start};
use crate::order::gather;
use crate::{Species, StatsSpec};

/// The keys of a level file, unchecked. [`build`](Self::build) makes a [`Level`] of them, and a key
/// that is `None` or empty then takes `classic`'s value.
///
/// ```
/// use avb_core::{LevelSpec, Roster, WaveSpec};
///
/// let mut spec = LevelSpec::default();
/// spec.map = Some(". . . . .\n. # ~ . @\n* . . . .".into());
/// spec.waves = Some(vec![WaveSpec::new(2, [("bee", 3)]), WaveSpec::new(4, [("killer", 1)])]);
/// spec.stats.entry("thrower".into()).or_default().recharge = Some(2);
///
/// let level = spec.build(&Roster::new())?;
/// assert_eq!((level.rows(), level.cols(), level.bees()), (3, 5, 4));
/// # Ok::<(), avb_core::LevelError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LevelSpec {
    /// Its name.
    pub name: String,
    /// The names that it had before, the earliest first. Stars and saved games go by the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub formerly: Vec<String>,
    /// A line about it.
    pub description: String,
    /// The key of the country that it is set in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scenery: Option<String>,
    /// The rows and columns of a square meadow, with one hive in a random row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u32>,
    /// In place of `size`: a line for each row, in the [symbols](crate::Ground::symbol) of its ground.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// The food at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub food: Option<u32>,
    /// The bees in the hive.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bees: Option<u32>,
    /// The smallest and the largest wave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wave: Option<[u32; 2]>,
    /// The turns that end before the first wave's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calm: Option<u32>,
    /// The seconds for a turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timer: Option<u32>,
    /// The game is lost once fewer queens than this are alive.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queens_needed: Option<u32>,
    /// The rows, from 1, whose queens are dead from the start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dead_queens: Vec<u32>,
    /// The turn from which every bee flies straight to the queen of its row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dusk: Option<u32>,
    /// The power of each [gift](crate::Gift), by key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub gifts: BTreeMap<String, u32>,
    /// For the key of each ant that has [traits](crate::Gift::traits), the power of each.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub traits: BTreeMap<String, BTreeMap<String, u32>>,
    /// The key of each queen's [power](crate::Power), from the top. A short list repeats.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub powers: Vec<String>,
    /// What it asks for beside the win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalSpec>,
    /// Whether the player may take an ant off the board.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dismiss: bool,
    /// The keys of the ants for sale, in the order shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ants: Option<Vec<String>>,
    /// The insects on the board in turn 1, as in `thrower b2` or `bee d1 d2`. `killer d3:4` has
    /// only 4 armor left.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub start: Vec<String>,
    /// How often each bee hatches, relative to the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swarm: Option<BTreeMap<String, u32>>,
    /// In place of `bees`, `wave`, `calm` and `swarm`: each wave, written out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waves: Option<Vec<WaveSpec>>,
    /// Other numbers for some species, by key.
    pub stats: BTreeMap<String, StatsSpec>,
    /// Lines that teach, by the moment at which each is shown.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub tips: BTreeMap<String, String>,
}

/// One scripted wave of a [`LevelSpec`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WaveSpec {
    /// It is launched as this turn ends.
    pub turn: u32,
    /// The place of the hive that sends it, as in `g2`, or `None` for any hive.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// How many bees of each species it has.
    pub bees: BTreeMap<String, u32>,
    /// The full armor of all its bees, or `None` for their species' own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub armor: Option<u32>,
    /// The exit that they all land on, as in `g1`, or `None` if each draws its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exit: Option<String>,
}

impl WaveSpec {
    /// A wave of so many bees of each key, from any hive.
    pub fn new<'a>(turn: u32, bees: impl IntoIterator<Item = (&'a str, u32)>) -> Self {
        let bees = gather(bees.into_iter().map(|(key, count)| (key.to_owned(), count)));
        Self { turn, from: None, bees, armor: None, exit: None }
    }
}

impl Level {
    /// Its description in full, with every species' numbers, so that no later tuning can change it.
    pub fn to_spec(&self) -> LevelSpec {
        let (definition, rules) = (&self.0, self.rules());
        let key = |species: &Species| species.key().to_owned();
        let tips = definition.tips.iter().map(|(moment, tip)| (moment.key().into(), tip.clone()));
        let start = rules.start.iter();
        let start = start.map(|&(id, place, armor)| write_start(self[id].key(), [(place, armor)]));
        let mut spec = LevelSpec {
            name: definition.name.clone(),
            formerly: definition.formerly.clone(),
            description: definition.description.clone(),
            scenery: definition.scenery.clone(),
            food: Some(rules.food),
            timer: definition.timer,
            queens_needed: Some(rules.queens_needed).filter(|&queens| queens > 1),
            dismiss: rules.dismiss,
            ants: Some(self.ants().iter().map(key).collect()),
            start: start.collect(),
            stats: gather(self.species().iter().map(|each| (key(each), self.stats_spec(each)))),
            tips: gather(tips),
            ..LevelSpec::default()
        };
        rules.twists.write(rules, &mut spec);
        if rules.map.is_drawn() {
            spec.map = Some(rules.map.text());
        } else {
            spec.size = Some(self.rows() as u32);
        }
        if let Some(waves) = self.waves() {
            spec.waves = Some(waves.iter().map(|wave| self.wave_spec(wave)).collect());
        } else {
            let hatching = self.swarm().map(|(bee, _)| key(bee));
            spec.swarm = Some(gather(hatching.zip(rules.swarm.weights.iter().copied())));
            spec.bees = Some(rules.swarm.bees);
            spec.wave = Some(rules.swarm.wave);
            spec.calm = Some(rules.swarm.calm).filter(|&turns| turns > 0);
        }
        spec
    }

    fn stats_spec(&self, species: &Species) -> StatsSpec {
        let all = species.numbers_before_gifts().to_spec(species.side());
        match self.novelty() {
            Novelty::Later => all,
            // A save is matched by its level's JSON, which has no more for these levels.
            _ => StatsSpec { income: None, reach: None, recharge: None, ..all },
        }
    }

    fn wave_spec(&self, wave: &Wave) -> WaveSpec {
        let bees = wave.bees().iter().map(|&(bee, count)| (self[bee].key(), count));
        WaveSpec {
            from: wave.hive().map(|hive| hive.to_string()),
            armor: wave.armor(),
            exit: wave.exit().map(|exit| exit.to_string()),
            ..WaveSpec::new(wave.turn(), bees)
        }
    }

    /// The text of a level file that gives this level, with every species' numbers.
    pub fn to_toml(&self) -> String {
        toml::to_string(&self.to_spec()).expect("a level is text and whole numbers")
    }
}

/// A level serializes as its [`LevelSpec`].
impl Serialize for Level {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_spec().serialize(serializer)
    }
}
