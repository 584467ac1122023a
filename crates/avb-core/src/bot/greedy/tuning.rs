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

#[test]
#[ignore = "a tool that takes minutes"]
fn for_one_fighter() {
    let roster = Roster::new();
    let tough = Level::from_toml("[stats.bee]\narmor = 3", &roster).unwrap();
    tune(
        &[vec![Level::classic(); 4], vec![tough; 8], vec![roster.level("one-trick").unwrap(); 2]]
            .concat(),
    );
}

#[test]
#[ignore = "a tool that takes minutes"]
fn for_several_fighters() {
    let wide = Level::hard().with_size(7).unwrap();
    let campaign = campaign::levels().into_iter().filter(|level| level.ants().len() > 2).collect();
    tune(&[vec![Level::standard(); 4], vec![Level::hard(), wide], campaign].concat());
}

/// The mean over the levels of wins, perfect games and the share of queens saved.
fn fitness(weights: &Weights, levels: &[Level], first_seed: u64, games: u64) -> f64 {
    let mut bot = Greedy { weights: Some(*weights), ..Greedy::default() };
    let scores = levels.iter().zip((first_seed..).step_by(games as usize)).map(|(level, first)| {
        let tally = simulate(level, &mut bot, first..first + games, 150);
        let queens = tally.queens_saved() as f64 / level.size() as f64;
        (tally.won() as f64 + tally.perfect() as f64 + queens) / tally.games() as f64
    });
    scores.sum::<f64>() / levels.len() as f64
}

/// Prints better weights for `levels`, and fails if it found only worse.
fn tune(levels: &[Level]) {
    let tuned = Weights::tuned_for(&levels[0]);
    let (mut dice, mut centre) = (Dice::new(1), tuned);
    for round in 0..ROUNDS {
        let first = FIRST_SEED + round * GAMES * levels.len() as u64;
        let spread = 0.7 - 0.4 * round as f32 / ROUNDS as f32;
        let tried = (0..POPULATION).map(|_| centre.varied(spread, &mut dice));
        let mut tried: Vec<_> = tried.map(|w| (fitness(&w, levels, first, GAMES), w)).collect();
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        centre.each_mut().for_each(|weight| *weight = 1.0);
        for (_, elite) in &mut tried[..ELITE] {
            for (mean, weight) in centre.each_mut().zip(elite.each_mut()) {
                *mean *= weight.powf(1.0 / ELITE as f32);
            }
        }
        println!("round {round}: median {:.3}", tried[POPULATION / 2].0);
    }
    let present = fitness(&tuned, levels, 2 * FIRST_SEED, 1_000);
    let found = fitness(&centre, levels, 2 * FIRST_SEED, 1_000);
    println!("{present:.3} now, {found:.3} with {centre:#.3?}");
    assert!(found > present - 0.01);
}
