//! Many expeditions: how they end, and what the winners held.

use std::collections::BTreeMap;
use std::time::Instant;

use avb_core::campaign::{BattleCounts, Choosing, ColonyKind, Expedition, Offer, Phase};
use avb_core::text::counted;
use avb_core::{Gift, Outcome, Roster, Side, Species};
use rayon::prelude::*;
use serde::Serialize;

use super::{Counts, new_bot, table};
use crate::args::Simulate;
use crate::console;
use crate::error::Result;

#[derive(Default, Serialize)]
struct Runs {
    /// Counted by the run. None is unfinished, since dusk ends every battle.
    #[serde(flatten)]
    counts: Counts,
    battles: u64,
    /// For each battle, the runs that were lost in it.
    lost_in: Vec<u64>,
    /// For each battle, the queens that died in it when it was won.
    queens_fell_in: Vec<u64>,
    /// For each ant and each gift, the completed runs that held it in any battle.
    ants: BTreeMap<&'static str, u64>,
    gifts: BTreeMap<&'static str, u64>,
    /// The same for each trait.
    traits: BTreeMap<&'static str, u64>,
    colonies: BTreeMap<ColonyKind, ColonyCounts>,
    /// The ants that were bought, by species.
    placed: BTreeMap<&'static str, u64>,
    /// The turns with no command but `end`.
    empty_turns: u64,
    /// For each ant, trait, gift and pact, what became of it among the rewards of a battle.
    rewards: BTreeMap<&'static str, Fate>,
}

#[derive(Default, Serialize)]
struct ColonyCounts {
    games: u64,
    won: u64,
}

#[derive(Default, Serialize)]
struct Fate {
    taken: u64,
    refused: u64,
}

/// The key of each reward of a battle that `run` offers, and whether it is the one that is `picked`.
fn fates(run: &Expedition, picked: usize) -> Vec<(&'static str, bool)> {
    let is_reward = run.phase() == Phase::Reward && !run.is_at_market();
    let offers = if is_reward { run.offers() } else { Vec::new() };
    let key =
        |offer: &Offer| offer.gift.map(Gift::key).or(offer.species.as_ref().map(Species::key));
    offers.iter().enumerate().filter_map(|(at, it)| Some((key(it)?, at == picked))).collect()
}

pub fn run(args: &Simulate, roster: &Roster) -> Result {
    let games = args.games.unwrap_or(if args.bot == "search" { 20 } else { 200 });
    let choosing = if args.random_choices { Choosing::AtRandom } else { Choosing::Trying };
    let (start, bar) = (Instant::now(), crate::progress::bar(games, "expeditions"));
    let runs = std::sync::Mutex::new(Runs::none(roster));
    (0..games).par_bridge().for_each(|index| {
        let in_turn = ColonyKind::ALL[(index % ColonyKind::ALL.len() as u64) as usize];
        let (colony, seed) = (args.colony.unwrap_or(in_turn), args.seed.wrapping_add(index));
        let mut run = Expedition::of_colony(colony, seed, args.rank.unwrap_or(0), roster);
        let mut offered = Vec::new();
        run.play_out_watched(&mut *new_bot(args), choosing, |run, at| {
            offered.extend(fates(run, at))
        });
        let battles = Vec::from_iter(run.battles().iter().map(BattleCounts::of));
        let mut runs = runs.lock().expect("a panic ends the simulation");
        runs.add(&run);
        runs.add_choices(&battles, &offered);
        bar.inc(1);
    });
    drop(bar);
    let mut runs = runs.into_inner().expect("a panic ends the simulation");
    runs.counts.seconds = start.elapsed().as_secs_f64();
    match args.json {
        true => Ok(crate::json::print(&runs)?),
        false => Ok(write!(console::out(), "{}", runs.report(args))?),
    }
}

impl Runs {
    fn none(roster: &Roster) -> Self {
        let ants = roster.species().iter().filter(|species| species.side() == Side::Ant);
        Self {
            ants: ants.map(|ant| (ant.key(), 0)).collect(),
            gifts: roster.gifts().iter().map(|gift| (gift.key(), 0)).collect(),
            traits: Gift::traits().map(|gift| (gift.key(), 0)).collect(),
            ..Self::default()
        }
    }

    fn add(&mut self, run: &Expedition) {
        let boards = || run.battles().iter().map(|battle| battle.board());
        let counts = &mut self.counts;
        counts.games += 1;
        let colony = self.colonies.entry(run.colony()).or_default();
        colony.games += 1;
        colony.won += u64::from(run.phase() == Phase::Won);
        self.battles += run.battles().len() as u64;
        counts.turns += boards().map(|board| u64::from(board.turn() - 1)).sum::<u64>();
        self.lost_in.resize(run.length(), 0);
        self.queens_fell_in.resize(run.length(), 0);
        for (fallen, board) in self.queens_fell_in.iter_mut().zip(boards().take(run.battles_won()))
        {
            *fallen += (board.level().queens() - board.queens_alive()) as u64;
        }
        if run.phase() != Phase::Won {
            let starved = boards().any(|board| board.outcome() == Some(Outcome::Starved));
            *(if starved { &mut counts.starved } else { &mut counts.queens_lost }) += 1;
            self.lost_in[run.battles_won()] += 1;
            return;
        }
        counts.won += 1;
        counts.perfect += u64::from(!run.queens().contains(&false));
        counts.queens_saved += run.queens().iter().filter(|&&alive| alive).count() as u64;
        for (key, count) in &mut self.ants {
            *count +=
                u64::from(boards().any(|it| it.level().ants().iter().any(|ant| ant.key() == *key)));
        }
        run.gifts().iter().for_each(|gift| *self.gifts.entry(gift.key()).or_default() += 1);
        let traits = || boards().flat_map(|it| it.level().ants()).flat_map(Species::traits);
        for (key, count) in &mut self.traits {
            *count += u64::from(traits().any(|gift| gift.key() == *key));
        }
    }

    fn add_choices(&mut self, battles: &[BattleCounts], offered: &[(&'static str, bool)]) {
        for counts in battles {
            self.empty_turns += u64::from(counts.empty_turns);
            for (ant, &count) in counts.placed.iter().filter(|it| *it.1 > 0) {
                *self.placed.entry(ant).or_default() += u64::from(count);
            }
        }
        for &(key, is_taken) in offered {
            let fate = self.rewards.entry(key).or_default();
            *(if is_taken { &mut fate.taken } else { &mut fate.refused }) += 1;
        }
    }

    fn report(&self, args: &Simulate) -> String {
        let Counts { games, won, turns, seconds, .. } = self.counts;
        let (played, rank) = (counted(games, "expedition"), args.rank.unwrap_or(0));
        let mut text = format!(
            "{} played {played} at rank {rank} from seed {}, in {seconds:.2} s.\n",
            args.bot, args.seed
        );
        let losses = (1..).zip(&self.lost_in);
        let losses = losses.map(|(battle, &runs)| (format!("lost in battle {battle}"), runs));
        text += &table("runs", [("completed".to_owned(), won)].into_iter().chain(losses), games);
        for (colony, ColonyCounts { games, won }) in &self.colonies {
            text += &table(&format!("runs of the {colony}"), [("completed", *won)], *games);
        }
        let placed = self.placed.values().sum();
        for (heading, held, all) in [
            ("ants placed", &self.placed, placed),
            ("wins with the ant", &self.ants, won),
            ("wins with the trait", &self.traits, won),
            ("wins with the gift", &self.gifts, won),
        ] {
            let mut rows = Vec::from_iter(held.clone());
            rows.sort_by_key(|row| std::cmp::Reverse(row.1));
            text.extend((all > 0).then(|| table(heading, rows, all)));
        }
        let length = turns as f64 / self.battles as f64;
        let empty = 100.0 * self.empty_turns as f64 / turns as f64;
        text += &format!("\nA battle lasted {length:.2} turns on average.\n");
        text + &format!("Nothing was played in {empty:.1}% of the turns.\n")
    }
}
