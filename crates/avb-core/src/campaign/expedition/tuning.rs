//! The numbers that runs are drawn from, read from `levels/expedition.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::insect::Origin;
use crate::{Roster, Side, Species, StatsSpec};

/// No bee costs more, so that the last waves can pay for any.
const HIGHEST_PRICE: u32 = 30;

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

impl Hatchling {
    /// Priced by its numbers as the listed bees roughly are, and due in the region of its price.
    fn like(bee: &Species) -> Self {
        let price = (bee.stats().armor() + bee.stats().damage()).clamp(2, HIGHEST_PRICE);
        let from = match price {
            ..=5 => 1,
            6..=10 => 4,
            _ => 7,
        };
        Self { price, from }
    }
}

impl Tuning {
    /// It is read on each call, since the core keeps no global state.
    pub fn read() -> Self {
        let text = include_str!("../../../levels/expedition.toml");
        toml::from_str(text).expect("the tests draw expeditions from it")
    }

    /// With the bees that a program has added to `roster`: its bosses among the bosses, and the
    /// rest in every country. One that has taken a listed key stands in for that bee.
    pub fn for_roster(roster: &Roster) -> Self {
        let mut tuning = Self::read();
        let is_own = |it: &&Species| it.side() == Side::Bee && it.origin() == Origin::Outsider;
        // By key, so that the order in which they were added does not change the dice.
        let own = roster.species().iter().filter(is_own).map(|bee| (bee.key().to_owned(), bee));
        let mut own = Vec::from_iter(own);
        own.sort_by_cached_key(|(_, bee)| bee.key());
        for (key, bee) in own {
            if tuning.bees.contains_key(&key) || tuning.bosses.contains_key(&key) {
                continue;
            } else if bee.is_boss() {
                tuning.bosses.insert(key, 100);
            } else {
                tuning.countries.iter_mut().for_each(|country| country.bees.push(key.clone()));
                tuning.bees.insert(key, Hatchling::like(bee));
            }
        }
        tuning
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
