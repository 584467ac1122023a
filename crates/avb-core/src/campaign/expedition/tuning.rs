//! The numbers that runs are drawn from, read from `levels/expedition.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::ColonyKind;
use super::market::Prices;
use crate::order::sort_by_key;
use crate::{Gift, GiftKind, Roster, Side, Species, StatsSpec};

/// No bee costs more, so that the last waves can pay for any.
const HIGHEST_PRICE: u32 = 30;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub food_per_queen: u32,
    pub fierce: u32,
    pub first_nectar: u32,
    pub goal_nectar: u32,
    pub rich_goal_nectar: u32,
    pub ants: Vec<String>,
    pub strays: Vec<String>,
    pub ants_on_offer: usize,
    pub gifts_on_offer: usize,
    pub traits_on_offer: usize,
    pub prices: Prices,
    pub stages: Vec<BattleNumbers>,
    pub patterns: Vec<Pattern>,
    pub openings: Vec<Opening>,
    pub ranks: Vec<Rank>,
    colonies: BTreeMap<ColonyKind, Founding>,
    pub bosses: BTreeMap<String, u32>,
    pub bees: BTreeMap<String, Hatchling>,
    pub gifts: BTreeMap<String, u32>,
    pub traits: BTreeMap<String, u32>,
    pub pacts: BTreeMap<String, u32>,
    pub stats: BTreeMap<String, StatsSpec>,
    pub countries: Vec<Country>,
}

/// What one colony sets out with.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Founding {
    pub cards: Vec<String>,
    /// One for each queen.
    pub powers: Vec<String>,
    /// With its power.
    rule: (String, u32),
    pub food: u32,
    /// Its swarms and its bosses' armor, as a percentage of their stage's.
    pub foes: u32,
    /// The places of water that it adds to each map.
    #[serde(default)]
    pub water: usize,
    /// The gifts that its rule has made useless.
    #[serde(default)]
    pub never: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BattleNumbers {
    pub food: u32,
    pub swarm: u32,
    pub boss: Option<u32>,
    #[serde(default)]
    pub tougher: u32,
}

/// When a swarm comes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pattern {
    pub line: String,
    /// The swarm, as a percentage of its stage's.
    pub swarm: u32,
    /// Each one's turn, and its percentage of the swarm.
    pub waves: Vec<(u32, u32)>,
}

/// What a battle begins with.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Opening {
    pub line: String,
    pub food: u32,
    /// How many stand near the nest, and how many on flowers.
    pub harvesters: usize,
    pub on_flowers: usize,
    pub stray: bool,
    /// How many bees are out already.
    pub vanguard: usize,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rank {
    pub handicap: String,
    /// How many waves, from the first, land where the dice say.
    pub unannounced: u32,
    pub dearer: u32,
    /// The bee that comes with each boss, once for each region.
    pub escort: Option<String>,
    /// The bee that comes with each of the last two waves.
    pub joiner: Option<String>,
    pub dead_queen: Option<usize>,
    pub earlier_dusk: u32,
    pub vanguard: u32,
    pub fewer_rewards: u32,
    pub sting: u32,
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

impl Founding {
    /// A program's own gift may have taken its key.
    pub fn rule(&self, roster: &Roster) -> Option<Gift> {
        roster.gift(&self.rule.0, self.rule.1).filter(|gift| gift.kind() == GiftKind::Rule)
    }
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
        // By way of JSON, for which a third as much code is compiled.
        let table: toml::Table = text.parse().expect("expedition.toml is TOML");
        let json = serde_json::to_string(&table).expect("its keys are text");
        serde_json::from_str(&json).expect("the tests draw expeditions from it")
    }

    /// With the bees that a program has added to `roster`: its bosses among the bosses, and the
    /// rest in every country. One that has taken a listed key stands in for that bee.
    pub fn for_roster(roster: &Roster) -> Self {
        let mut tuning = Self::read();
        let is_own = |it: &&Species| it.side() == Side::Bee && it.is_own;
        // By key, so that the order in which they were added does not change the dice.
        let own = roster.species().iter().filter(is_own).map(|bee| (bee.key().to_owned(), bee));
        let mut own = Vec::from_iter(own);
        sort_by_key(&mut own, |(_, bee)| bee.key());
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

    pub fn colony(&self, colony: ColonyKind) -> &Founding {
        &self.colonies[&colony]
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
