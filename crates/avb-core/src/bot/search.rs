//! Tries several turns on the same dice, and keeps the one that goes best.

use super::rollout::{Estimate, Rollouts};
use super::{Bot, Greedy, Seat};
use crate::{Board, Command, Dice};

const ROLLOUTS_PER_CANDIDATE: u32 = 80;
/// The tuned heuristic's own turn wins unless another is ahead by this many queens over the square
/// root of the rollouts that each has had. Otherwise noise would pick among equals.
const LOYALTY: f64 = 0.5;

/// The strongest bot. It plays the rest of the game many times for each of several candidate turns,
/// dropping the worse half of them round by round.
#[derive(Clone, Debug)]
pub struct Search {
    budget: u32,
    rollouts: Rollouts,
    proposer: Greedy,
}

struct Candidate {
    placements: Vec<Command>,
    estimate: Estimate,
    head_start: f64,
}

impl Search {
    /// A search that plays about this many rollouts a turn. A count, unlike a time, gives the same
    /// play on every machine.
    pub fn with_rollouts(rollouts: u32) -> Self {
        Self { budget: rollouts, rollouts: Rollouts::default(), proposer: Greedy::default() }
    }

    fn candidates(&mut self, board: &Board, dice: &mut Dice) -> Vec<Candidate> {
        let wanted = (self.budget / ROLLOUTS_PER_CANDIDATE).max(2) as usize;
        let mut plans: Vec<Vec<Command>> = Vec::new();
        let last_effort = self.proposer.effort() + u64::from(self.budget) * 1_000;
        for attempt in 0..4 * wanted {
            let spread = if attempt == 0 { 0.0 } else { 0.5 + attempt as f32 / wanted as f32 };
            self.proposer.vary(board.level(), spread, dice);
            let mut plan = self.proposer.plan(board, dice);
            plan.sort_unstable();
            if !plans.contains(&plan) {
                plans.push(plan);
            }
            if plans.len() == wanted || self.proposer.effort() > last_effort {
                break;
            }
        }
        let candidate = |(index, placements)| {
            let head_start = if index == 0 { LOYALTY } else { 0.0 };
            Candidate { placements, estimate: Estimate::default(), head_start }
        };
        plans.into_iter().enumerate().map(candidate).collect()
    }

    fn best(&mut self, board: &Board, dice: &mut Dice) -> Vec<Command> {
        let mut candidates = self.candidates(board, dice);
        let rounds = candidates.len().next_power_of_two().ilog2();
        let mut played = 0.0_f64;
        for _ in 0..rounds {
            let budget = self.rollouts.budget(self.budget / rounds);
            for _ in 0..(self.budget / rounds).div_ceil(candidates.len() as u32) {
                let (mut seen, seed) = (0, dice.next_seed());
                while seen < candidates.len() && !self.rollouts.has_spent(budget) {
                    let Candidate { placements, estimate, .. } = &mut candidates[seen];
                    self.rollouts.sample(board, placements, seed, estimate);
                    seen += 1;
                }
                played += f64::from(seen > 0);
            }
            let merit = |c: &Candidate| c.estimate.score() + c.head_start / played.max(1.0).sqrt();
            candidates.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            candidates.truncate(candidates.len().div_ceil(2));
        }
        candidates.swap_remove(0).placements
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::with_rollouts(1_400)
    }
}

impl Bot for Search {
    fn play(&mut self, seat: &mut Seat) {
        let mut dice = Dice::new(seat.dice().next_seed());
        for placement in self.best(seat.board(), &mut dice) {
            seat.follow(placement);
        }
    }
}
