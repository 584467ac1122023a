//! What follows what: a route, its battle, its rewards, a market, and the next route.

use super::deck::Deck;
use super::kit::Card;
use super::reward::Needs;
use super::site::Site;
use super::tuning::Tuning;
use super::{Expedition, Leg, Phase, Reward};
use crate::dice::Stream;
use crate::{Dice, Level, Outcome, Session};

impl Expedition {
    pub(super) fn count_offers(&self) -> usize {
        match self.phase() {
            Phase::Route => self.sites().len(),
            Phase::Reward => self.affordable().len(),
            Phase::GiveUp => self.state.kit.hand.len() + 1,
            Phase::Battle | Phase::Won | Phase::Lost | Phase::Abandoned => 0,
        }
    }

    /// Those of the next battle that a path leads to.
    pub(super) fn sites(&self) -> Vec<&Site> {
        let site = |index: usize| &self.state.plan.stages[self.battles.len()][index];
        self.open_sites().into_iter().map(site).collect()
    }

    /// Those of the last battle, or of its market, that are still to be had.
    pub(super) fn rewards(&self) -> &[Reward] {
        self.state.spoils.first().map_or(&[], Vec::as_slice)
    }

    /// The rewards that the nectar pays for, each with its index among them all. No other is
    /// offered, so that a program may pick any offer.
    pub(super) fn affordable(&self) -> Vec<(usize, &Reward)> {
        let rewards = self.rewards().iter().enumerate();
        rewards.filter(|(_, reward)| self.price(reward) <= self.nectar()).collect()
    }

    /// In [`Phase::GiveUp`], the nectar that giving up `card` brings.
    pub(super) fn paid_for(&self, card: &Card) -> u32 {
        match self.rewards().get(self.state.waiting) {
            Some(Reward::Sale) => self.state.plan.prices.paid_for(card),
            _ => 0,
        }
    }

    /// How many more rewards the last battle gives.
    pub(crate) fn picks_left(&self) -> usize {
        let Some(leg) = self.state.legs.last() else { return 0 };
        self.site(self.battles.len() - 1).picks().saturating_sub(leg.took.len())
    }

    pub(super) fn level_at(&self, site: &Site) -> Level {
        let level = self.state.plan.level(site, &self.state.kit, &self.roster);
        level.expect("a run checks its sites and cards as it begins or loads")
    }

    pub(super) fn offer_routes(&mut self) {
        let dice = &mut Dice::on(Stream::Expedition, self.sites()[0].seed.into());
        // A file of format 1 or 2 has neither, and gains them with the first rewards that it draws.
        if self.state.plan.traits.is_empty() {
            self.state.plan.draw_traits_and_pacts(&Tuning::read(), &self.roster, dice);
        }
        let deck = (self.battles.len() + 1 < self.length()).then(|| Deck::of(self));
        let spoils =
            |site| deck.as_ref().map_or(Vec::new(), |deck| self.spoils_of(site, deck, dice));
        self.state.spoils = self.sites().into_iter().map(spoils).collect();
        self.state.phase = Phase::Route;
    }

    pub(super) fn begin_battle(&mut self, offer: usize) {
        let (index, site) = (self.open_sites()[offer], self.sites()[offer]);
        self.battles.push(Session::new(&self.level_at(site), site.seed.into()));
        self.state.legs.push(Leg { site: index, ..Leg::default() });
        self.state.spoils = vec![self.state.spoils.swap_remove(offer)];
        self.state.phase = Phase::Battle;
    }

    pub(super) fn settle(&mut self) {
        let Some(board) = self.battles.last().map(Session::board) else { return };
        let Some(outcome) = board.outcome() else { return };
        self.state.kit.queens = (0..board.rows()).map(|row| board.is_queen_alive(row)).collect();
        let earned = self.earnings(self.battles.len() - 1);
        Reward::Nectar(earned.goal.saturating_add(earned.spare_food)).add_to(&mut self.state.kit);
        match outcome {
            Outcome::Won if self.battles.len() == self.length() => self.state.phase = Phase::Won,
            Outcome::Won => self.offer_rewards(),
            Outcome::QueensLost | Outcome::Starved => self.state.phase = Phase::Lost,
        }
    }

    fn offer_rewards(&mut self) {
        self.state.phase = Phase::Reward;
        if self.is_at_market() || (self.picks_left() > 0 && !self.rewards().is_empty()) {
            return;
        }
        match self.site(self.battles.len() - 1).market {
            true => self.state.spoils = vec![self.wares()],
            false => self.offer_routes(),
        }
    }

    /// Takes the reward at `index` among them all.
    pub(super) fn take(&mut self, index: usize) {
        let (is_bought, price) = (self.is_at_market(), self.price(&self.rewards()[index]));
        let reward = self.state.spoils[0].remove(index);
        self.state.kit.nectar = self.nectar().saturating_sub(price);
        reward.add_to(&mut self.state.kit);
        let leg = self.last_leg();
        if is_bought { &mut leg.bought } else { &mut leg.took }.push(reward.clone());
        match reward {
            Reward::Leave => return self.offer_routes(),
            Reward::Deal => self.state.spoils = vec![self.wares()],
            _ => {
                let needs = Needs::of(&self.state.kit, &self.roster);
                self.state.spoils[0].retain(|reward| needs.include(reward));
            }
        }
        self.offer_rewards();
    }

    pub(super) fn last_leg(&mut self) -> &mut Leg {
        self.state.legs.last_mut().expect("a reward follows a battle")
    }
}
