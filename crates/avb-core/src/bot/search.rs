//! Tries several turns on the same dice, and keeps the one that goes best.

use super::adapting::Adapting;
use super::greedy::Taste;
use super::proposer::{Proposer, tidied};
use super::race::Race;
use super::rollout::Rollouts;
use super::{Bot, Seat};
use crate::{Board, Command, Dice};

pub(super) const USUAL_ROLLOUTS: u32 = 1_400;
/// One part in so many of the rollouts goes to each of the first two stages.
const CHECKING_PARTS: u32 = 16;
const ADAPTING_PARTS: u32 = 3;

/// The strongest bot. It first learns which cards suit the position. Then it plays the rest of the
/// game many times for each of several candidate turns, dropping the worse half round by round.
#[derive(Clone, Debug)]
pub struct Search {
    budget: u32,
    rollouts: Rollouts,
}

impl Search {
    /// A search that plays about this many rollouts a turn, or fewer where they are long. A count,
    /// unlike a time, gives the same play on every machine.
    pub fn with_rollouts(rollouts: u32) -> Self {
        Self { budget: rollouts, rollouts: Rollouts::default() }
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::with_rollouts(USUAL_ROLLOUTS)
    }
}

impl Bot for Search {
    fn play(&mut self, seat: &mut Seat) {
        let mut contest = Contest::new(self.budget, seat.dice());
        loop {
            if let Some(plan) = contest.tick(seat.board(), &mut self.rollouts) {
                return seat.follow_all(&plan);
            }
        }
    }
}

/// The search of one turn, in the making.
#[derive(Clone, Debug)]
pub(super) struct Contest {
    /// The rollouts that are still to be shared out.
    budget: u32,
    dice: Dice,
    task: Task,
}

#[derive(Clone, Debug)]
enum Task {
    Starting,
    /// If the greedy bot saves every queen in so many more rollouts, there is nothing to search for.
    Checking {
        left: u32,
        last_effort: u64,
        seed: u64,
    },
    Adapting(Adapting),
    Proposing(Proposer),
    Racing(Race),
}

impl Contest {
    pub fn new(budget: u32, dice: &mut Dice) -> Self {
        Self { budget, dice: Dice::new(dice.next_seed()), task: Task::Starting }
    }

    /// Does the least piece of work that there is, and gives the winner once there is one.
    pub fn tick(&mut self, board: &Board, rollouts: &mut Rollouts) -> Option<Vec<Command>> {
        let Self { budget, dice, task } = self;
        *task = match task {
            Task::Starting => {
                rollouts.prepare(board);
                if !has_a_choice(board) {
                    return Some(Vec::new());
                }
                let left = (*budget / CHECKING_PARTS).max(4);
                let last_effort = rollouts.effort_after(3 * left);
                Task::Checking { left, last_effort, seed: dice.next_seed() }
            }
            Task::Checking { left, last_effort, seed } => {
                if rollouts.tick(board, None, *seed)?.is_flawless(board) {
                    (*left, *seed) = (*left - 1, dice.next_seed());
                    let is_sure = *left == 0 || rollouts.effort() >= *last_effort;
                    return is_sure.then(|| tidied(rollouts.policy.plan(board, dice), board));
                }
                let share = *budget / ADAPTING_PARTS;
                *budget -= share;
                Task::Adapting(Adapting::new(share, rollouts, dice))
            }
            Task::Adapting(adapting) => {
                rollouts.policy.taste.leanings = adapting.tick(board, rollouts, dice)?;
                Task::Proposing(Proposer::new(*budget))
            }
            Task::Proposing(proposer) => {
                Task::Racing(Race::new(proposer.tick(board, &mut rollouts.policy, dice)?, *budget))
            }
            Task::Racing(race) => {
                let winner = race.tick(board, rollouts, dice)?;
                rollouts.policy.taste = Taste::default();
                return Some(winner);
            }
        };
        None
    }
}

fn has_a_choice(board: &Board) -> bool {
    board.legal_commands().any(|command| command != Command::End)
}
