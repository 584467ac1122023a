//! Finds the weights, by an evolution strategy. It takes some minutes:
//!
//! ```text
//! cargo test --release -p avb-core --lib tuning -- --ignored --nocapture
//! ```

pub(super) mod levels;

use super::{Greedy, Weights};
use crate::bot::simulate;
use crate::bot::study::Study;
use crate::{Colony, Dice, Level, Roster, campaign};

const ROUNDS: u64 = 60;
/// Each round tries this many changes, and the opposite of each.
const CHANGES: usize = 16;
/// The games that judge each set of weights.
const GAMES: u64 = 300;
/// Published figures use seeds below this, which tuning never sees.
const FIRST_SEED: u64 = 1 << 40;

#[test]
#[ignore = "a tool that takes minutes"]
fn for_one_fighter() {
    let roster = Roster::new();
    let tough = Level::from_toml("[stats.bee]\narmor = 3", &roster).unwrap();
    let one_trick = roster.level("one-trick").unwrap();
    tune([vec![Level::classic(); 4], vec![tough; 8], vec![one_trick; 2]].concat());
}

#[test]
#[ignore = "a tool that takes minutes"]
fn for_several_fighters() {
    let wide = Level::hard().with_size(7).unwrap();
    let campaign = campaign::levels().into_iter().filter(|level| level.ants().len() > 2).collect();
    tune([vec![Level::standard(); 4], vec![Level::hard(), wide], campaign].concat());
}

#[test]
#[ignore = "a tool that takes minutes"]
fn for_maps() {
    tune(levels::random(0..150));
}

/// The mean over the levels of wins, perfect games and the share of queens saved.
pub(super) fn fitness(
    weights: &Weights,
    bots: &mut [(Level, Greedy)],
    first_seed: u64,
    games: u64,
) -> f64 {
    let (count, games) = (bots.len() as f64, games.div_ceil(bots.len() as u64));
    let firsts = (first_seed..).step_by(games as usize);
    let scores = bots.iter_mut().zip(firsts).map(|((level, bot), first)| {
        bot.taste.weights = Some(*weights);
        let tally = simulate(level, bot, first..first + games, 80);
        let queens = tally.queens_saved() as f64 / level.rows() as f64;
        (tally.won() as f64 + tally.perfect() as f64 + queens) / tally.games() as f64
    });
    scores.sum::<f64>() / count
}

/// Moves `centre` towards those of some random changes that do better than their opposites.
pub(super) fn improve(
    mut centre: Weights,
    spread: f32,
    bots: &mut [(Level, Greedy)],
    games: u64,
    dice: &mut Dice,
) -> Weights {
    let mut try_a_change = |_| {
        let (mut up, mut down) = (centre, centre);
        let signs: Vec<_> = up.each_mut().map(|_| dice.below(2) as f32 * 2.0 - 1.0).collect();
        for ((up, down), &sign) in up.each_mut().zip(down.each_mut()).zip(&signs) {
            let factor = (1.0 + spread).powf(sign);
            (*up, *down) = (*up * factor, *down / factor);
        }
        let first = FIRST_SEED + u64::from(dice.below(1 << 30));
        (signs, (fitness(&up, bots, first, games) - fitness(&down, bots, first, games)) as f32)
    };
    let tried: Vec<_> = (0..CHANGES).map(&mut try_a_change).collect();
    let total = tried.iter().map(|(_, gain)| gain.abs()).sum::<f32>().max(1e-6);
    for (index, weight) in centre.each_mut().enumerate() {
        let vote = tried.iter().map(|(signs, gain)| signs[index] * gain).sum::<f32>() / total;
        *weight *= (1.0 + spread).powf(vote);
    }
    centre
}

/// Prints better weights for `levels`, and fails if it found only worse.
fn tune(levels: Vec<Level>) {
    let tuned = Weights::tuned_for(&Study::of(Colony::new(&levels[0], 0).board()));
    let bots = &mut levels.into_iter().map(|level| (level, Greedy::default())).collect::<Vec<_>>();
    let (mut dice, mut centre) = (Dice::new(1), tuned);
    for round in 0..ROUNDS {
        let spread = 0.4 - 0.25 * round as f32 / ROUNDS as f32;
        centre = improve(centre, spread, bots, GAMES, &mut dice);
    }
    let present = fitness(&tuned, bots, 2 * FIRST_SEED, 20 * GAMES);
    let found = fitness(&centre, bots, 2 * FIRST_SEED, 20 * GAMES);
    println!("{present:.3} now, {found:.3} with {centre:#.3?}");
    assert!(found > present - 0.01);
}
