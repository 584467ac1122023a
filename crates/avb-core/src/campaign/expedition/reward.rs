//! What a win or a market offers, and what taking it does.

use serde::{Deserialize, Serialize};

use super::Expedition;
use super::kit::{Card, Kit};
use super::upgrade::Upgrade;
use crate::{Footing, Gift, Roster, Side, Species};

/// A market buys no card from a hand this small.
const LEAST_HAND: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reward {
    Ant(Card),
    Upgrade(String, Upgrade),
    /// A card's key, the trait's, and its power.
    Trait(String, String, u32),
    /// A gift or a pact, with its power.
    Gift(String, u32),
    /// Hatches the dead queen who is nearest the middle.
    Egg,
    Nectar(u32),
    /// At a market: nectar for a card.
    Sale,
    /// At a market: other wares.
    Deal,
    /// The way out of a market.
    Leave,
}

impl Reward {
    /// Whether `kit` can take it.
    pub fn fits(&self, kit: &Kit) -> bool {
        match self {
            Self::Ant(card) => kit.card(&card.key).is_none(),
            Self::Upgrade(key, _) => kit.card(key).is_some(),
            Self::Trait(card, key, _) => kit.card(card).is_some_and(|card| {
                card.traits.len() < Expedition::MAX_TRAITS && !card.traits.contains_key(key)
            }),
            Self::Gift(key, _) => !kit.gifts.contains_key(key),
            Self::Egg => kit.queens.contains(&false),
            Self::Sale => kit.hand.len() > LEAST_HAND,
            Self::Nectar(_) | Self::Deal | Self::Leave => true,
        }
    }

    /// Whether a card must leave the hand of `kit` first.
    pub fn takes_a_card(&self, kit: &Kit) -> bool {
        match self {
            Self::Ant(_) => kit.hand.len() >= Expedition::MAX_HAND,
            other => *other == Self::Sale,
        }
    }

    pub fn add_to(&self, kit: &mut Kit) {
        let mut change = |key: &str, change: &dyn Fn(&Card) -> Card| {
            kit.hand.iter_mut().filter(|card| card.key == key).for_each(|it| *it = change(it));
        };
        match self {
            Self::Ant(card) => kit.hand.push(card.clone()),
            Self::Upgrade(card, upgrade) => change(card, &|card| upgrade.of(card)),
            Self::Trait(card, key, power) => change(card, &|card| card.with_trait(key, *power)),
            Self::Gift(key, power) => kit.gifts.extend([(key.clone(), *power)]),
            Self::Egg => {
                let (rows, queens) = (kit.queens.len(), kit.queens.iter_mut().enumerate());
                let dead = queens.filter(|(_, alive)| !**alive);
                if let Some((_, alive)) = dead.min_by_key(|(row, _)| row.abs_diff(rows / 2)) {
                    *alive = true;
                }
            }
            Self::Nectar(nectar) => kit.nectar = kit.nectar.saturating_add(*nectar),
            Self::Sale | Self::Deal | Self::Leave => {}
        }
    }
}

/// Tells which rewards would do something for a kit.
pub(super) struct Needs<'a> {
    kit: &'a Kit,
    roster: &'a Roster,
    /// The cards, as a battle has them.
    hand: Vec<Species>,
}

impl<'a> Needs<'a> {
    pub fn of(kit: &'a Kit, roster: &'a Roster) -> Self {
        let hand = kit.hand.iter().map(|card| card.species(&kit.gifts, roster));
        Self { kit, roster, hand: hand.collect() }
    }

    pub fn include(&self, reward: &Reward) -> bool {
        let is_of_use = || match reward {
            Reward::Ant(card) => match card.species(&Default::default(), self.roster).footing() {
                Footing::Upgrade(base) => self.kit.card(base).is_some(),
                // Floating is all that sets such a fighter apart.
                Footing::Water if card.stats.damage > Some(0) => {
                    !self.hand.iter().all(|ant| ant.footing().floats())
                }
                _ => true,
            },
            Reward::Trait(card, key, _) => {
                let ant = self.hand.iter().find(|ant| ant.key() == card);
                ant.zip(Gift::find_trait(key)).is_some_and(|(ant, gift)| gift.suits(ant))
            }
            Reward::Gift(key, _) => self.roster.gift(key, 1).is_some_and(|it| self.can_use(it)),
            _ => true,
        };
        reward.fits(self.kit) && is_of_use()
    }

    fn can_use(&self, gift: Gift) -> bool {
        let card = gift.card().and_then(|key| self.roster.find(key));
        let card = card.filter(|it| it.side() == Side::Ant).map(Species::key);
        self.hand.iter().any(|ant| card.is_none_or(|key| key == ant.key()) && gift.suits(ant))
    }
}
