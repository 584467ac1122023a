//! Games played on from a position, to learn how good it is.

use super::{Bot, Greedy, Seat};
use crate::{Board, Colony, Command, Dice, Outcome};

/// A rollout stops after this many turns, or this much [effort](Greedy::effort), and then counts
/// as won with the queens that are alive.
const MAX_TURNS: u32 = 120;
const MAX_EFFORT: u64 = 400_000;

/// How a position turned out when the greedy bot played it on, many times, with dice of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    wins: Mean,
    queens: Mean,
    cut_short: u32,
}

/// A sample mean that knows its own noise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn value(self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    /// The variance of the mean. One unseen outlier is allowed for, so that a few samples that
    /// happen to agree do not pass for certainty.
    pub fn variance(self) -> f64 {
        (self.squares - self.sum * self.value() + 1.0) / self.count.max(1.0).powi(2)
    }
}

impl Estimate {
    /// The chance of winning, from 0 to 1.
    pub fn chance(&self) -> f64 {
        self.wins.value()
    }

    /// Half the width of a 95% interval around the chance.
    pub fn margin(&self) -> f64 {
        (1.96 * self.wins.variance().sqrt()).min(1.0)
    }

    /// The queens saved, on average. A loss counts 0.
    pub fn queens(&self) -> f64 {
        self.queens.value()
    }

    /// Whether most of the games were too long to play out. The chance is then only that of lasting
    /// as far as they went.
    pub fn is_partial(&self) -> bool {
        f64::from(self.cut_short) > self.wins.count / 2.0
    }

    pub(super) fn means(&self) -> [Mean; 2] {
        [self.wins, self.queens]
    }

    /// What a search maximises: the queens saved, and two more for winning at all.
    pub(super) fn score(&self) -> f64 {
        self.queens() + 2.0 * self.chance()
    }

    /// The result of a game that has ended, which has no noise.
    pub(super) fn certain(board: &Board) -> Self {
        let exact =
            |value: f64| Mean { count: 1e12, sum: value * 1e12, squares: value * value * 1e12 };
        let queens = queens_saved(board);
        Self { wins: exact(f64::from(queens > 0)), queens: exact(queens as f64), cut_short: 0 }
    }

    fn add(&mut self, board: &Board) {
        let queens = queens_saved(board);
        self.wins.add(f64::from(queens > 0));
        self.queens.add(queens as f64);
        self.cut_short += u32::from(board.outcome().is_none());
    }
}

fn queens_saved(board: &Board) -> usize {
    if matches!(board.outcome(), None | Some(Outcome::Won)) { board.queens_alive() } else { 0 }
}

/// Plays rollouts in one scratch colony, so that they allocate nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Rollouts {
    colony: Option<Colony>,
    policy: Greedy,
}

impl Rollouts {
    /// Adds to `estimate` one game that goes on from `board` with `placements`, and then greedily.
    pub fn sample(
        &mut self,
        board: &Board,
        placements: &[Command],
        seed: u64,
        estimate: &mut Estimate,
    ) {
        let colony = self.colony.get_or_insert_with(|| board.fork(seed));
        board.fork_into(colony, seed);
        for &placement in placements {
            colony.apply_silently(placement).ok();
        }
        let (mut dice, last_effort) = (Dice::new(seed), self.policy.effort() + MAX_EFFORT);
        for _ in 0..MAX_TURNS {
            colony.apply_silently(Command::End).ok();
            self.policy.add_effort(colony.take_area_hits());
            if colony.board().outcome().is_some() || self.policy.effort() > last_effort {
                break;
            }
            self.policy.play(&mut Seat::new(colony, &mut dice));
        }
        estimate.add(colony.board());
    }

    /// An estimate from `count` rollouts, or fewer where they are long: see [`Budget`].
    pub fn estimate(
        &mut self,
        board: &Board,
        placements: &[Command],
        seed: u64,
        count: u32,
    ) -> Estimate {
        let (mut estimate, budget) = (Estimate::default(), self.budget(count));
        for rollout in (0..count).map(u64::from) {
            self.sample(board, placements, seed.wrapping_add(rollout), &mut estimate);
            if self.has_spent(budget) {
                break;
            }
        }
        estimate
    }

    pub fn budget(&self, rollouts: u32) -> Budget {
        Budget(self.policy.effort() + u64::from(rollouts) * Budget::EFFORT_PER_ROLLOUT)
    }

    pub fn has_spent(&self, budget: Budget) -> bool {
        self.policy.effort() >= budget.0
    }
}

/// The effort at which a number of rollouts is cut short, so that a large board or an endless hive
/// takes about as long as a usual game, and the same on every machine.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget(u64);

impl Budget {
    /// About twice what a rollout of a built-in level takes.
    const EFFORT_PER_ROLLOUT: u64 = 4_000;
}
