//! Finds out which cards the greedy bot thinks too much or too little of, in one position.
//!
//! One ant more or less is lost in the dice, but a habit that is kept up for a whole game shows.
//! Each pair of rollouts has opposite leanings for every card, so each pair tells of them all.

use super::greedy::Leanings;
use super::rollout::Rollouts;
use crate::{Board, Dice};

/// The leaning that is tried, for and against.
const PROBE: f32 = 0.8;
/// The standard errors that are put down to chance, the leaning for each one more, and its limit.
const NOISE: f32 = 0.7;
const STEP: f32 = 0.5;
const MOST: f32 = 1.5;

#[derive(Clone, Debug)]
pub(super) struct Adapting {
    pairs_left: u32,
    last_effort: u64,
    seed: u64,
    /// The merit of the pair's first rollout, once that is over.
    first: Option<f64>,
    /// For each card, the sum of what liking it gained. Then the sum of the squares.
    gains: Leanings,
    squares: f32,
}

impl Adapting {
    pub fn new(count: u32, rollouts: &Rollouts, dice: &mut Dice) -> Self {
        Self {
            pairs_left: count / 2,
            last_effort: rollouts.effort_after(count),
            seed: dice.next_seed(),
            first: None,
            gains: Leanings::default(),
            squares: 0.0,
        }
    }

    pub fn tick(&mut self, board: &Board, run: &mut Rollouts, dice: &mut Dice) -> Option<Leanings> {
        if self.pairs_left == 0 {
            return Some(self.conclusion());
        }
        let signs = if self.first.is_none() { self.seed as u32 } else { !self.seed as u32 };
        run.policy.taste.leanings = Leanings::from_signs(signs, PROBE);
        let merit = run.tick(board, None, self.seed)?.merit;
        let Some(first) = self.first.take() else {
            self.first = Some(merit);
            return None;
        };
        let gain = (merit - first) as f32;
        for (sum, gain) in self.gains.0.iter_mut().zip(Leanings::from_signs(signs, gain).0) {
            *sum += gain;
        }
        self.squares += gain * gain;
        self.seed = dice.next_seed();
        self.pairs_left = if run.effort() < self.last_effort { self.pairs_left - 1 } else { 0 };
        None
    }

    /// Each leaning grows with the standard errors by which its gain stands out.
    fn conclusion(&self) -> Leanings {
        Leanings(self.gains.0.map(|gain| {
            let errors = gain / self.squares.sqrt().max(1e-3);
            ((errors - errors.clamp(-NOISE, NOISE)) * STEP).clamp(-MOST, MOST)
        }))
    }
}
