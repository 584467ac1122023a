//! What the player has achieved, in both games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Daily, levels, position, stars};
use crate::invaders::{Mode, SpaceInvaders};
use crate::{Level, Outcome, Session};

/// Campaign progress and best results. Entries only ever improve.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The campaign levels won, with or without help.
    cleared: BTreeSet<String>,
    campaign: BTreeMap<String, Record>,
    daily: BTreeMap<String, Record>,
    /// The daily hives whose dice the player has met, so that another game of one is a retry.
    dailies_tried: BTreeSet<String>,
    invaders: BTreeMap<String, u32>,
}

/// The best unassisted win of a level: the most queens saved, then the fewest turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    stars: u8,
    queens: usize,
    turns: u32,
}

impl Record {
    /// From 1 to 3: see [`stars`].
    pub fn stars(&self) -> u8 {
        self.stars.clamp(1, 3)
    }

    /// The queens saved.
    pub fn queens(&self) -> usize {
        self.queens
    }

    /// The turns that it took.
    pub fn turns(&self) -> u32 {
        self.turns
    }
}

impl Records {
    /// Takes note of a game, if it is a won campaign level or daily hive. An assisted win opens
    /// the next level, but sets no record. A game that is not
    /// [from the opening](Session::is_from_opening) does neither. A daily hive counts as tried
    /// from its second turn.
    pub fn enter(&mut self, session: &Session) {
        let (board, level) = (session.board(), session.level());
        let daily = Daily::of(session);
        let tried = daily.filter(|_| session.has_shown_dice());
        self.dailies_tried.extend(tried.map(|daily| daily.to_string()));
        let (table, name) = match daily {
            _ if board.outcome() != Some(Outcome::Won) || !session.is_from_opening() => return,
            Some(daily) => (&mut self.daily, daily.to_string()),
            None if position(level).is_some() => {
                self.cleared.insert(level.slug());
                (&mut self.campaign, level.slug())
            }
            None => return,
        };
        if !session.is_assisted() {
            let (queens, turns) = (board.queens_alive(), board.turn() - 1);
            let new = Record { stars: stars(board), queens, turns };
            let best = table.entry(name).or_insert(new);
            *best =
                std::cmp::max_by_key(new, *best, |record| (record.queens, Reverse(record.turns)));
        }
    }

    /// Whether this campaign level has been won, with or without help.
    pub fn is_cleared(&self, level: &Level) -> bool {
        self.cleared.contains(&level.slug())
    }

    /// Whether `level` is in a campaign, and every level of that campaign has been won.
    pub fn is_campaign_complete(&self, level: &Level) -> bool {
        position(level).is_some() && levels().iter().all(|level| self.is_cleared(level))
    }

    /// How many campaign levels are open, from the first: all up to the last one won, and the next.
    pub fn levels_open(&self) -> usize {
        let levels = levels();
        let last_won = levels.iter().rposition(|level| self.is_cleared(level));
        last_won.map_or(1, |index| (index + 2).min(levels.len()))
    }

    /// The record on a campaign level.
    pub fn campaign(&self, level: &Level) -> Option<Record> {
        self.campaign.get(&level.slug()).copied()
    }

    /// The stars of all the campaign's levels together.
    pub fn total_stars(&self) -> u32 {
        let records = levels().into_iter().filter_map(|level| self.campaign(&level));
        records.map(|record| u32::from(record.stars())).sum()
    }

    /// The record on a daily hive.
    pub fn daily(&self, daily: Daily) -> Option<Record> {
        self.daily.get(&daily.to_string()).copied()
    }

    /// A new game of a daily hive, which is a [retry](Session::is_retry) if it has been tried.
    pub fn new_daily_game(&self, daily: Daily) -> Session {
        let mut session = daily.session();
        session.retry =
            self.dailies_tried.contains(&daily.to_string()) || self.daily(daily).is_some();
        session
    }

    /// The best score in a mode of Space Invaders, or 0.
    pub fn best_score(&self, mode: Mode) -> u32 {
        self.invaders.get(&mode.to_string()).copied().unwrap_or(0)
    }

    /// Takes note of the score in a game of Space Invaders, finished or not, if the game is
    /// [standard](SpaceInvaders::is_standard).
    pub fn enter_score(&mut self, game: &SpaceInvaders) {
        if game.is_standard() && game.score() > self.best_score(game.mode()) {
            self.invaders.insert(game.mode().to_string(), game.score());
        }
    }
}
