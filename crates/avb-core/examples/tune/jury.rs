//! Compares two sets of weights on the same games.

use avb_core::Level;
use avb_core::bot::{Greedy, Weights, simulate};

const MAX_TURNS: u32 = 80;

/// Some levels, each with a bot that has studied it once.
pub struct Jury(Vec<(Level, Greedy)>);

/// How many more points a game one set earns. A win is a point, a perfect game another, and the
/// share of the queens saved a third.
#[derive(Debug)]
pub struct Gain {
    pub mean: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

impl Jury {
    pub fn new(levels: Vec<Level>) -> Self {
        Self(levels.into_iter().map(|level| (level, Greedy::default())).collect())
    }

    /// What `one` gains over `other`, in so many `games` from the seed `first` on. The levels take turns.
    pub fn compare(&mut self, one: Weights, other: Weights, first: u64, games: u64) -> Gain {
        let (mut sum, mut squares) = (0.0, 0.0);
        for seed in first..first + games {
            let gain = self.points(one, seed) - self.points(other, seed);
            (sum, squares) = (sum + gain, squares + gain * gain);
        }
        let mean = sum / games as f64;
        Gain { mean, margin: 1.96 * (squares - sum * mean).max(0.0).sqrt() / games as f64 }
    }

    fn points(&mut self, weights: Weights, seed: u64) -> f64 {
        let index = seed % self.0.len() as u64;
        let (level, bot) = &mut self.0[index as usize];
        bot.set_weights(weights);
        let tally = simulate(level, bot, [seed], MAX_TURNS);
        (tally.won() + tally.perfect()) as f64 + tally.queens_saved() as f64 / level.queens() as f64
    }
}
