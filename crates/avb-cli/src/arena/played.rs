//! A game that an entrant has played, and its score.

use std::time::Duration;

use avb_core::campaign::{Expedition, Phase};
use avb_core::front::pages::remarks::Remarks;
use avb_core::{Outcome, Session};

use super::program::Forfeit;

pub enum Record {
    Game(Box<Session>),
    Run(Box<Expedition>),
}

/// A game as it was left.
pub struct Played {
    pub record: Record,
    pub forfeit: Option<Forfeit>,
    pub remarks: Remarks,
    pub time: Duration,
}

/// One game's row.
#[derive(Clone, Copy)]
pub struct Score {
    pub outcome: Option<Outcome>,
    pub forfeit: Option<Forfeit>,
    pub is_perfect: bool,
    /// The queens saved: none, unless the game was won.
    pub queens: u32,
    /// Those won, in an expedition.
    pub battles: Option<u32>,
    pub turns: u32,
}

impl Played {
    pub fn score(&self) -> Score {
        let turns = |session: &Session| session.board().turn() - 1;
        let (outcome, alive, all, battles, turns) = match &self.record {
            Record::Game(game) => {
                let board = game.board();
                (board.outcome(), board.queens_alive(), game.level().queens(), None, turns(game))
            }
            Record::Run(run) => {
                let outcome = match run.phase() {
                    Phase::Won => Some(Outcome::Won),
                    Phase::Lost => run.battles().last().and_then(|last| last.board().outcome()),
                    _ => None,
                };
                let alive = run.queens().iter().filter(|&&alive| alive).count();
                let battles = Some(run.battles_won() as u32);
                (outcome, alive, run.queens().len(), battles, run.battles().iter().map(turns).sum())
            }
        };
        let is_won = outcome == Some(Outcome::Won);
        let queens = if is_won { alive as u32 } else { 0 };
        let (forfeit, is_perfect) = (self.forfeit, is_won && alive == all);
        Score { outcome, forfeit, is_perfect, queens, battles, turns }
    }

    /// Its save or its run's file, as one line.
    pub fn to_json(&self) -> String {
        self.remarks.added_to(&match &self.record {
            Record::Game(session) => session.to_json(),
            Record::Run(run) => {
                let mut run = run.clone();
                run.mark_assisted();
                run.to_json()
            }
        })
    }
}

impl Score {
    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    /// What entrants are ranked by. Few bots complete an expedition, so there it is the battles won.
    pub fn points(&self) -> u32 {
        self.battles.unwrap_or(self.queens)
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
