//! A bot that plays a whole run, and chooses its routes and rewards by trying them.

use super::kit::Kit;
use super::site::Site;
use super::trial::Trial;
use super::{Expedition, Phase, Reward, draw};
use crate::bot::Bot;
use crate::{Command, Dice};

// What cannot be tried in one battle, in queens.
const FOR_A_SECOND_REWARD: f64 = 0.5;
const FOR_AN_EGG: f64 = 0.5;
const FOR_A_NECTAR: f64 = 0.03;
/// Nectar that would buy so much is worth a detour to a market, or another deal there.
const PURSE: u32 = 6;

/// How a bot chooses between battles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choosing {
    /// By letting the greedy bot play each offer, with dice and later battles of its own drawing.
    Trying,
    /// By the dice.
    AtRandom,
}

impl Expedition {
    /// Lets `bot` play it to its end, which marks it as assisted.
    pub fn play_out(&mut self, bot: &mut (impl Bot + ?Sized), choosing: Choosing) {
        self.play_out_watched(bot, choosing, |_, _| {});
    }

    /// The same, and shows `watch` the run before each pick, with the index that is picked.
    #[doc(hidden)]
    pub fn play_out_watched(
        &mut self,
        bot: &mut (impl Bot + ?Sized),
        choosing: Choosing,
        mut watch: impl FnMut(&Self, usize),
    ) {
        let mut dice = Dice::new(self.seed());
        while !self.is_over() {
            if let Some(battle) = self.battle() {
                let plan = bot.plan(battle.board(), &mut dice);
                self.mark_assisted();
                for command in plan.into_iter().chain([Command::End]) {
                    self.apply(command).ok();
                }
                continue;
            }
            let index = self.choose(choosing, &mut dice).expect("a run that goes on has offers");
            watch(self, index);
            self.pick(index).expect("the index is that of an offer");
        }
    }

    /// The index of the [offer](Self::offers) that a bot would pick, if there is any.
    pub fn choose(&self, choosing: Choosing, dice: &mut Dice) -> Option<usize> {
        let count = Some(self.count_offers()).filter(|&count| count > 0)?;
        Some(match (choosing, self.phase()) {
            (Choosing::AtRandom, _) => draw::index(count, dice),
            (Choosing::Trying, Phase::Route) => best(self.merits_of_routes(dice)),
            (Choosing::Trying, Phase::GiveUp) => best(self.merits_of_giving_up(dice)),
            (Choosing::Trying, _) => best(self.merits_of_rewards(dice)),
        })
    }

    fn merits_of_routes(&self, dice: &mut Dice) -> Vec<f64> {
        let seed = dice.next_seed();
        let merit = |(site, spoils): (&Site, &Vec<Reward>)| {
            let extras = [
                (site.fierce, FOR_A_SECOND_REWARD),
                (spoils.first() == Some(&Reward::Egg), FOR_AN_EGG),
                (site.market, FOR_A_SECOND_REWARD * f64::from(self.nectar()) / f64::from(PURSE)),
            ];
            let extra: f64 = extras.iter().filter(|it| it.0).map(|it| it.1).sum();
            extra + Trial::at(self, site, seed).merit(&self.state.kit)
        };
        self.sites().into_iter().zip(&self.state.spoils).map(merit).collect()
    }

    /// What each would gain over the kit as it is.
    fn merits_of_rewards(&self, dice: &mut Dice) -> Vec<f64> {
        let (trial, rewards) = (Trial::ahead(self, dice), self.affordable());
        let mut later = self.state.plan.stages.iter().skip(self.battles.len()).flatten();
        let is_last_market = self.is_at_market() && !later.any(|site| site.market);
        let for_a_nectar = if is_last_market { 0.0 } else { FOR_A_NECTAR };
        let as_it_is = trial.merit(&self.state.kit);
        let gain = |&(_, reward): &(usize, &Reward)| match reward {
            Reward::Nectar(nectar) => for_a_nectar * f64::from(*nectar),
            // It barely beats leaving, and so comes after any ware that is worth its price.
            Reward::Deal if self.nectar() >= PURSE && self.price(reward) > 0 => f64::EPSILON,
            Reward::Deal | Reward::Sale => f64::NEG_INFINITY,
            Reward::Leave => 0.0,
            _ => {
                let price = for_a_nectar * f64::from(self.price(reward));
                trial.merit(&self.kit_with(reward, None)) - as_it_is - price
            }
        };
        rewards.iter().map(gain).collect()
    }

    /// Going back is left out, since the same reward would be picked again.
    fn merits_of_giving_up(&self, dice: &mut Dice) -> Vec<f64> {
        let (trial, waiting) = (Trial::ahead(self, dice), &self.rewards()[self.state.waiting]);
        let merit = |card| trial.merit(&self.kit_with(waiting, Some(card)));
        (0..self.state.kit.hand.len()).map(merit).collect()
    }

    fn kit_with(&self, reward: &Reward, given_up: Option<usize>) -> Kit {
        let mut kit = self.state.kit.clone();
        given_up.map(|card| kit.hand.remove(card));
        reward.add_to(&mut kit);
        kit
    }
}

/// The index of the first of the highest.
fn best(merits: Vec<f64>) -> usize {
    let higher = |best: (usize, f64), next: (usize, f64)| if next.1 > best.1 { next } else { best };
    merits.into_iter().enumerate().reduce(higher).map_or(0, |(index, _)| index)
}
