use std::time::Instant;

use avb_core::bot::{self, Tally};
use avb_core::front::title;
use avb_core::text::{counted, with_commas};
use avb_core::{Level, Roster};
use rayon::prelude::*;
use serde::Serialize;

use crate::args::Simulate;
use crate::console;
use crate::error::{Result, warn};
use crate::line::style::{COOL, STRONG, paint};

/// The games are dealt out in about this many batches, for an even load and a moving bar.
const BATCHES: u64 = 512;
const LARGEST_BATCH: u64 = 20_000;
const Z_95: f64 = 1.96;

#[derive(Serialize)]
struct Counts {
    games: u64,
    won: u64,
    queens_lost: u64,
    starved: u64,
    unfinished: u64,
    perfect: u64,
    queens_saved: u64,
    turns: u64,
    seconds: f64,
}

pub fn run(args: &Simulate, roster: &Roster) -> Result {
    let level = args.level.level(roster)?;
    warn(level.warnings().to_vec());
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build()?;
    let start = Instant::now();
    let tally = pool.install(|| play_all(args, &level));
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
    let play_batch = |first: u64| {
        let mut bot = bot::named(&args.bot).expect("the argument parser knows the names");
        let seeds =
            (first..first.saturating_add(batch).min(games)).map(|i| args.seed.wrapping_add(i));
        let tally = bot::simulate(level, &mut *bot, seeds, args.max_turns);
        bar.inc(tally.games());
        tally
    };
    // Taken from one queue, the batches keep every thread busy to the end.
    let tallies = (0..games).step_by(batch as usize).par_bridge().map(play_batch);
    tallies.reduce(Tally::default, |mut sum, tally| {
        sum += tally;
        sum
    })
}

fn report(args: &Simulate, level: &Level, tally: &Tally, seconds: f64) -> String {
    let (games, bot, name) = (tally.games(), &args.bot, title(level));
    let played = counted(games, "game");
    let mut text =
        format!("{bot} played {played} of {name} from seed {}, in {seconds:.2} s.\n\n", args.seed);
    text += &(paint(STRONG, format!("{:>27}   share   95% interval", "games")) + "\n");
    for (outcome, count) in [
        ("won", tally.won()),
        ("  perfect", tally.perfect()),
        ("queens lost", tally.queens_lost()),
        ("starved", tally.starved()),
        ("unfinished", tally.unfinished()),
    ] {
        let (low, high) = wilson(count, games);
        let [share, low, high] =
            [count as f64 / games as f64, low, high].map(|share| share * 100.0);
        let count = with_commas(count);
        text += &format!("{outcome:<13}{count:>14} {share:>6.1}%   {low:.1}% to {high:.1}%\n");
    }

    let with = |queens| if queens == 0 { games - tally.won() } else { tally.won_with(queens) };
    let mean = tally.queens_saved() as f64 / games as f64;
    let squares: f64 = (0..=level.rows()).map(|q| with(q) as f64 * (q as f64 - mean).powi(2)).sum();
    let margin = Z_95 * squares.sqrt() / games as f64;
    text += &format!(
        "\nQueens saved: {mean:.2} ± {margin:.2} a game, where a game not won counts 0.\n"
    );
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

/// Wilson's 95% interval for a share, which stays honest near 0 and 1.
fn wilson(count: u64, games: u64) -> (f64, f64) {
    let (count, games, z2) = (count as f64, games as f64, Z_95 * Z_95);
    let centre = (count + z2 / 2.0) / (games + z2);
    let margin = Z_95 * (count * (games - count) / games + z2 / 4.0).sqrt() / (games + z2);
    ((centre - margin).max(0.0), (centre + margin).min(1.0))
}

#[test]
fn wilson_matches_worked_values() {
    let rounded = |(low, high): (f64, f64)| ((low * 1e4).round(), (high * 1e4).round());
    assert_eq!(rounded(wilson(50, 100)), (4038.0, 5962.0));
    assert_eq!(rounded(wilson(0, 10)), (0.0, 2775.0));
}
