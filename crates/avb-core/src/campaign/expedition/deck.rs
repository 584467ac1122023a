//! Deals the rewards of a battle and the wares of a market.

use serde::{Deserialize, Serialize};

use super::reward::{Needs, Reward};
use super::site::Site;
use super::{BattleCounts, Expedition, draw};
use crate::Dice;

/// With a queen dead, one fierce battle in so many has an egg among its rewards.
const EGG_ODDS: u32 = 2;
/// Traits go to the cards that were played in so many of the last battles.
const BATTLES_REMEMBERED: usize = 2;
/// A card that has yet to see a battle counts as played so often.
const PLAYS_OF_A_NEW_CARD: u32 = 6;
/// Past this, more plays of a card do not crowd out the others.
const MOST_PLAYS: u32 = 12;

/// The kind of reward that a site is known for. In JSON it is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Prize {
    /// New cards.
    Ant,
    /// Traits for the cards in the hand.
    Trait,
    /// Gifts.
    Gift,
    /// Pacts, which only a boss gives.
    Pact,
}

impl Prize {
    /// A word to show, such as `traits`.
    pub fn label(self) -> &'static str {
        match self {
            Self::Ant => "ants",
            Self::Trait => "traits",
            Self::Gift => "gifts",
            Self::Pact => "pacts",
        }
    }
}

/// All that would do something for the colony as it stands, each with its odds.
pub(super) struct Deck(Vec<(Prize, Reward, u32)>);

impl Deck {
    pub fn of(run: &Expedition) -> Self {
        let (plan, kit) = (&run.state.plan, &run.state.kit);
        let recent = run.battles.iter().rev().take(BATTLES_REMEMBERED);
        let battles = Vec::from_iter(recent.map(BattleCounts::of));
        let odds = |card: &str| {
            let plays = battles.iter().filter_map(|it| it.placed.get(card).copied());
            1 + plays.reduce(|a, b| a + b).unwrap_or(PLAYS_OF_A_NEW_CARD).min(MOST_PLAYS)
        };
        let mut all = Vec::new();
        all.extend(plan.ants.iter().map(|card| (Prize::Ant, Reward::Ant(card.clone()), 1)));
        for card in kit.hand.iter().map(|card| &card.key) {
            all.extend(plan.traits.iter().map(|(key, &power)| {
                (Prize::Trait, Reward::Trait(card.clone(), key.clone(), power), odds(card))
            }));
        }
        for (prize, gifts) in [(Prize::Gift, &plan.gifts), (Prize::Pact, &plan.pacts)] {
            all.extend(gifts.iter().map(|(key, &n)| (prize, Reward::Gift(key.clone(), n), 1)));
        }
        let needs = Needs::of(kit, &run.roster);
        all.retain(|(_, reward, _)| needs.include(reward));
        Self(all)
    }

    /// One reward of each of `prizes`, and no two alike. Another kind makes up for one that has run out.
    pub fn deal(&self, prizes: &[Prize], dice: &mut Dice) -> Vec<Reward> {
        let mut dealt = Vec::new();
        for &prize in prizes {
            let kinds = [prize, Prize::Trait, Prize::Gift, Prize::Ant];
            let reward = kinds.into_iter().find_map(|kind| {
                let is_new = |reward| !dealt.iter().any(|other| are_alike(reward, other));
                let left = self.0.iter().filter(|it| it.0 == kind && is_new(&it.1));
                draw::weighted(left.map(|(_, reward, odds)| (reward, *odds)), dice)
            });
            dealt.extend(reward.cloned());
        }
        dealt
    }
}

fn are_alike(one: &Reward, other: &Reward) -> bool {
    match (one, other) {
        (Reward::Trait(_, one, _), Reward::Trait(_, other, _)) => one == other,
        _ => one == other,
    }
}

impl Expedition {
    /// The rewards of `site`, which is one of the next battle's. The first is the one that is shown.
    pub(super) fn spoils_of(&self, site: &Site, deck: &Deck, dice: &mut Dice) -> Vec<Reward> {
        let (plan, kit) = (&self.state.plan, &self.state.kit);
        // Two of a kind are easy to weigh against each other, and the rest keep every plan alive.
        let mut prizes = match site.prize() {
            Prize::Ant => vec![Prize::Ant, Prize::Trait, Prize::Ant, Prize::Gift],
            Prize::Trait => vec![Prize::Trait, Prize::Trait, Prize::Ant, Prize::Trait],
            Prize::Gift => vec![Prize::Gift, Prize::Trait, Prize::Gift, Prize::Ant],
            Prize::Pact => vec![Prize::Pact, Prize::Trait, Prize::Pact],
        };
        prizes.truncate((2 + site.picks()).saturating_sub(plan.fewer_rewards as usize));
        let has_egg = site.fierce && Reward::Egg.fits(kit) && dice.below(EGG_ODDS) == 0;
        let mut spoils = Vec::from_iter(has_egg.then_some(Reward::Egg));
        spoils.extend(deck.deal(&prizes, dice));
        let later = plan.stages.iter().skip(self.battles.len() + 1).flatten();
        let can_spend = later.chain([site]).any(|site| site.market);
        spoils.extend(can_spend.then_some(Reward::Nectar(plan.prices.reward)));
        spoils
    }
}
