//! A better number for a card. No run draws one, but a file of format 1 or 2 may have one on offer.

use serde::{Deserialize, Serialize};

use super::kit::{Card, MOST};
use crate::StatsSpec;

/// The number of a card that an upgrade improves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Upgrade {
    Armor,
    Damage,
    Cost,
    Reach,
}

impl Upgrade {
    pub fn of(self, card: &Card) -> Card {
        let mut card = Card { upgrades: card.upgrades.saturating_add(1), ..card.clone() };
        let number = self.number(&mut card.stats);
        *number = number.map(|now| match self {
            Self::Armor => (now + (now / 2).max(2)).min(MOST),
            Self::Damage => (now + (now / 2).max(1)).min(MOST),
            Self::Cost => now.saturating_sub((now / 3).max(1)).max(1),
            Self::Reach => (now + (now / 2).max(1)).min(crate::limits::MAX_SIZE as u32),
        });
        card
    }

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
