//! Candidate turns play the same dice, and the worse half is dropped round by round.

use super::rollout::Rollouts;
use crate::order::sort_by;
use crate::{Board, Command, Dice};

/// The favourite wins unless another is ahead by this much merit over the square root of the
/// rollouts that each has had. Otherwise noise would pick among equals.
const LOYALTY: f64 = 0.5;
/// The effort by which a round may overrun, so that every candidate has played the same seeds.
const GRACE: u64 = 100_000;

#[derive(Clone, Debug)]
pub(super) struct Race {
    candidates: Vec<Candidate>,
    round: Option<Round>,
    rollouts_per_round: u32,
    /// How many seeds the candidates have been tried on.
    seeds: u32,
}

#[derive(Clone, Debug)]
struct Candidate {
    plan: Vec<Command>,
    /// The sum of the merits of its rollouts, and their number.
    merit: f64,
    rollouts: u32,
    head_start: f64,
}

/// Each candidate that is left plays the same seeds.
#[derive(Clone, Copy, Debug)]
struct Round {
    seed: u64,
    played: usize,
    last_effort: u64,
}

impl Race {
    /// The first of the `plans` is the favourite.
    pub fn new(plans: Vec<Vec<Command>>, budget: u32) -> Self {
        let candidate = |plan| Candidate { plan, merit: 0.0, rollouts: 0, head_start: 0.0 };
        let mut candidates: Vec<_> = plans.into_iter().map(candidate).collect();
        candidates[0].head_start = LOYALTY;
        let rounds = candidates.len().next_power_of_two().ilog2();
        Self { candidates, round: None, rollouts_per_round: budget / rounds.max(1), seeds: 0 }
    }

    /// Plays one turn of one rollout, or gives the winner.
    pub fn tick(
        &mut self,
        board: &Board,
        run: &mut Rollouts,
        dice: &mut Dice,
    ) -> Option<Vec<Command>> {
        if let [winner] = &self.candidates[..] {
            return Some(winner.plan.clone());
        }
        let round = self.round.get_or_insert_with(|| {
            let last_effort = run.effort_after(self.rollouts_per_round);
            Round { seed: dice.next_seed(), played: 0, last_effort }
        });
        let count = self.candidates.len();
        let candidate = &mut self.candidates[round.played % count];
        let seed = round.seed.wrapping_add((round.played / count) as u64);
        candidate.merit += run.tick(board, Some(&candidate.plan), seed)?.merit;
        candidate.rollouts += 1;
        round.played += 1;
        let is_due =
            round.played >= self.rollouts_per_round as usize || run.effort() >= round.last_effort;
        // On a huge board not even one rollout each can be afforded.
        if is_due
            && (round.played.is_multiple_of(count) || run.effort() >= round.last_effort + GRACE)
        {
            self.seeds += round.played.div_ceil(count) as u32;
            self.round = None;
            self.drop_worse_half();
        }
        None
    }

    fn drop_worse_half(&mut self) {
        let noise = f64::from(self.seeds).sqrt().recip();
        let merit =
            |it: &Candidate| it.merit / f64::from(it.rollouts.max(1)) + it.head_start * noise;
        sort_by(&mut self.candidates, |a, b| merit(b).total_cmp(&merit(a)));
        self.candidates.truncate(self.candidates.len().div_ceil(2));
    }
}
