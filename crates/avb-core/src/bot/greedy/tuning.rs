//! Finds the weights, by the cross-entropy method. It takes some minutes:
//!
//! ```text
//! cargo test --release -p avb-core --lib tuning -- --ignored --nocapture
//! ```

use super::{Greedy, Weights};
use crate::bot::simulate;
use crate::{Dice, Level, Roster, campaign};

const ROUNDS: u64 = 40;
const POPULATION: usize = 40;
const ELITE: usize = 10;
const GAMES: u64 = 60;
/// Published figures use seeds below this, which tuning never sees.
const FIRST_SEED: u64 = 1 << 40;

fn levels() -> Vec<Level> {
    let tough = Level::from_toml("[stats.bee]\narmor = 3", &Roster::new()).unwrap();
    let often = [Level::classic(), Level::standard(), Level::hard(), tough];
    let wide = Level::hard().with_size(7).unwrap();
    [&often[..], &often[..], &[wide], &campaign::levels()].concat()
}

/// The mean over the levels of wins, perfect games and the share of queens saved.
fn fitness(weights: &Weights, levels: &[Level], seeds: std::ops::Range<u64>) -> f64 {
    let mut bot = Greedy { weights: weights.clone(), ..Greedy::default() };
    let scores = levels.iter().map(|level| {
        let tally = simulate(level, &mut bot, seeds.clone(), 150);
        let queens = tally.queens_saved() as f64 / level.size() as f64;
        (tally.won() as f64 + 0.5 * tally.perfect() as f64 + queens) / tally.games() as f64
    });
    scores.sum::<f64>() / levels.len() as f64
}

#[test]
#[ignore = "a tool that takes minutes"]
fn finds_weights_no_worse_than_the_present_ones() {
    let (levels, mut dice, mut centre) = (levels(), Dice::new(1), Weights::default());
    for round in 0..ROUNDS {
        let seeds = FIRST_SEED + round * GAMES..FIRST_SEED + (round + 1) * GAMES;
        let spread = 0.9 - 0.6 * round as f32 / ROUNDS as f32;
        let tried = (0..POPULATION).map(|_| centre.clone().varied(spread, &mut dice));
        let mut tried: Vec<_> = tried.map(|w| (fitness(&w, &levels, seeds.clone()), w)).collect();
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        centre.each_mut().for_each(|weight| *weight = 1.0);
        for (_, elite) in &mut tried[..ELITE] {
            for (mean, weight) in centre.each_mut().zip(elite.each_mut()) {
                *mean *= weight.powf(1.0 / ELITE as f32);
            }
        }
        println!("round {round}: median {:.3}", tried[POPULATION / 2].0);
    }
    let fresh = || 2 * FIRST_SEED..2 * FIRST_SEED + 1_000;
    let present = fitness(&Weights::default(), &levels, fresh());
    let found = fitness(&centre, &levels, fresh());
    println!("{present:.3} now, {found:.3} with {centre:#.3?}");
    assert!(found > present - 0.01);
}
