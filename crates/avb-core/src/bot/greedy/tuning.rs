//! Finds the weights, by the cross-entropy method. It takes some minutes:
//!
//! ```text
//! cargo test --release -p avb-core --lib tuning -- --ignored --nocapture
//! ```

use super::{Greedy, Weights};
use crate::bot::simulate;
use crate::{Dice, Level, Roster, campaign};

const ROUNDS: u64 = 50;
const POPULATION: usize = 40;
const ELITE: usize = 10;
const GAMES: u64 = 60;
/// Published figures use seeds below this, which tuning never sees.
const FIRST_SEED: u64 = 1 << 40;

fn levels() -> Vec<Level> {
    let tough = Level::from_toml("[stats.bee]\narmor = 3", &Roster::new()).unwrap();
    let wide = Level::hard().with_size(7).unwrap();
    let counted =
        [(Level::classic(), 7), (tough, 4), (Level::standard(), 4), (Level::hard(), 1), (wide, 1)];
    let repeated = counted.into_iter().flat_map(|(level, times)| vec![level; times]);
    // The first three teach, and are won whatever the weights.
    repeated.chain(campaign::levels().into_iter().skip(3)).collect()
}

/// The mean over the levels of wins, perfect games and the share of queens saved.
fn fitness(weights: &Weights, levels: &[Level], first_seed: u64, games: u64) -> f64 {
    let mut bot = Greedy { weights: weights.clone(), ..Greedy::default() };
    let scores = levels.iter().zip((first_seed..).step_by(games as usize)).map(|(level, first)| {
        let tally = simulate(level, &mut bot, first..first + games, 150);
        let queens = tally.queens_saved() as f64 / level.size() as f64;
        (tally.won() as f64 + tally.perfect() as f64 + queens) / tally.games() as f64
    });
    scores.sum::<f64>() / levels.len() as f64
}

#[test]
#[ignore = "a tool that takes minutes"]
fn finds_weights_no_worse_than_the_present_ones() {
    let (levels, mut dice, mut centre) = (levels(), Dice::new(1), Weights::default());
    for round in 0..ROUNDS {
        let first = FIRST_SEED + round * GAMES * levels.len() as u64;
        let spread = 0.7 - 0.4 * round as f32 / ROUNDS as f32;
        let tried = (0..POPULATION).map(|_| centre.clone().varied(spread, &mut dice));
        let mut tried: Vec<_> = tried.map(|w| (fitness(&w, &levels, first, GAMES), w)).collect();
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        centre.each_mut().for_each(|weight| *weight = 1.0);
        for (_, elite) in &mut tried[..ELITE] {
            for (mean, weight) in centre.each_mut().zip(elite.each_mut()) {
                *mean *= weight.powf(1.0 / ELITE as f32);
            }
        }
        println!("round {round}: median {:.3}", tried[POPULATION / 2].0);
    }
    let present = fitness(&Weights::default(), &levels, 2 * FIRST_SEED, 1_000);
    let found = fitness(&centre, &levels, 2 * FIRST_SEED, 1_000);
    println!("{present:.3} now, {found:.3} with {centre:#.3?}");
    assert!(found > present - 0.01);
}
