//! The engine against a program that can play nothing else: `cargo bench -p avb-core --bench floor`.

mod hard_wired;
#[path = "../timing/mod.rs"]
mod timing;

use std::ops::Range;
use std::time::Instant;

use avb_core::Level;
use avb_core::bot::{Baseline, simulate};
use timing::percentiles;

const GAMES: u64 = 20_000;
/// Many short rounds, taken in turn, so that a machine whose speed drifts slows both alike.
const ROUNDS: u64 = 101;

#[derive(Default)]
struct Runs {
    nanoseconds_a_turn: Vec<f64>,
    won: u64,
    turns: u64,
}

impl Runs {
    fn time(&mut self, round: u64, play: impl FnOnce(Range<u64>) -> (u64, u64)) -> f64 {
        let start = Instant::now();
        let (won, turns) = play(round * GAMES..(round + 1) * GAMES);
        let nanoseconds = start.elapsed().as_nanos() as f64 / turns as f64;
        self.nanoseconds_a_turn.push(nanoseconds);
        (self.won, self.turns) = (self.won + won, self.turns + turns);
        nanoseconds
    }

    fn print(self, name: &str) {
        let games = (GAMES * ROUNDS) as f64;
        let [median] = percentiles(self.nanoseconds_a_turn, [50]);
        let (won, turns) = (100.0 * self.won as f64 / games, self.turns as f64 / games);
        println!("{name}: {median:.0} ns a turn, {won:.2}% won, {turns:.2} turns a game");
    }
}

fn main() {
    let (level, mut engine, mut floor) = (Level::classic(), Runs::default(), Runs::default());
    let play = |seeds| {
        let tally = simulate(&level, &mut Baseline::default(), seeds, 1_000);
        (tally.won(), tally.turns())
    };
    let ratios =
        (0..ROUNDS).map(|round| engine.time(round, play) / floor.time(round, hard_wired::play));
    let [low, median, high] = percentiles(ratios, [25, 50, 75]);
    engine.print("engine");
    floor.print("floor");
    println!("ratio: {median:.2} (quartiles {low:.2} to {high:.2})");
}
