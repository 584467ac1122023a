//! Games played on from a position, a turn at a time, to learn how good it is.
//!
//! Work is counted in [effort](Greedy::effort) and never in time, so that a result is the same on
//! every machine, however it is cut into steps.

use super::merit::Strain;
use super::{Bot, Estimate, Greedy, Seat};
use crate::{Board, Colony, Command, Dice, GoalStanding, Outcome};

/// A rollout stops after this many turns, or this much effort, and then counts as won with the
/// queens that are alive.
const MAX_TURNS: u32 = 120;
const MAX_EFFORT: u64 = 400_000;
/// About what a rollout of `standard` takes. Longer ones are played fewer times, so that a large
/// board or an endless hive takes about as long as a usual game.
const EFFORT_PER_ROLLOUT: u64 = 2_700;
/// About three milliseconds.
const EFFORT_PER_STEP: u64 = 50_000;

/// Plays rollouts in one scratch colony, so that they allocate nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Rollouts {
    colony: Option<Colony>,
    pub policy: Greedy,
    running: Option<Running>,
}

#[derive(Clone, Debug)]
struct Running {
    dice: Dice,
    turns_left: u32,
    last_effort: u64,
    strain: Strain,
}

/// The last board of a rollout.
pub(super) struct End<'a> {
    pub board: &'a Board,
    pub merit: f64,
}

impl End<'_> {
    /// Whether it is a win that lost no queen and no goal since `start`.
    pub fn is_flawless(&self, start: &Board) -> bool {
        let is_missed = |board: &Board| board.goal_standing() == Some(GoalStanding::Missed);
        self.board.outcome() == Some(Outcome::Won)
            && is_missed(self.board) == is_missed(start)
            && self.board.queens_alive() == start.queens_alive()
    }
}

impl Rollouts {
    /// Plays one turn of the game that goes on from `board`: with `plan` if there is one, and then
    /// greedily. Call it with the same arguments until it gives the end.
    pub fn tick(&mut self, board: &Board, plan: Option<&[Command]>, seed: u64) -> Option<End<'_>> {
        let colony = self.colony.get_or_insert_with(|| board.fork(seed));
        let Some(running) = &mut self.running else {
            board.fork_into(colony, seed);
            let (mut dice, last_effort) = (Dice::new(seed), self.policy.effort + MAX_EFFORT);
            let seat = &mut Seat::new(colony, &mut dice);
            match plan {
                Some(plan) => seat.follow_all(plan),
                None => self.policy.play(seat),
            }
            let strain = Strain::default();
            self.running = Some(Running { dice, turns_left: MAX_TURNS, last_effort, strain });
            return None;
        };
        running.strain.note(colony.board());
        let bees = colony.board().bees().count() as u64;
        colony.apply_silently(Command::End).ok();
        self.policy.effort += 1 + bees + colony.take_area_hits();
        running.turns_left -= 1;
        let is_cut_short = running.turns_left == 0 || self.policy.effort > running.last_effort;
        if is_cut_short || colony.board().outcome().is_some() {
            let merit = running.strain.merit(colony.board());
            self.running = None;
            return Some(End { board: colony.board(), merit });
        }
        self.policy.play(&mut Seat::new(colony, &mut running.dice));
        None
    }

    /// Has the policy study the level if it must, which counts as a step's work.
    pub fn prepare(&mut self, board: &Board) {
        self.policy.study(board);
        self.policy.effort += EFFORT_PER_STEP;
    }

    pub fn effort(&self) -> u64 {
        self.policy.effort
    }

    /// The effort at which `count` more rollouts have had their share.
    pub fn effort_after(&self, count: u32) -> u64 {
        self.effort() + u64::from(count) * EFFORT_PER_ROLLOUT
    }

    /// Repeats `tick` until it has a result, or has taken a step's worth of effort.
    pub fn step<T>(&mut self, mut tick: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        let last_effort = self.effort() + EFFORT_PER_STEP;
        loop {
            let result = tick(self);
            if result.is_some() || self.effort() >= last_effort {
                return result;
            }
        }
    }
}

/// An estimate in the making.
#[derive(Clone, Debug)]
pub(super) struct Sampling {
    pub plan: Vec<Command>,
    estimate: Estimate,
    seed: u64,
    left: u32,
    last_effort: u64,
}

impl Sampling {
    /// Of `count` rollouts, or fewer where they are long. All estimates of a turn roll the same
    /// dice, and not those that a search chose on, which would flatter its choice.
    pub fn new(plan: Vec<Command>, board: &Board, count: u32, rollouts: &Rollouts) -> Self {
        let (seed, last_effort) = (u64::from(board.turn()) << 32, rollouts.effort_after(count));
        Self { plan, estimate: Estimate::default(), seed, left: count, last_effort }
    }

    pub fn tick(&mut self, board: &Board, rollouts: &mut Rollouts) -> Option<Estimate> {
        self.estimate.add(rollouts.tick(board, Some(&self.plan), self.seed)?.board);
        self.seed = self.seed.wrapping_add(1);
        self.left -= 1;
        (self.left == 0 || rollouts.effort() >= self.last_effort).then_some(self.estimate)
    }
}
