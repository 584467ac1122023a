//! All that a run draws at its start and then keeps: its battles, its numbers and its rewards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::kit::{Card, Kit};
use super::site::{Setting, Site};
use super::tuning::{Country, Tuning};
use super::{BATTLES_IN_A_REGION, draw, terrain};
use crate::insect::Origin;
use crate::{Dice, Level, LevelError, LevelSpec, Roster, Side, Species, StatsSpec};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Plan {
    /// For each battle of the run, the sites to choose among.
    pub stages: Vec<Vec<Site>>,
    /// The ants that can be rewards, with their numbers.
    pub ants: Vec<Card>,
    /// The gifts that can be rewards, with their powers.
    pub gifts: BTreeMap<String, u32>,
    /// The numbers of every bee that can appear.
    pub bees: BTreeMap<String, StatsSpec>,
    /// Which of all those species are a program's own.
    pub own_species: Vec<String>,
    /// The same for the gifts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own_gifts: Vec<String>,
    pub food_per_queen: u32,
    pub handicaps: Vec<String>,
}

impl Plan {
    pub fn draw(rank: u8, roster: &Roster, dice: &mut Dice) -> (Self, Kit) {
        let tuning = &Tuning::for_roster(roster);
        let card = |species| Card::of(species, tuning);
        // A program's own bee may have taken the key of a first card.
        let first = tuning.hand.iter().filter_map(|key| roster.find(key)).map(card);
        let hand: Vec<_> = first.filter(|card| card.level(roster).is_ok()).collect();
        let is_new = |it: &&Species| !tuning.hand.iter().any(|key| key == it.key());
        let ants = roster.species().iter().filter(|it| it.side() == Side::Ant).filter(is_new);
        let steers = ["citronella", "dairy", "leafcutter", "driver"];
        let ants = ants.filter(|it| it.origin() == Origin::Outsider || !steers.contains(&it.key()));
        let playable = ants.filter(|ant| card(ant).level(roster).is_ok());
        let (own, built_in): (Vec<_>, Vec<_>) =
            playable.partition(|ant| ant.origin() == Origin::Outsider);
        let stages = stages(rank, tuning, roster, dice);
        let gifts = draw::some(tuning.gifts.clone(), tuning.gifts_on_offer, dice);
        let ants = draw::some(built_in, tuning.ants_on_offer, dice).into_iter().chain(own);
        let own_gifts = roster.gifts().iter().filter(|gift| gift.is_own);
        let own_gifts = own_gifts.map(|gift| (gift.key().to_owned(), gift.power()));
        let handicaps = tuning.handicaps(rank);
        let mut plan = Self {
            stages,
            ants: ants.map(card).collect(),
            gifts: gifts.into_iter().chain(own_gifts.clone()).collect(),
            own_gifts: own_gifts.map(|(key, _)| key).collect(),
            bees: BTreeMap::new(),
            own_species: Vec::new(),
            food_per_queen: tuning.food_per_queen,
            handicaps: handicaps.iter().map(|rank| rank.handicap.clone()).collect(),
        };
        plan.copy_numbers(rank, &hand, tuning, roster);
        let is_alive = |row| handicaps.iter().all(|rank| rank.dead_queen != Some(row));
        let kit = Kit {
            hand,
            gifts: BTreeMap::new(),
            queens: (1..=terrain::ROWS).map(is_alive).collect(),
        };
        (plan, kit)
    }

    fn copy_numbers(&mut self, rank: u8, hand: &[Card], tuning: &Tuning, roster: &Roster) {
        let sites = self.stages.iter().flatten().map(|site| site.level.build(roster));
        let cards = self.ants.iter().chain(hand).map(|ant| ant.level(roster));
        for level in sites.chain(cards).flatten() {
            let own = level.species().iter().filter(|it| it.origin() == Origin::Outsider);
            self.own_species.extend(own.map(|species| species.key().to_owned()));
            for bee in level.bee_species().iter().filter_map(|bee| roster.find(bee.key())) {
                let mut stats = Card::of(bee, tuning).stats;
                let sting = if bee.is_boss() { 0 } else { tuning.handicap(rank, |it| it.sting) };
                stats.damage = stats.damage.map(|damage| (damage + sting).min(super::kit::MOST));
                self.bees.insert(bee.key().to_owned(), stats);
            }
        }
        self.own_species.sort_unstable();
        self.own_species.dedup();
    }

    /// The battle at `site`, as `kit` would fight it.
    pub fn level(&self, site: &Site, kit: &Kit, roster: &Roster) -> Result<Level, LevelError> {
        let mut stats = self.bees.clone();
        stats.extend(kit.hand.iter().map(|card| (card.key.clone(), card.stats)));
        for (bee, own) in &site.level.stats {
            stats.entry(bee.clone()).or_default().armor = own.armor;
        }
        let laid = self.food_per_queen.saturating_mul(kit.queens_alive() as u32);
        let dead = (1..).zip(&kit.queens).filter(|(_, alive)| !**alive);
        let spec = LevelSpec {
            food: site.level.food.map(|food| food.saturating_add(laid)),
            dead_queens: dead.map(|(row, _)| row).collect(),
            ants: Some(kit.hand.iter().map(|card| card.key.clone()).collect()),
            gifts: kit.gifts.clone(),
            stats,
            ..site.level.clone()
        };
        spec.build(roster)
    }
}

/// Three regions, each in a country of its own and with a boss of its own.
fn stages(rank: u8, tuning: &Tuning, roster: &Roster, dice: &mut Dice) -> Vec<Vec<Site>> {
    let (mut stages, mut seen) = (Vec::new(), Vec::new());
    let regions = tuning.stages.len() / BATTLES_IN_A_REGION;
    for (region, boss) in (1..).zip(draw::some(tuning.bosses.keys(), regions, dice)) {
        let fits = |it: &&Country| it.regions.contains(&region) && !seen.contains(&&it.key);
        let country = draw::one(tuning.countries.iter().filter(fits), dice);
        let country = country.unwrap_or(&tuning.countries[0]);
        seen.push(&country.key);
        let [firsts, lasts] = &country.names;
        let names = firsts.iter().flat_map(|a| lasts.iter().map(move |b| format!("{a} {b}")));
        let mut names = draw::some(names, 3 * BATTLES_IN_A_REGION, dice);
        for _ in 0..BATTLES_IN_A_REGION {
            let setting = Setting { stage: stages.len(), rank, country, boss, tuning, roster };
            let is_boss = tuning.stages[setting.stage].boss.is_some();
            let kinds: &[bool] = if is_boss { &[false, false] } else { &[false, false, true] };
            let site = |&fierce: &bool| setting.site(names.pop().unwrap_or_default(), fierce, dice);
            stages.push(kinds.iter().map(site).collect());
        }
    }
    stages
}
