//! The numbers that runs are drawn from, read from `levels/expedition.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::StatsSpec;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub hand: Vec<String>,
    pub start: Vec<String>,
    pub food_per_queen: u32,
    pub fierce: u32,
    pub ants_on_offer: usize,
    pub gifts_on_offer: usize,
    pub stages: Vec<Stage>,
    pub ranks: Vec<Rank>,
    pub bosses: BTreeMap<String, u32>,
    pub bees: BTreeMap<String, Hatchling>,
    pub gifts: BTreeMap<String, u32>,
    pub stats: BTreeMap<String, StatsSpec>,
    pub countries: Vec<Country>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stage {
    pub food: u32,
    pub swarm: u32,
    pub waves: Vec<(u32, u32)>,
    pub dusk: u32,
    pub boss: Option<u32>,
    #[serde(default)]
    pub tougher: u32,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rank {
    pub handicap: String,
    pub less_food: u32,
    /// These two are percentages to add.
    pub swarm: u32,
    pub boss: u32,
    pub sting: u32,
    pub dead_queen: Option<usize>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hatchling {
    pub price: u32,
    pub from: usize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Country {
    pub key: String,
    pub regions: Vec<usize>,
    /// The fewest and the most.
    pub columns: [usize; 2],
    pub rocks: usize,
    pub water: usize,
    pub flowers: usize,
    pub bees: Vec<String>,
    pub names: [Vec<String>; 2],
}

impl Tuning {
    /// It is read on each call, since the core keeps no global state.
    pub fn read() -> Self {
        let text = include_str!("../../../levels/expedition.toml");
        toml::from_str(text).expect("the tests draw expeditions from it")
    }

    /// The handicaps of `rank` and those below it.
    pub fn handicaps(&self, rank: u8) -> &[Rank] {
        &self.ranks[..self.ranks.len().min(rank.into())]
    }

    /// One of their numbers, summed.
    pub fn handicap(&self, rank: u8, number: fn(&Rank) -> u32) -> u32 {
        self.handicaps(rank).iter().map(number).sum()
    }
}
