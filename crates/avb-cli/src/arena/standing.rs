//! How one entrant's games went.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use avb_core::front::pages::remarks::{Forfeited, Refused};
use avb_core::text::printable;

use super::args::Entrant;
use super::played::{Played, Score};
use super::program::Forfeit;
use super::schedule::{Fixture, Most};
use crate::statistics::Interval;

/// With fewer games, two bots may tie or differ in every one by chance, and the interval is too narrow.
const FEWEST_TO_JUDGE: u64 = 20;

pub struct Standing {
    /// Its name, or else its bot. Both are safe to show.
    pub name: String,
    pub bot: String,
    /// Of the games that count.
    pub scores: BTreeMap<Fixture, Score>,
    /// Of those that another entrant had yet to play when the arena was stopped.
    pub uncounted: BTreeMap<Fixture, Score>,
    pub time: Duration,
    pub forfeits: BTreeMap<Forfeit, FirstForfeit>,
    /// The first stray line with which it answered the end of a game.
    pub afterthought: Option<(Fixture, String)>,
    has_started: bool,
}

/// The first game that one cause cost an entrant.
pub struct FirstForfeit {
    pub fixture: Fixture,
    pub last_refused: Option<Refused>,
    pub forfeited: Forfeited,
}

/// Means a game, or leads in them.
pub struct Means {
    pub games: u64,
    pub wins: Interval,
    pub queens: Interval,
    /// Only in expeditions.
    pub battles: Option<Interval>,
}

/// What a lead shows.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Better,
    Worse,
    TooClose,
    TooFewGames,
}

impl Standing {
    pub fn new(entrant: &Entrant) -> Self {
        let (scores, uncounted, time, forfeits, afterthought, has_started) = Default::default();
        let (name, bot) = (entrant.title(), printable(&entrant.bot));
        Self { name, bot, scores, uncounted, time, forfeits, afterthought, has_started }
    }

    /// Games may be entered in any order.
    pub fn enter(&mut self, fixture: Fixture, played: &Played) {
        let remarks = &played.remarks;
        self.scores.insert(fixture, played.score());
        self.time += played.time;
        self.has_started |= played.forfeit != Some(Forfeit::NotStarted);
        if let Some((cause, forfeited)) = played.forfeit.zip(remarks.forfeit.clone())
            && self.forfeits.get(&cause).is_none_or(|first| fixture < first.fixture)
        {
            let last_refused = remarks.refused.last().cloned();
            self.forfeits.insert(cause, FirstForfeit { fixture, last_refused, forfeited });
        }
        let afterthought = remarks.afterthought.clone().map(|line| (fixture, line));
        self.afterthought = self.afterthought.take().into_iter().chain(afterthought).min();
    }

    /// Sets aside the games that not all have played, so that all are measured alike.
    pub fn even_out(standings: &mut [Self]) {
        let first = standings.iter().take(1).flat_map(|it| it.scores.keys().copied());
        let all_played = |at: &Fixture| standings.iter().all(|it| it.scores.contains_key(at));
        let shared = BTreeSet::from_iter(first.filter(all_played));
        for Self { scores, uncounted, forfeits, .. } in standings {
            (*scores, *uncounted) =
                std::mem::take(scores).into_iter().partition(|(at, _)| shared.contains(at));
            forfeits.retain(|&cause, _| scores.values().any(|it| it.forfeit == Some(cause)));
        }
    }

    /// What the shell said, if it has been tried and has never started.
    pub fn failure_to_start(&self) -> Option<&str> {
        let first = self.forfeits.get(&Forfeit::NotStarted).filter(|_| !self.has_started)?;
        Some(&first.forfeited.stderr)
    }

    pub fn games(&self) -> u64 {
        self.scores.len() as u64
    }

    pub fn count(&self, is: impl Fn(&Score) -> bool) -> u64 {
        self.sum(|score| is(score).into())
    }

    pub fn sum(&self, of: impl Fn(&Score) -> u32) -> u64 {
        self.scores.values().map(|score| u64::from(of(score))).sum()
    }

    pub fn forfeited(&self) -> u64 {
        self.count(|score| score.forfeit.is_some())
    }

    /// Its mean points in the games of one challenge, if it has played any.
    pub fn points_in(&self, challenge: usize) -> Option<f64> {
        let [first, last] = [0, u64::MAX].map(|game| Fixture { challenge, game });
        let points = self.scores.range(first..=last).map(|(_, score)| f64::from(score.points()));
        let games = points.clone().count();
        (games > 0).then(|| points.sum::<f64>() / games as f64)
    }

    pub fn means(&self, most: Most) -> Means {
        let mean = |of: fn(&Score) -> u32, most: usize| {
            let values = self.scores.values().map(|score| (of(score).into(), 1));
            Interval::of_mean(values).within(0.0, most as f64)
        };
        Means {
            games: self.games(),
            wins: Interval::of_share(self.count(Score::is_won), self.games()),
            queens: mean(|score| score.queens, most.queens),
            battles: most.battles.map(|most| mean(Score::points, most)),
        }
    }

    /// In the games that both played. Taking it seed by seed cancels the luck that they shared.
    pub fn lead_over(&self, other: &Self, most: Most) -> Means {
        let both = self.scores.iter().filter_map(|(at, own)| Some((own, other.scores.get(at)?)));
        let both = Vec::from_iter(both);
        let only = |first: bool| {
            both.iter().filter(|(a, b)| (a.is_won(), b.is_won()) == (first, !first)).count() as u64
        };
        let lead = |of: fn(&Score) -> u32, most: usize| {
            let leads = both.iter().map(|(a, b)| (f64::from(of(a)) - f64::from(of(b)), 1));
            Interval::of_mean(leads).within(-(most as f64), most as f64)
        };
        let games = both.len() as u64;
        Means {
            games,
            wins: Interval::of_paired_shares(only(true), only(false), games),
            queens: lead(|score| score.queens, most.queens),
            battles: most.battles.map(|most| lead(Score::points, most)),
        }
    }
}

impl Means {
    pub fn points(&self) -> Interval {
        self.battles.unwrap_or(self.queens)
    }

    /// Of a lead.
    pub fn verdict(&self) -> Verdict {
        match self.points() {
            _ if self.games < FEWEST_TO_JUDGE => Verdict::TooFewGames,
            Interval { low, .. } if low > 0.0 => Verdict::Better,
            Interval { high, .. } if high < 0.0 => Verdict::Worse,
            _ => Verdict::TooClose,
        }
    }
}
