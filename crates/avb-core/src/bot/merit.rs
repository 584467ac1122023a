//! How well a rollout went, more finely than its queens can say.
//!
//! Where every game is won, or every one lost, a search would otherwise have nothing to go by.

use crate::{Board, Body, GoalStanding, Outcome};

/// The amounts that halve the credit for an easy win, and for a narrow loss.
const USUAL_PRESSURE: f64 = 15.0;
const USUAL_ARMOR_LEFT: f64 = 30.0;
/// What a bee in the hive counts as.
const USUAL_BEE_ARMOR: u32 = 3;
/// What a goal counts as, in queens.
const GOAL: f64 = 0.5;

/// What has been seen of one rollout, before each of its turns ended.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Strain {
    /// The bees, turn by turn, each by the square of the share of the board that it had crossed.
    pressure: f64,
    /// The armor that was last left to deal with.
    armor_left: u32,
}

impl Strain {
    pub fn note(&mut self, board: &Board) {
        let crossed = |bee: &Body| (board.cols() - bee.place().col()).pow(2);
        let sum: usize = board.bees().map(crossed).sum();
        self.pressure += sum as f64 / board.cols().pow(2) as f64;
        let in_hive = board.bees_in_hive().saturating_mul(USUAL_BEE_ARMOR);
        self.armor_left = board.bees().map(Body::armor).fold(in_hive, u32::saturating_add);
    }

    /// The queens saved, and three more for winning at all. A goal, an easy win or a narrow loss adds a little.
    pub fn merit(&self, end: &Board) -> f64 {
        let queens = end.queens_alive() as f64;
        let ease = 1.0 / (1.0 + self.pressure / USUAL_PRESSURE);
        let nearness = 1.5 / (1.0 + f64::from(self.armor_left) / USUAL_ARMOR_LEFT);
        match end.outcome() {
            _ if end.goal_standing() == Some(GoalStanding::Met) => queens + 3.0 + ease + GOAL,
            Some(Outcome::Won) => queens + 3.0 + ease,
            None => queens + nearness,
            Some(_) => nearness,
        }
    }
}
