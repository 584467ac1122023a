//! Judges a level's goal as the game goes.

use serde::{Deserialize, Serialize};

use super::turn::Turn;
use crate::{Board, Body, Event, Goal, Outcome};

/// How a game stands with its [`Goal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoalStanding {
    /// It can still be met.
    Open,
    /// The game is won, and so is the goal.
    Met,
    /// It has been missed, or the game is lost.
    Missed,
}

/// What a goal may turn on.
#[derive(Clone, Copy)]
pub(super) enum Deed {
    /// An insect is going off the board. It has no armor if it has died.
    Gone(Body),
    /// A bee has come to this column. The queens count as the first.
    Came(usize),
    /// The turn is over.
    TimePassed,
}

impl Board {
    /// How the game stands with its level's [goal](crate::Level::goal), if that has one.
    pub fn goal_standing(&self) -> Option<GoalStanding> {
        self.level.goal().map(|_| match self.outcome() {
            _ if self.counters.is_goal_missed => GoalStanding::Missed,
            None => GoalStanding::Open,
            Some(Outcome::Won) => GoalStanding::Met,
            Some(_) => GoalStanding::Missed,
        })
    }

    /// Whether `insect` is one that a goal which is still open asks to keep alive, or to kill.
    pub fn is_marked(&self, insect: &Body) -> bool {
        match self.level.goal().filter(|_| !self.counters.is_goal_missed) {
            Some(Goal::Keep { ant, .. }) => insect.id == ant,
            Some(Goal::Kill { species, .. } | Goal::Spare(species)) => insect.species == species,
            Some(Goal::WinBy(_) | Goal::Hold(_)) | None => false,
        }
    }

    fn is_missed_by(&self, goal: Goal, deed: Deed) -> bool {
        match (goal, deed) {
            (Goal::Keep { .. }, Deed::Gone(ant)) => self.is_marked(&ant),
            (Goal::Spare(_), Deed::Gone(ant)) => self.is_marked(&ant) && !ant.is_alive(),
            (Goal::Kill { .. }, Deed::Gone(bee)) => self.is_marked(&bee) && bee.is_alive(),
            (Goal::Kill { by: Some(turn), .. }, Deed::TimePassed) => {
                self.turn() > turn && self.bees().any(|bee| self.is_marked(bee))
            }
            (Goal::WinBy(turn), Deed::TimePassed) => self.turn() > turn && self.verdict().is_none(),
            (Goal::Hold(line), Deed::Came(col)) => col <= line,
            _ => false,
        }
    }
}

impl Turn<'_> {
    #[inline(always)]
    pub(super) fn judge(&mut self, deed: impl FnOnce(&Self) -> Deed) {
        if let Some(goal) = self.rules.twists.goal {
            let deed = deed(self);
            self.reborrow().judge_by(goal, deed);
        }
    }

    #[inline(never)]
    fn judge_by(&mut self, goal: Goal, deed: Deed) {
        if !self.board.counters.is_goal_missed && self.board.is_missed_by(goal, deed) {
            self.board.counters.is_goal_missed = true;
            self.ledger.report(|| Event::GoalMissed {});
        }
    }
}
