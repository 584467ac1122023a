//! Nectar: what earns it, and what a market asks for it.

use serde::{Deserialize, Serialize};

use super::deck::{Deck, Prize};
use super::kit::Card;
use super::reward::Reward;
use super::{BattleCounts, Expedition};
use crate::dice::Stream;
use crate::{Dice, GoalStanding, Outcome};

const FOOD_FOR_A_NECTAR: u32 = 2;
const MOST_NECTAR_FOR_FOOD: u32 = 3;

/// In nectar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Prices {
    ant: u32,
    r#trait: u32,
    gift: u32,
    egg: u32,
    deal: u32,
    /// What a market pays for a card, and again for each of its traits.
    sale: u32,
    /// What a win gives in place of a reward.
    pub reward: u32,
}

impl Prices {
    pub fn dearer(self, by: u32) -> Self {
        let [ant, r#trait, gift, egg] =
            [self.ant, self.r#trait, self.gift, self.egg].map(|it| it + by);
        Self { ant, r#trait, gift, egg, ..self }
    }

    pub fn of(self, ware: &Reward) -> u32 {
        match ware {
            Reward::Ant(_) => self.ant,
            Reward::Trait(..) | Reward::Upgrade(..) => self.r#trait,
            Reward::Gift(..) => self.gift,
            Reward::Egg => self.egg,
            Reward::Deal => self.deal,
            Reward::Nectar(_) | Reward::Sale | Reward::Leave => 0,
        }
    }

    pub fn paid_for(self, card: &Card) -> u32 {
        self.sale.saturating_mul(1 + card.traits.len() as u32)
    }
}

/// The nectar that a battle has paid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Earnings {
    /// For its goal.
    pub goal: u32,
    /// For the food that was held back in every turn from that of the last wave. Playing on can
    /// only lower that, so stalling never pays.
    pub spare_food: u32,
}

impl Expedition {
    /// The nectar that it has to spend.
    pub fn nectar(&self) -> u32 {
        self.state.kit.nectar
    }

    /// What the battle at `stage`, from 0, has paid. Only a win pays.
    pub fn earnings(&self, stage: usize) -> Earnings {
        let won = self.battles.get(stage).filter(|it| it.board().outcome() == Some(Outcome::Won));
        let Some(battle) = won.filter(|_| self.site(stage).nectar > 0) else {
            return Earnings::default();
        };
        let is_met = battle.board().goal_standing() == Some(GoalStanding::Met);
        Earnings {
            goal: if is_met { self.site(stage).nectar } else { 0 },
            spare_food: (BattleCounts::of(battle).spare_food / FOOD_FOR_A_NECTAR)
                .min(MOST_NECTAR_FOR_FOOD),
        }
    }

    /// Whether its [offers](Self::offers) are a market's. The phase is then that of a reward, or of
    /// giving up a card.
    pub fn is_at_market(&self) -> bool {
        !self.is_over() && self.rewards().contains(&Reward::Leave)
    }

    /// What `reward` costs where the colony stands.
    pub(super) fn price(&self, reward: &Reward) -> u32 {
        if self.is_at_market() { self.state.plan.prices.of(reward) } else { 0 }
    }

    /// What the market after the last battle has, as it opens or deals again.
    pub(super) fn wares(&self) -> Vec<Reward> {
        let (stage, kit) = (self.battles.len() - 1, &self.state.kit);
        let bought = &self.state.legs[stage].bought;
        let deals = bought.iter().filter(|&it| *it == Reward::Deal).count() as u64;
        // A site's seed is 32 bits, so these dice are no route's.
        let seed = (deals + 1) << u32::BITS | u64::from(self.site(stage).seed);
        let prizes = [Prize::Trait, Prize::Trait, Prize::Ant, Prize::Gift];
        let mut wares = Deck::of(self).deal(&prizes, &mut Dice::on(Stream::Expedition, seed));
        let once = |it: Reward| (it.fits(kit) && !bought.contains(&it)).then_some(it);
        // A screen has room for seven choices, so the egg takes the place of the first trait.
        if let Some(egg) = once(Reward::Egg) {
            wares.splice(..wares.len().min(1), [egg]);
        }
        wares
            .into_iter()
            .chain([Reward::Deal])
            .chain(once(Reward::Sale))
            .chain([Reward::Leave])
            .collect()
    }
}
