//! Judges a kit by letting the greedy bot fight with it.

use super::kit::Kit;
use super::site::{Setting, Site};
use super::tuning::Tuning;
use super::{Expedition, draw};
use crate::bot::{Bot, Greedy, Seat};
use crate::{Colony, Command, Dice, Level, Outcome};

/// The bot studies each level afresh, which takes longer than a few games of it.
const GAMES_AT_A_SITE: usize = 4;
const SITES_AHEAD: usize = 2;
/// A reward is tried in battles this many stages on, which are hard enough to tell hands apart.
const LOOKAHEAD: usize = 1;
/// What a win is worth, in queens.
const FOR_WINNING: f64 = 2.0;

/// Some battles, with the same dice for every kit.
pub(super) struct Trial<'a> {
    run: &'a Expedition,
    sites: Vec<Site>,
    seed: u64,
}

impl<'a> Trial<'a> {
    pub fn at(run: &'a Expedition, site: &Site, seed: u64) -> Self {
        Self { run, sites: vec![site.clone()], seed }
    }

    /// Battles like those to come. The real ones are hidden from a player, and so from a bot.
    pub fn ahead(run: &'a Expedition, dice: &mut Dice) -> Self {
        let (tuning, roster) = (&Tuning::for_roster(&run.roster), &run.roster);
        let (colony, rank, seed) = (run.colony(), run.rank(), dice.next_seed());
        let site = |nth: usize| {
            let first = (run.battles.len() + LOOKAHEAD).min(tuning.stages.len() - SITES_AHEAD);
            let stage = first + nth;
            let boss = draw::one(tuning.bosses.keys(), dice)?;
            let country = draw::one(&tuning.countries, dice)?;
            let (opening, pattern) =
                (draw::one(&tuning.openings, dice)?, draw::one(&tuning.patterns, dice)?);
            let setting =
                Setting { stage, colony, rank, country, boss, strays: &[], tuning, roster };
            Some(setting.site(true, opening, pattern, dice))
        };
        Self { run, sites: (0..SITES_AHEAD).filter_map(site).collect(), seed }
    }

    /// The mean worth of its games, in queens.
    pub fn merit(&self, kit: &Kit) -> f64 {
        let (mut seeds, mut scout) = (Dice::new(self.seed), Greedy::default());
        let Expedition { state, roster, .. } = self.run;
        let mut sum = 0.0;
        for level in self.sites.iter().flat_map(|site| state.plan.level(site, kit, roster)) {
            for _ in 0..GAMES_AT_A_SITE {
                sum += worth_of_a_game(&level, seeds.next_seed(), &mut scout);
            }
        }
        sum / (self.sites.len() * GAMES_AT_A_SITE) as f64
    }
}

fn worth_of_a_game(level: &Level, seed: u64, scout: &mut Greedy) -> f64 {
    let (mut colony, mut dice) = (Colony::new(level, seed), Dice::new(seed));
    while colony.board().outcome().is_none() {
        scout.play(&mut Seat::new(&mut colony, &mut dice));
        colony.apply_silently(Command::End).ok();
    }
    let board = colony.board();
    match board.outcome() {
        Some(Outcome::Won) => FOR_WINNING + board.queens_alive() as f64,
        // Among losses, the one that leaves the fewest bees is the best.
        _ => {
            let left = board.bees().count() as f64 + f64::from(board.bees_in_hive());
            FOR_WINNING * (1.0 - left / f64::from(level.bees())).max(0.0)
        }
    }
}
