//! The turns that a search chooses among.

use super::{Bot, Greedy};
use crate::{Board, Command, Dice};

/// Gathers distinct turns, one attempt at a time. The first is the greedy bot's own.
#[derive(Clone, Debug)]
pub(super) struct Proposer {
    pub plans: Vec<Vec<Command>>,
    wanted: usize,
    attempts: usize,
    effort_left: u64,
}

impl Proposer {
    pub fn new(wanted: usize, effort: u64) -> Self {
        Self { plans: Vec::new(), wanted, attempts: 0, effort_left: effort }
    }

    pub fn is_done(&self) -> bool {
        let has_tried_enough = self.attempts == 4 * self.wanted || self.effort_left == 0;
        self.plans.len() == self.wanted || has_tried_enough && !self.plans.is_empty()
    }

    /// Makes one attempt, and returns the effort that it took.
    pub fn propose(&mut self, board: &Board, dice: &mut Dice) -> u64 {
        let spread = match self.attempts {
            0 => 0.0,
            attempts => 0.5 + attempts as f32 / self.wanted as f32,
        };
        let mut greedy = Greedy::default();
        greedy.vary(board.level(), spread, dice);
        let mut plan = greedy.plan(board, dice);
        plan.sort_unstable();
        if !self.plans.contains(&plan) {
            self.plans.push(plan);
        }
        self.attempts += 1;
        self.effort_left = self.effort_left.saturating_sub(greedy.effort());
        greedy.effort()
    }
}
