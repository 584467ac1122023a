//! Tries several turns on the same dice, and keeps the one that goes best.

use super::proposer::Proposer;
use super::rollout::Rollouts;
use super::{Bot, Estimate, Seat};
use crate::{Board, Command, Dice};

pub(super) const USUAL_ROLLOUTS: u32 = 1_400;
const ROLLOUTS_PER_CANDIDATE: u32 = 80;
/// The effort that goes into finding candidates, for each rollout that will judge them.
const PROPOSING_EFFORT: u64 = 1_000;
/// The tuned heuristic's own turn wins unless another is ahead by this many queens over the square
/// root of the rollouts that each has had. Otherwise noise would pick among equals.
const LOYALTY: f64 = 0.5;

/// The strongest bot. It plays the rest of the game many times for each of several candidate turns,
/// dropping the worse half of them round by round.
#[derive(Clone, Debug)]
pub struct Search {
    budget: u32,
    rollouts: Rollouts,
}

impl Search {
    /// A search that plays about this many rollouts a turn. A count, unlike a time, gives the same
    /// play on every machine.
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
    budget: u32,
    dice: Dice,
    proposer: Proposer,
    candidates: Vec<Candidate>,
    round: Option<Round>,
    rollouts_per_round: u32,
    /// How many seeds the candidates have been tried on.
    seeds: u32,
}

#[derive(Clone, Debug)]
struct Candidate {
    plan: Vec<Command>,
    estimate: Estimate,
    head_start: f64,
}

/// Each candidate that is left plays the same seeds.
#[derive(Clone, Copy, Debug)]
struct Round {
    seed: u64,
    played: usize,
    last_effort: u64,
}

impl Contest {
    pub fn new(budget: u32, dice: &mut Dice) -> Self {
        let wanted = (budget / ROLLOUTS_PER_CANDIDATE).max(2) as usize;
        Self {
            budget,
            dice: Dice::new(dice.next_seed()),
            proposer: Proposer::new(wanted, u64::from(budget) * PROPOSING_EFFORT),
            candidates: Vec::new(),
            round: None,
            rollouts_per_round: 0,
            seeds: 0,
        }
    }

    /// Does the least piece of work that there is, and gives the winner once there is one.
    pub fn tick(&mut self, board: &Board, rollouts: &mut Rollouts) -> Option<Vec<Command>> {
        match &self.candidates[..] {
            [] if self.proposer.is_done() => self.enter_candidates(),
            [] => self.proposer.propose(board, &mut rollouts.policy, &mut self.dice),
            [winner] => return Some(winner.plan.clone()),
            _ => self.play_round(board, rollouts),
        }
        None
    }

    fn enter_candidates(&mut self) {
        let plans = self.proposer.plans.drain(..);
        let candidate = |plan| Candidate { plan, estimate: Estimate::default(), head_start: 0.0 };
        self.candidates = plans.map(candidate).collect();
        self.candidates[0].head_start = LOYALTY;
        let rounds = self.candidates.len().next_power_of_two().ilog2();
        self.rollouts_per_round = self.budget / rounds.max(1);
    }

    fn play_round(&mut self, board: &Board, rollouts: &mut Rollouts) {
        let round = self.round.get_or_insert_with(|| {
            let last_effort = rollouts.effort_after(self.rollouts_per_round);
            Round { seed: self.dice.next_seed(), played: 0, last_effort }
        });
        let count = self.candidates.len();
        let candidate = &mut self.candidates[round.played % count];
        let seed = round.seed.wrapping_add((round.played / count) as u64);
        let Some(end) = rollouts.tick(board, &candidate.plan, seed) else { return };
        candidate.estimate.add(end);
        round.played += 1;
        let due = (self.rollouts_per_round as usize).next_multiple_of(count);
        if round.played >= due || rollouts.effort() >= round.last_effort {
            self.seeds += round.played.div_ceil(count) as u32;
            self.round = None;
            self.drop_worse_half();
        }
    }

    fn drop_worse_half(&mut self) {
        let noise = f64::from(self.seeds).sqrt().recip();
        let merit = |it: &Candidate| it.estimate.score() + it.head_start * noise;
        self.candidates.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        self.candidates.truncate(self.candidates.len().div_ceil(2));
    }
}
