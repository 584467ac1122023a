//! What the colony carries from battle to battle: its cards, its gifts and its queens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tuning::Tuning;
use crate::insect::Origin;
use crate::{Area, Level, LevelError, LevelSpec, Roster, Side, Species, StatsSpec};

/// The most armor or damage that a level allows.
pub(super) const MOST: u32 = *crate::level::ARMOR.end();
const MOST_UPGRADES: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Kit {
    pub hand: Vec<Card>,
    /// With their powers.
    pub gifts: BTreeMap<String, u32>,
    /// For each row, whether its queen lives.
    pub queens: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Card {
    pub key: String,
    pub stats: StatsSpec,
    pub upgrades: u32,
}

/// The number of a card that an upgrade improves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Upgrade {
    Armor,
    Damage,
    Cost,
    Reach,
}

impl Kit {
    pub fn queens_alive(&self) -> usize {
        self.queens.iter().filter(|&&alive| alive).count()
    }

    pub fn card(&self, key: &str) -> Option<&Card> {
        self.hand.iter().find(|card| card.key == key)
    }
}

impl Card {
    /// With every number written out: the expedition's, or else the species' own.
    pub fn of(species: &Species, tuning: &Tuning) -> Self {
        let tuned =
            tuning.stats.get(species.key()).filter(|_| species.origin() != Origin::Outsider);
        let (tuned, own) = (tuned.copied().unwrap_or_default(), species.stats());
        let if_ant = |number| (species.side() == Side::Ant).then_some(number);
        let stats = StatsSpec {
            cost: tuned.cost.or(if_ant(own.cost())),
            armor: tuned.armor.or(Some(own.armor())),
            damage: tuned.damage.or(Some(own.damage())),
            income: tuned.income.or(if_ant(species.income())),
            reach: tuned.reach.or(Some(species.reach() as u32)),
            recharge: tuned.recharge.or(if_ant(species.recharge())),
        };
        Self { key: species.key().to_owned(), stats, upgrades: 0 }
    }

    /// A level that has this card alone.
    pub fn level(&self, roster: &Roster) -> Result<Level, LevelError> {
        let (ants, stats) = (Some(vec![self.key.clone()]), [(self.key.clone(), self.stats)].into());
        LevelSpec { ants, stats, dismiss: true, ..LevelSpec::default() }.build(roster)
    }

    /// Its species, with its numbers.
    pub fn species(&self, roster: &Roster) -> Species {
        self.level(roster).expect("a run checks its cards as it begins or loads").ants()[0].clone()
    }

    /// The upgrades that would do something for it.
    pub fn wanted(&self, roster: &Roster) -> Vec<Upgrade> {
        let ant = self.species(roster);
        let (stats, furthest) = (ant.stats(), if ant.area() == Area::Row { 6 } else { 2 });
        let is_stung = ant.blocks() && !ant.footing().is_among_bees();
        let all = [
            (Upgrade::Armor, is_stung && stats.armor() < MOST),
            (Upgrade::Damage, (1..MOST).contains(&stats.damage())),
            (Upgrade::Cost, stats.cost() > 2),
            (Upgrade::Reach, (1..furthest).contains(&ant.reach())),
        ];
        let wanted = all.into_iter().filter(|it| it.1 && self.upgrades < MOST_UPGRADES);
        wanted.map(|(upgrade, _)| upgrade).collect()
    }

    pub fn upgraded(&self, upgrade: Upgrade) -> Self {
        let mut card = Self { upgrades: self.upgrades.saturating_add(1), ..self.clone() };
        let number = upgrade.number(&mut card.stats);
        *number = number.map(|now| match upgrade {
            Upgrade::Armor => (now + (now / 2).max(2)).min(MOST),
            Upgrade::Damage => (now + (now / 2).max(1)).min(MOST),
            Upgrade::Cost => now.saturating_sub((now / 3).max(1)).max(1),
            Upgrade::Reach => (now + (now / 2).max(1)).min(crate::level::MAX_SIZE as u32),
        });
        card
    }
}

impl Upgrade {
    pub fn number(self, stats: &mut StatsSpec) -> &mut Option<u32> {
        match self {
            Self::Armor => &mut stats.armor,
            Self::Damage => &mut stats.damage,
            Self::Cost => &mut stats.cost,
            Self::Reach => &mut stats.reach,
        }
    }

    /// What it makes a card, and the name of its number.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Armor => ("Tougher", "armor"),
            Self::Damage => ("Fiercer", "damage"),
            Self::Cost => ("Cheaper", "cost"),
            Self::Reach => ("Far-reaching", "reach"),
        }
    }
}
