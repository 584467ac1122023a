//! How good a position is, and how sure that is.

use crate::text::percent;
use crate::{Board, Outcome};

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

    /// The chance in a few words: `87% to win`, or `99% to last` if it is [partial](Self::is_partial).
    pub fn odds(&self) -> String {
        // A few hundred trials cannot show a certainty.
        let chance = percent(self.chance().clamp(0.01, 0.99));
        format!("{chance} to {}", if self.is_partial() { "last" } else { "win" })
    }

    pub(super) fn means(&self) -> [Mean; 2] {
        [self.wins, self.queens]
    }

    /// The queens saved, and two more for winning at all.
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

    pub(super) fn add(&mut self, board: &Board) {
        let queens = queens_saved(board);
        self.wins.add(f64::from(queens > 0));
        self.queens.add(queens as f64);
        self.cut_short += u32::from(board.outcome().is_none());
    }
}

fn queens_saved(board: &Board) -> usize {
    if matches!(board.outcome(), None | Some(Outcome::Won)) { board.queens_alive() } else { 0 }
}
