//! What the records keep of expeditions.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{BATTLES_IN_A_REGION, ColonyKind, Expedition, Phase, Reward, Week, is_default};
use crate::campaign::{Daily, Records};
use crate::order::sort_by_key;

const BEST_KEPT: usize = 10;
const GOALS_FOR_THE_PYRE: usize = 3;
const WARES_FOR_THE_FARM: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::campaign) struct Honours {
    /// The highest rank that the first colony has completed without help.
    rank_won: Option<u8>,
    /// The same for each of the others, by key. A later release may have more.
    #[serde(skip_serializing_if = "is_default")]
    ranks_won: BTreeMap<String, u8>,
    /// The keys of the colonies that a run has opened.
    #[serde(skip_serializing_if = "is_default")]
    opened: BTreeSet<String>,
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
    /// Its colony's [key](ColonyKind::key). A run from a file of format 1 or 2 has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub colony: Option<String>,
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
    pub fn merge(&mut self, Self { rank_won, ranks_won, opened, best, weeks }: Self) {
        ranks_won.into_iter().for_each(|(colony, rank)| self.win(&colony, rank));
        self.opened.extend(opened);
        self.rank_won = self.rank_won.max(rank_won);
        self.best.extend(best);
        self.keep_the_best();
        for (week, score) in weeks {
            let own = self.weeks.entry(week).or_default();
            *own = score.max(*own);
        }
    }

    fn win(&mut self, colony: &str, rank: u8) {
        let won = match colony == ColonyKind::default().key() {
            true => self.rank_won.get_or_insert(rank),
            false => self.ranks_won.entry(colony.to_owned()).or_default(),
        };
        *won = rank.max(*won);
    }

    fn keep_the_best(&mut self) {
        // Every tie is broken, so that records merge alike in any order.
        sort_by_key(&mut self.best, |it| {
            (Reverse(it.score), it.date.clone(), it.seed, it.rank, it.abandoned, it.colony.clone())
        });
        let mut seen = BTreeSet::new();
        self.best.retain(|record| seen.insert((record.seed, record.rank, record.colony.clone())));
        self.best.truncate(BEST_KEPT);
    }
}

impl ColonyKind {
    /// What a player does to open it, as a sentence. The first colony needs nothing.
    pub fn opened_by(self) -> Option<&'static str> {
        match self {
            Self::Mound => None,
            Self::Raft => Some("Beat a boss."),
            Self::Pyre => Some("Meet three goals in one expedition."),
            Self::Farm => Some("Buy three things at the markets of one expedition."),
        }
    }
}

impl Expedition {
    /// The colonies whose deed it has done. They open as it ends, unless it has had help.
    pub fn colonies_opened(&self) -> impl Iterator<Item = ColonyKind> {
        let goals = (0..self.battles_won()).filter(|&stage| self.earnings(stage).goal > 0).count();
        let picks = self.state.legs.iter().flat_map(|leg| &leg.bought);
        let wares = picks.filter(|it| !matches!(it, Reward::Sale | Reward::Deal | Reward::Leave));
        let (wares, has_beaten_a_boss) = (wares.count(), self.battles_won() >= BATTLES_IN_A_REGION);
        ColonyKind::ALL.iter().copied().filter(move |colony| match colony {
            ColonyKind::Mound => false,
            ColonyKind::Raft => has_beaten_a_boss,
            ColonyKind::Pyre => goals >= GOALS_FOR_THE_PYRE,
            ColonyKind::Farm => wares >= WARES_FOR_THE_FARM,
        })
    }
}

impl Records {
    /// Takes note of an expedition, if it has ended. With help it sets no record and opens nothing.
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
        if complete {
            honours.win(run.colony().key(), run.rank());
        }
        honours.opened.extend(run.colonies_opened().map(|colony| colony.key().to_owned()));
        honours.best.push(RunRecord {
            score,
            seed: run.seed(),
            rank: run.rank(),
            colony: run.state.colony.map(|colony| colony.key().to_owned()),
            battles_won: run.battles_won(),
            complete,
            abandoned: run.phase() == Phase::Abandoned,
            queens: run.state.kit.queens_alive(),
            date: today.to_string(),
        });
        honours.keep_the_best();
    }

    /// Whether the menus offer `colony`.
    pub fn is_colony_open(&self, colony: ColonyKind) -> bool {
        let Honours { opened, best, .. } = &self.expeditions;
        // Records that were written before there were colonies show this deed too.
        let has_beaten_a_boss = best.iter().any(|run| run.battles_won >= BATTLES_IN_A_REGION);
        colony.opened_by().is_none()
            || opened.contains(colony.key())
            || self.rank_won(colony).is_some()
            || (colony == ColonyKind::Raft && has_beaten_a_boss)
    }

    /// The highest rank that `colony` has completed without help.
    pub fn rank_won(&self, colony: ColonyKind) -> Option<u8> {
        match colony == ColonyKind::default() {
            true => self.expeditions.rank_won,
            false => self.expeditions.ranks_won.get(colony.key()).copied(),
        }
    }

    /// The highest rank that is open to `colony`: the one above the highest that it has completed.
    pub fn rank_open_to(&self, colony: ColonyKind) -> u8 {
        self.rank_won(colony).map_or(0, |won| won.saturating_add(1).min(Expedition::TOP_RANK))
    }

    /// The same for the first colony.
    pub fn rank_open(&self) -> u8 {
        self.rank_open_to(ColonyKind::default())
    }

    /// The ten best expeditions, the best first, and one for each colony, seed and rank.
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
