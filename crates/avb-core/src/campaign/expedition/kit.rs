//! What the colony carries from battle to battle: its cards, its gifts, its queens and its nectar.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tuning::Tuning;
use super::{ColonyKind, is_default, terrain};
use crate::order::gather;
use crate::{GiftKind, Level, LevelError, LevelSpec, Roster, Species, StatsSpec};

/// The most armor or damage that a level allows.
pub(super) const MOST: u32 = *crate::limits::ARMOR.end();

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Kit {
    pub hand: Vec<Card>,
    /// With their powers. The pacts and the colony's rule are among them.
    pub gifts: BTreeMap<String, u32>,
    /// For each row, whether its queen lives.
    pub queens: Vec<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub nectar: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Card {
    pub key: String,
    pub stats: StatsSpec,
    pub upgrades: u32,
    /// With their powers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: BTreeMap<String, u32>,
}

impl Kit {
    pub fn first(colony: ColonyKind, rank: u8, tuning: &Tuning, roster: &Roster) -> Self {
        let founding = tuning.colony(colony);
        let is_alive = |row| tuning.handicaps(rank).iter().all(|it| it.dead_queen != Some(row));
        let rule = founding.rule(roster).map(|rule| (rule.key().to_owned(), rule.power()));
        let ants = founding.cards.iter().filter_map(|key| roster.find(key));
        Self {
            hand: ants.filter_map(|ant| Card::playable(ant, tuning, roster)).collect(),
            gifts: rule.into_iter().collect(),
            queens: (1..=terrain::ROWS).map(is_alive).collect(),
            nectar: tuning.first_nectar,
        }
    }

    pub fn queens_alive(&self) -> usize {
        self.queens.iter().filter(|&&alive| alive).count()
    }

    pub fn card(&self, key: &str) -> Option<&Card> {
        self.hand.iter().find(|card| card.key == key)
    }

    /// The cards as they are shown: with their traits, and with what the pacts make of their numbers.
    pub fn species(&self, roster: &Roster) -> Vec<Species> {
        self.hand.iter().map(|card| self.shown(card, roster)).collect()
    }

    /// The same for a card that need not be in the hand.
    pub fn shown(&self, card: &Card, roster: &Roster) -> Species {
        let is_pact = |key: &str| roster.gift(key, 1).is_some_and(|it| it.kind() == GiftKind::Pact);
        let mut pacts = self.gifts.clone();
        pacts.retain(|key, _| is_pact(key));
        card.species(&pacts, roster)
    }
}

impl Card {
    /// With every number written out: the expedition's, or else the species' own.
    pub fn of(species: &Species, tuning: &Tuning) -> Self {
        let tuned = tuning.stats.get(species.key()).filter(|_| !species.is_own);
        let own = species.numbers().to_spec(species.side());
        let stats = tuned.copied().unwrap_or_default().zip(own, Option::or);
        Self { key: species.key().to_owned(), stats, upgrades: 0, traits: BTreeMap::new() }
    }

    /// The same, if a level can sell it. A program's own bee may have taken an ant's key.
    pub fn playable(species: &Species, tuning: &Tuning, roster: &Roster) -> Option<Self> {
        Some(Self::of(species, tuning)).filter(|card| card.level(&BTreeMap::new(), roster).is_ok())
    }

    /// A level that has this card alone.
    pub fn level(
        &self,
        gifts: &BTreeMap<String, u32>,
        roster: &Roster,
    ) -> Result<Level, LevelError> {
        let spec = LevelSpec {
            ants: Some(vec![self.key.clone()]),
            stats: gather([(self.key.clone(), self.stats)]),
            traits: gather([(self.key.clone(), self.traits.clone())]),
            gifts: gifts.clone(),
            dismiss: true,
            ..LevelSpec::default()
        };
        spec.build(roster)
    }

    /// Its species, with its numbers and its traits, under `gifts`.
    pub fn species(&self, gifts: &BTreeMap<String, u32>, roster: &Roster) -> Species {
        let level = self.level(gifts, roster);
        level.expect("a run checks its cards as it begins or loads").ants()[0].clone()
    }

    pub fn with_trait(&self, key: &str, power: u32) -> Self {
        let mut card = self.clone();
        card.traits.insert(key.to_owned(), power);
        card
    }
}
