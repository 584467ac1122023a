//! Lets a bot play many expeditions, and counts how they end and what the winners held.

use std::collections::BTreeMap;
use std::time::Instant;

use avb_core::campaign::{Choosing, Expedition, Phase};
use avb_core::text::{counted, with_commas};
use avb_core::{Gift, Outcome, Roster, Side, bot};
use rayon::prelude::*;
use serde::Serialize;

use crate::args::Simulate;
use crate::console;
use crate::error::Result;
use crate::line::style::{STRONG, paint};
use crate::statistics::Interval;

/// The keys of `avb simulate --json`, counted by the run, and then those of an expedition alone.
#[derive(Default, Serialize)]
struct Counts {
    games: u64,
    won: u64,
    queens_lost: u64,
    starved: u64,
    /// Always 0, since dusk ends every battle.
    unfinished: u64,
    perfect: u64,
    queens_saved: u64,
    turns: u64,
    seconds: f64,
    battles: u64,
    /// For each battle, the runs that were lost in it.
    lost_in: Vec<u64>,
    /// For each battle, the queens that died in it when it was won.
    queens_fell_in: Vec<u64>,
    /// For each ant and each gift, the completed runs that held it in any battle.
    ants: BTreeMap<&'static str, u64>,
    gifts: BTreeMap<&'static str, u64>,
}

pub fn run(args: &Simulate, roster: &Roster) -> Result {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build()?;
    let games = args.games.unwrap_or(if args.bot == "search" { 20 } else { 200 });
    let choosing = if args.random_choices { Choosing::AtRandom } else { Choosing::Trying };
    let (start, bar) = (Instant::now(), crate::progress::bar(games, "expeditions"));
    let counts = std::sync::Mutex::new(Counts::none(roster));
    let play = |index: u64| {
        let mut bot = bot::named(&args.bot).expect("the argument parser knows the names");
        let mut run =
            Expedition::new(args.seed.wrapping_add(index), args.rank.unwrap_or(0), roster);
        run.play_out(&mut *bot, choosing);
        counts.lock().expect("a panic ends the simulation").add(&run);
        bar.inc(1);
    };
    pool.install(|| (0..games).par_bridge().for_each(play));
    drop(bar);
    let counts = counts.into_inner().expect("a panic ends the simulation");
    let counts = Counts { seconds: start.elapsed().as_secs_f64(), ..counts };
    match args.json {
        true => Ok(crate::json::print(&counts)?),
        false => Ok(write!(console::out(), "{}", counts.report(args))?),
    }
}

impl Counts {
    fn none(roster: &Roster) -> Self {
        let ants = roster.species().iter().filter(|species| species.side() == Side::Ant);
        Self {
            ants: ants.map(|ant| (ant.key(), 0)).collect(),
            gifts: Gift::all().map(|gift| (gift.key(), 0)).collect(),
            ..Self::default()
        }
    }

    fn add(&mut self, run: &Expedition) {
        let boards = || run.battles().iter().map(|battle| battle.board());
        self.games += 1;
        self.battles += run.battles().len() as u64;
        self.turns += boards().map(|board| u64::from(board.turn() - 1)).sum::<u64>();
        self.lost_in.resize(run.length(), 0);
        self.queens_fell_in.resize(run.length(), 0);
        for (fallen, board) in self.queens_fell_in.iter_mut().zip(boards().take(run.battles_won()))
        {
            *fallen += (board.level().queens() - board.queens_alive()) as u64;
        }
        if run.phase() != Phase::Won {
            let starved = boards().any(|board| board.outcome() == Some(Outcome::Starved));
            *(if starved { &mut self.starved } else { &mut self.queens_lost }) += 1;
            self.lost_in[run.battles_won()] += 1;
            return;
        }
        self.won += 1;
        self.perfect += u64::from(!run.queens().contains(&false));
        self.queens_saved += run.queens().iter().filter(|&&alive| alive).count() as u64;
        for (key, count) in &mut self.ants {
            *count +=
                u64::from(boards().any(|it| it.level().ants().iter().any(|ant| ant.key() == *key)));
        }
        run.gifts().iter().for_each(|gift| *self.gifts.entry(gift.key()).or_default() += 1);
    }

    fn report(&self, args: &Simulate) -> String {
        let (played, rank) = (counted(self.games, "expedition"), args.rank.unwrap_or(0));
        let mut text = format!(
            "{} played {played} at rank {rank} from seed {}, in {:.2} s.\n",
            args.bot, args.seed, self.seconds
        );
        let losses = (1..)
            .zip(&self.lost_in)
            .map(|(battle, &runs)| (format!("lost in battle {battle}"), runs));
        text += &table(
            "runs",
            [("completed".to_owned(), self.won)].into_iter().chain(losses),
            self.games,
        );
        for (heading, held) in
            [("wins with the ant", &self.ants), ("wins with the gift", &self.gifts)]
        {
            let mut rows =
                Vec::from_iter(held.iter().map(|(key, &runs)| ((*key).to_owned(), runs)));
            rows.sort_by_key(|row| std::cmp::Reverse(row.1));
            text.extend((self.won > 0).then(|| table(heading, rows, self.won)));
        }
        text + &format!(
            "\nA battle lasted {:.2} turns on average.\n",
            self.turns as f64 / self.battles as f64
        )
    }
}

fn table(heading: &str, rows: impl IntoIterator<Item = (String, u64)>, total: u64) -> String {
    let rows = rows.into_iter().map(|(name, count)| {
        let Interval { mean, low, high } = Interval::of_share(count, total);
        let [share, low, high] = [mean, low, high].map(|share| share * 100.0);
        format!("{name:<18}{:>9} {share:>6.1}%   {low:.1}% to {high:.1}%\n", with_commas(count))
    });
    let heading = paint(STRONG, format!("{heading:>27}   share   95% interval"));
    format!("\n{heading}\n{}", String::from_iter(rows))
}
