//! All that a run draws at its start and then keeps: its battles, its numbers and its rewards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::kit::{Card, Kit};
use super::market::Prices;
use super::site::Site;
use super::tuning::Tuning;
use super::{ColonyKind, draw, is_default, region};
use crate::order::{gather, sort_by};
use crate::{Dice, GiftKind, Level, LevelError, LevelSpec, Roster, Species, StatsSpec};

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
    /// The traits and the pacts that can be rewards, with their powers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: BTreeMap<String, u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pacts: BTreeMap<String, u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub prices: Prices,
    /// How many fewer rewards than usual a win offers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fewer_rewards: u32,
}

impl Plan {
    pub fn draw(colony: ColonyKind, rank: u8, roster: &Roster, dice: &mut Dice) -> (Self, Kit) {
        let tuning = &Tuning::for_roster(roster);
        let kit = Kit::first(colony, rank, tuning, roster);
        let card = |ant: &Species| {
            Card::playable(ant, tuning, roster).filter(|card| kit.card(&card.key).is_none())
        };
        let is_own = |ant: &&Species| ant.is_own;
        let listed = tuning.ants.iter().filter_map(|key| roster.find(key));
        let listed = listed.filter(|ant| !is_own(ant)).filter_map(card);
        let mut ants = draw::some(listed, tuning.ants_on_offer, dice);
        let strays = Vec::from_iter(ants.iter().filter(|it| tuning.strays.contains(&it.key)));
        let stages = region::stages(colony, rank, &strays, tuning, roster, dice);
        ants.extend(roster.species().iter().filter(is_own).filter_map(card));

        let mut gifts = tuning.gifts.clone();
        gifts.retain(|key, _| !tuning.colony(colony).never.contains(key));
        let gifts = draw::some(gifts, tuning.gifts_on_offer, dice);
        let own_gifts = roster.gifts().iter().filter(|gift| gift.is_own);
        let own_gifts = own_gifts.map(|gift| (gift.key().to_owned(), gift.power()));
        let mut plan = Self {
            stages,
            ants,
            gifts: gather(gifts.into_iter().chain(own_gifts.clone())),
            own_gifts: own_gifts.map(|(key, _)| key).collect(),
            bees: BTreeMap::new(),
            own_species: Vec::new(),
            food_per_queen: tuning.food_per_queen,
            handicaps: tuning.handicaps(rank).iter().map(|it| it.handicap.clone()).collect(),
            traits: BTreeMap::new(),
            pacts: BTreeMap::new(),
            prices: tuning.prices.dearer(tuning.handicap(rank, |it| it.dearer)),
            fewer_rewards: tuning.handicap(rank, |it| it.fewer_rewards),
        };
        plan.draw_traits_and_pacts(tuning, roster, dice);
        plan.copy_numbers(rank, &kit.hand, tuning, roster);
        (plan, kit)
    }

    pub fn draw_traits_and_pacts(&mut self, tuning: &Tuning, roster: &Roster, dice: &mut Dice) {
        self.traits.extend(draw::some(tuning.traits.clone(), tuning.traits_on_offer, dice));
        self.pacts = tuning.pacts.clone();
        // A program's own gift may have taken a key.
        self.pacts
            .retain(|key, _| roster.gift(key, 1).is_some_and(|it| it.kind() == GiftKind::Pact));
    }

    fn copy_numbers(&mut self, rank: u8, hand: &[Card], tuning: &Tuning, roster: &Roster) {
        let sites = self.stages.iter().flatten().map(|site| site.level.build(roster));
        let cards = self.ants.iter().chain(hand).map(|ant| ant.level(&BTreeMap::new(), roster));
        for level in sites.chain(cards).flatten() {
            let own = level.species().iter().filter(|it| it.is_own);
            self.own_species.extend(own.map(|species| species.key().to_owned()));
            for bee in level.bee_species().iter().filter_map(|bee| roster.find(bee.key())) {
                let mut stats = Card::of(bee, tuning).stats;
                let sting = if bee.is_boss() { 0 } else { tuning.handicap(rank, |it| it.sting) };
                stats.damage = stats.damage.map(|damage| (damage + sting).min(super::kit::MOST));
                self.bees.insert(bee.key().to_owned(), stats);
            }
        }
        sort_by(&mut self.own_species, Ord::cmp);
        self.own_species.dedup();
    }

    /// The battle at `site`, as `kit` would fight it.
    pub fn level(&self, site: &Site, kit: &Kit, roster: &Roster) -> Result<Level, LevelError> {
        let mut stats = self.bees.clone();
        stats.extend(kit.hand.iter().map(|card| (card.key.clone(), card.stats)));
        for (key, &own) in &site.level.stats {
            let numbers = stats.entry(key.clone()).or_insert(own);
            // A site has its own armor for a bee, and all the numbers of an ant that is no card.
            if kit.card(key).is_none() {
                numbers.armor = own.armor;
            }
        }
        let with_traits = kit.hand.iter().filter(|card| !card.traits.is_empty());
        let laid = self.food_per_queen.saturating_mul(kit.queens_alive() as u32);
        let dead = (1..).zip(&kit.queens).filter(|(_, alive)| !**alive);
        let spec = LevelSpec {
            food: site.level.food.map(|food| food.saturating_add(laid)),
            dead_queens: dead.map(|(row, _)| row).collect(),
            ants: Some(kit.hand.iter().map(|card| card.key.clone()).collect()),
            gifts: kit.gifts.clone(),
            traits: gather(with_traits.map(|card| (card.key.clone(), card.traits.clone()))),
            stats,
            ..site.level.clone()
        };
        spec.build(roster)
    }
}
