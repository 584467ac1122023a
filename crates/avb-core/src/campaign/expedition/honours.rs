//! What the records keep of expeditions.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Expedition, Phase, Week};
use crate::campaign::{Daily, Records};

const BEST_KEPT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::campaign) struct Honours {
    /// The highest rank that has been completed without help.
    rank_won: Option<u8>,
    best: Vec<RunRecord>,
    /// The best score in each week's expedition that has ended. With help, it is 0.
    weeks: BTreeMap<String, u32>,
}

/// An expedition that ended without help.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RunRecord {
    /// Its [score](Expedition::score).
    pub score: u32,
    /// Its seed.
    #[serde(with = "super::file::as_text")]
    pub seed: u64,
    /// Its rank.
    pub rank: u8,
    /// How many battles it won.
    pub battles_won: usize,
    /// Whether that was all of them.
    pub complete: bool,
    /// Whether the player ended it where it stood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
    /// The queens alive at its end.
    pub queens: usize,
    /// The day on which it ended, as in `2026-12-25`.
    pub date: String,
}

impl Honours {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn merge(&mut self, Self { rank_won, best, weeks }: Self) {
        self.rank_won = self.rank_won.max(rank_won);
        self.best.extend(best);
        self.keep_the_best();
        for (week, score) in weeks {
            let own = self.weeks.entry(week).or_default();
            *own = score.max(*own);
        }
    }

    fn keep_the_best(&mut self) {
        // Every tie is broken, so that records merge alike in any order.
        self.best.sort_by_cached_key(|it| {
            (Reverse(it.score), it.date.clone(), it.seed, it.rank, it.abandoned)
        });
        let mut seen = std::collections::BTreeSet::new();
        self.best.retain(|record| seen.insert((record.seed, record.rank)));
        self.best.truncate(BEST_KEPT);
    }
}

impl Records {
    /// Takes note of an expedition, if it has ended. With help it sets no record and opens no rank.
    pub fn enter_expedition(&mut self, run: &Expedition, today: Daily) {
        let honours = &mut self.expeditions;
        let score = if run.is_assisted() { 0 } else { run.score() };
        if let Some(week) = run.week().filter(|_| run.is_over()) {
            let best = honours.weeks.entry(week.to_string()).or_default();
            *best = score.max(*best);
        }
        if !run.is_over() || score == 0 {
            return;
        }
        let complete = run.phase() == Phase::Won;
        honours.rank_won = honours.rank_won.max(complete.then_some(run.rank()));
        honours.best.push(RunRecord {
            score,
            seed: run.seed(),
            rank: run.rank(),
            battles_won: run.battles_won(),
            complete,
            abandoned: run.phase() == Phase::Abandoned,
            queens: run.state.kit.queens_alive(),
            date: today.to_string(),
        });
        honours.keep_the_best();
    }

    /// The highest rank of expedition that is open: the one above the highest completed.
    pub fn rank_open(&self) -> u8 {
        self.expeditions.rank_won.map_or(0, |won| won.saturating_add(1).min(Expedition::TOP_RANK))
    }

    /// The ten best expeditions, the best first, and one for each seed and rank.
    pub fn best_expeditions(&self) -> &[RunRecord] {
        &self.expeditions.best
    }

    /// The best score in the expedition of `week`, if a run of it has ended.
    pub fn week_score(&self, week: Week) -> Option<u32> {
        self.expeditions.weeks.get(&week.to_string()).copied()
    }

    /// A new run of the expedition of `week`, which is a retry if one has ended before.
    pub fn new_weekly_expedition(&self, week: Week) -> Expedition {
        let mut run = week.expedition();
        run.state.retry = self.week_score(week).is_some();
        run
    }
}
