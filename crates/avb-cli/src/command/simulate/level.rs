//! Many games of one level.

use std::time::Instant;

use avb_core::bot::{self, Tally};
use avb_core::front::title;
use avb_core::text::counted;
use avb_core::{Level, Roster};
use rayon::prelude::*;

use super::{Counts, new_bot, table};
use crate::args::Simulate;
use crate::console;
use crate::error::{Result, warn};
use crate::line::style::{COOL, paint};
use crate::statistics::Interval;

/// The games are dealt out in about this many batches, for an even load and a moving bar.
const BATCHES: u64 = 512;
const LARGEST_BATCH: u64 = 20_000;

pub fn run(args: &Simulate, roster: &Roster) -> Result {
    let level = args.level.level(roster)?;
    warn(level.warnings().to_vec());
    let start = Instant::now();
    let tally = play_all(args, &level);
    let seconds = start.elapsed().as_secs_f64();
    if !args.json {
        return Ok(write!(console::out(), "{}", report(args, &level, &tally, seconds))?);
    }
    Ok(crate::json::print(&Counts {
        games: tally.games(),
        won: tally.won(),
        queens_lost: tally.queens_lost(),
        starved: tally.starved(),
        unfinished: tally.unfinished(),
        perfect: tally.perfect(),
        queens_saved: tally.queens_saved(),
        turns: tally.turns(),
        seconds,
    })?)
}

fn play_all(args: &Simulate, level: &Level) -> Tally {
    let games = args.games.unwrap_or(if args.bot == "search" { 100 } else { 10_000 });
    let batch = (games / BATCHES).clamp(1, LARGEST_BATCH);
    let bar = crate::progress::bar(games, "games");
    // A thread keeps its bot, which has studied the level.
    let new_bot = || new_bot(args);
    let play_batch = |bot: &mut Box<dyn bot::Bot + Send>, first: u64| {
        let seeds =
            (first..first.saturating_add(batch).min(games)).map(|i| args.seed.wrapping_add(i));
        let tally = bot::simulate(level, &mut **bot, seeds, args.max_turns);
        bar.inc(tally.games());
        tally
    };
    // Taken from one queue, the batches keep every thread busy to the end.
    let tallies = (0..games).step_by(batch as usize).par_bridge().map_init(new_bot, play_batch);
    tallies.reduce(Tally::default, |mut sum, tally| {
        sum += tally;
        sum
    })
}

fn report(args: &Simulate, level: &Level, tally: &Tally, seconds: f64) -> String {
    let (games, bot, name) = (tally.games(), &args.bot, title(level));
    let played = counted(games, "game");
    let mut text =
        format!("{bot} played {played} of {name} from seed {}, in {seconds:.2} s.\n", args.seed);
    let outcomes = [
        ("won", tally.won()),
        ("  perfect", tally.perfect()),
        ("queens lost", tally.queens_lost()),
        ("starved", tally.starved()),
        ("unfinished", tally.unfinished()),
    ];
    text += &table("games", outcomes, games);

    let with = |queens| if queens == 0 { games - tally.won() } else { tally.won_with(queens) };
    let saved = Interval::of_mean((0..=level.rows()).map(|queens| (queens as f64, with(queens))));
    let saved = saved.told(level.rows() as f64);
    text += &format!("\nQueens saved: {saved} a game, where a game not won counts 0.\n");
    for queens in (0..=level.rows()).rev() {
        let share = with(queens) as f64 / games as f64;
        let bar = paint(COOL, "#".repeat((share * 50.0).ceil() as usize));
        text += &format!("{queens:>4} {:>6.1}% {bar}\n", share * 100.0);
    }
    text + &format!(
        "\nA game lasted {:.2} turns on average.\n",
        tally.turns() as f64 / games as f64
    )
}
