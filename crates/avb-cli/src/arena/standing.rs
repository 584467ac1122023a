//! How one bot's games went.

use std::collections::BTreeMap;
use std::time::Duration;

use avb_core::text::printable;
use avb_core::{Outcome, Session};

use super::program::Forfeit;
use crate::args::Arena;
use crate::statistics::Interval;

const WORST_KEPT: usize = 3;

/// A game as it was left.
pub struct Played {
    pub session: Session,
    /// With the last refusal, and the end of the program's standard error.
    pub forfeit: Option<(Forfeit, String)>,
    pub time: Duration,
}

/// One game's row.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub outcome: Option<Outcome>,
    pub forfeit: Option<Forfeit>,
    /// The queens saved: none, unless the game was won.
    pub queens: u32,
    pub turns: u32,
}

pub struct Standing {
    /// Safe to show.
    pub name: String,
    /// By game.
    pub scores: Vec<Score>,
    pub time: Duration,
    /// For each cause, the first game that it cost, and what the program left behind.
    pub forfeits: BTreeMap<Forfeit, (u64, String)>,
    /// By queens saved, turns lasted and game.
    pub worst: BTreeMap<(u32, u32, u64), Session>,
}

impl Score {
    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    pub fn word(&self) -> &'static str {
        match self.outcome {
            Some(Outcome::Won) => "won",
            Some(Outcome::Starved) => "starved",
            Some(_) => "queens_lost",
            None if self.forfeit.is_some() => "forfeit",
            None => "unfinished",
        }
    }
}

impl Standing {
    pub fn new(name: &str, args: &Arena) -> Self {
        let (forfeits, worst, time) = Default::default();
        let scores = vec![Score::default(); args.games as usize];
        Self { name: printable(name), scores, time, forfeits, worst }
    }

    /// Games may be entered in any order.
    pub fn enter(&mut self, game: u64, Played { session, forfeit, time }: Played) {
        let (board, cause) = (session.board(), forfeit.as_ref().map(|(cause, _)| *cause));
        let queens =
            if board.outcome() == Some(Outcome::Won) { board.queens_alive() as u32 } else { 0 };
        let turns = board.turn() - 1;
        self.scores[game as usize] =
            Score { outcome: board.outcome(), forfeit: cause, queens, turns };
        self.time += time;
        if let Some((cause, said)) = forfeit
            && self.forfeits.get(&cause).is_none_or(|(first, _)| game < *first)
        {
            self.forfeits.insert(cause, (game, said));
        }
        self.worst.insert((queens, turns, game), session);
        if self.worst.len() > WORST_KEPT {
            self.worst.pop_last();
        }
    }

    pub fn games(&self) -> u64 {
        self.scores.len() as u64
    }

    pub fn count(&self, is: impl Fn(&Score) -> bool) -> u64 {
        self.scores.iter().filter(|score| is(score)).count() as u64
    }

    pub fn wins(&self) -> Interval {
        Interval::of_share(self.count(Score::is_won), self.games())
    }

    pub fn queens(&self, most: usize) -> Interval {
        let queens = self.scores.iter().map(|score| (score.queens.into(), 1));
        Interval::of_mean(queens).within(0.0, most as f64)
    }

    /// Its lead in wins and in queens. Taking it seed by seed cancels the luck that both shared.
    pub fn lead_over(&self, other: &Self, most: usize) -> (Interval, Interval) {
        let pairs = self.scores.iter().zip(&other.scores);
        let only = |first: bool| {
            pairs.clone().filter(|(a, b)| (a.is_won(), b.is_won()) == (first, !first)).count()
                as u64
        };
        let wins = Interval::of_paired_shares(only(true), only(false), self.games());
        let leads = pairs.map(|(a, b)| (f64::from(a.queens) - f64::from(b.queens), 1));
        (wins, Interval::of_mean(leads).within(-(most as f64), most as f64))
    }
}
