//! A level written out in full, so that no later default can change it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Level;
use crate::{Side, Species};

/// The keys of a level file. A save holds the same ones, as JSON.
#[derive(Debug, Serialize)]
struct LevelFile<'a> {
    name: &'a str,
    description: &'a str,
    size: u32,
    food: u32,
    bees: u32,
    wave: [u32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    calm: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    timer: Option<u32>,
    ants: Vec<&'static str>,
    swarm: BTreeMap<&'static str, u32>,
    stats: BTreeMap<&'static str, StatsFile>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    tips: BTreeMap<&'static str, &'a str>,
}

#[derive(Debug, Serialize)]
struct StatsFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<u32>,
    armor: u32,
    damage: u32,
}

impl<'a> LevelFile<'a> {
    fn of(level: &'a Level) -> Self {
        let (definition, rules) = (&level.0, &level.0.rules);
        let stats = |species: &Species| {
            let stats = species.stats();
            let cost = (species.side() == Side::Ant).then_some(stats.cost());
            (species.key(), StatsFile { cost, armor: stats.armor(), damage: stats.damage() })
        };
        Self {
            name: &definition.name,
            description: &definition.description,
            size: rules.size,
            food: rules.food,
            bees: rules.bees,
            wave: rules.wave,
            calm: Some(rules.calm).filter(|&turns| turns > 0),
            timer: definition.timer,
            ants: level.ants().iter().map(Species::key).collect(),
            swarm: level.swarm().map(|(bee, _)| bee.key()).zip(rules.swarm.clone()).collect(),
            stats: rules.species.iter().map(stats).collect(),
            tips: definition.tips.iter().map(|(moment, tip)| (moment.key(), &**tip)).collect(),
        }
    }
}

impl Level {
    /// The text of a level file that gives this level, with every species' numbers.
    pub fn to_toml(&self) -> String {
        toml::to_string(&LevelFile::of(self)).expect("a level is text and whole numbers")
    }
}

/// A level serializes with the keys of its level file.
impl Serialize for Level {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        LevelFile::of(self).serialize(serializer)
    }
}
