//! A bot that plays a whole run, and chooses its routes and rewards by trying them.

use super::kit::Kit;
use super::site::{Setting, Site};
use super::tuning::Tuning;
use super::{Expedition, Phase, Reward, draw};
use crate::bot::{Bot, Greedy, Seat};
use crate::{Colony, Command, Dice, Outcome};

/// How many games judge a route, and how many a reward.
const ROUTE_TRIALS: usize = 4;
const REWARD_TRIALS: usize = 8;
/// A reward is tried in battles this many stages on, which are hard enough to tell hands apart.
const LOOKAHEAD: usize = 2;
/// What a win, a second reward and an egg are worth, in queens.
const FOR_WINNING: f64 = 2.0;
const FOR_A_SECOND_REWARD: f64 = 0.6;
const FOR_AN_EGG: f64 = 0.5;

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
        let (mut dice, mut scout) = (Dice::new(self.seed()), Greedy::default());
        while !self.is_over() {
            if let Some(battle) = self.battle() {
                let plan = bot.plan(battle.board(), &mut dice);
                self.mark_assisted();
                for command in plan.into_iter().chain([Command::End]) {
                    self.apply(command).ok();
                }
                continue;
            }
            let index = match choosing {
                Choosing::Trying => best(self.merits(&mut scout, &mut dice)),
                Choosing::AtRandom => draw::index(self.count_offers(), &mut dice),
            };
            self.pick(index).expect("the index is that of an offer");
        }
    }

    fn merits(&self, scout: &mut Greedy, dice: &mut Dice) -> Vec<f64> {
        let (kit, seed) = (&self.state.kit, dice.next_seed());
        if self.phase() == Phase::Route {
            let merit = |(site, spoils): (&Site, &Vec<Reward>)| {
                let extras = [
                    (site.fierce, FOR_A_SECOND_REWARD),
                    (spoils.first() == Some(&Reward::Egg), FOR_AN_EGG),
                ];
                let extra: f64 = extras.iter().filter(|it| it.0).map(|it| it.1).sum();
                extra + self.try_out(kit, &[site; ROUTE_TRIALS], seed, scout)
            };
            return self.sites().iter().zip(&self.state.spoils).map(merit).collect();
        }
        let with = |reward: &Reward, given_up: Option<usize>| {
            let mut kit = kit.clone();
            given_up.map(|card| kit.hand.remove(card));
            reward.add_to(&mut kit);
            kit
        };
        let kits: Vec<_> = match self.phase() {
            Phase::GiveUp => {
                let newcomer = &self.rewards()[self.state.waiting];
                (0..kit.hand.len()).map(|card| with(newcomer, Some(card))).collect()
            }
            _ => self.rewards().iter().map(|reward| with(reward, None)).collect(),
        };
        let tuning = &Tuning::for_roster(&self.roster);
        let sites: Vec<_> =
            (0..REWARD_TRIALS).map(|trial| self.imagined_site(trial, tuning, dice)).collect();
        kits.iter().map(|kit| self.try_out(kit, &Vec::from_iter(&sites), seed, scout)).collect()
    }

    /// A battle like those to come. The real ones are hidden from a player, and so from a bot.
    fn imagined_site(&self, trial: usize, tuning: &Tuning, dice: &mut Dice) -> Site {
        let stage = (self.battles.len() + LOOKAHEAD + trial % 2).min(tuning.stages.len() - 1);
        let bosses = Vec::from_iter(tuning.bosses.keys());
        let boss = bosses[draw::index(bosses.len(), dice)];
        let country = &tuning.countries[draw::index(tuning.countries.len(), dice)];
        let setting =
            Setting { stage, rank: self.rank(), country, boss, tuning, roster: &self.roster };
        setting.site(String::new(), true, dice)
    }

    /// The mean merit of a greedy game at each of `sites`.
    fn try_out(&self, kit: &Kit, sites: &[&Site], seed: u64, scout: &mut Greedy) -> f64 {
        let mut seeds = Dice::new(seed);
        let levels = sites.iter().flat_map(|site| self.state.plan.level(site, kit, &self.roster));
        let merits = levels.map(|level| {
            let seed = seeds.next_seed();
            let (mut colony, mut dice) = (Colony::new(&level, seed), Dice::new(seed));
            while colony.board().outcome().is_none() {
                scout.play(&mut Seat::new(&mut colony, &mut dice));
                colony.apply_silently(Command::End).ok();
            }
            let board = colony.board();
            match board.outcome() {
                Some(Outcome::Won) => FOR_WINNING + board.queens_alive() as f64,
                // Among losses, the later is the better.
                _ => f64::from(board.turn()) / f64::from(level.dusk().unwrap_or(board.turn())),
            }
        });
        merits.sum::<f64>() / sites.len() as f64
    }
}

/// The index of the first of the highest.
fn best(merits: Vec<f64>) -> usize {
    let higher = |best: (usize, f64), next: (usize, f64)| if next.1 > best.1 { next } else { best };
    merits.into_iter().enumerate().reduce(higher).map_or(0, |(index, _)| index)
}
