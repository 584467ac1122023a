//! How well a level has been won, and how far a pack.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Pack, stars};
use crate::Session;

/// The best unassisted win of a level: the most queens saved, then the fewest turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    stars: u8,
    queens: usize,
    turns: u32,
}

impl Record {
    /// Enters the win in `session` under `name`, if it can set a record and is the best so far.
    pub(super) fn enter(best: &mut BTreeMap<String, Self>, name: String, session: &Session) {
        if session.can_set_records() {
            let board = session.board();
            let new =
                Self { stars: stars(board), queens: board.queens_alive(), turns: board.turn() - 1 };
            new.compete(best, name);
        }
    }

    /// Takes the place of the record under `name`, if it is better.
    pub(super) fn compete(self, best: &mut BTreeMap<String, Self>, name: String) {
        let best = best.entry(name).or_insert(self);
        *best = std::cmp::max_by_key(self, *best, |record| (record.queens, Reverse(record.turns)));
    }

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

/// How far the player has come in one [`Pack`]. Levels go by their index in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    cleared: Vec<bool>,
    records: Vec<Option<Record>>,
}

impl Progress {
    pub(super) fn new(
        pack: &Pack,
        cleared: &BTreeSet<String>,
        best: &BTreeMap<String, Record>,
    ) -> Self {
        let of_level = |key| (cleared.contains(key), best.get(key).copied());
        let (cleared, records) =
            pack.levels().iter().map(|level| of_level(level.record_key())).unzip();
        Self { cleared, records }
    }

    /// Whether this level has been won, with or without help.
    pub fn is_cleared(&self, index: usize) -> bool {
        self.cleared.get(index) == Some(&true)
    }

    /// The record on this level.
    pub fn record(&self, index: usize) -> Option<Record> {
        self.records.get(index).copied().flatten()
    }

    /// How many levels are open, from the first: all up to the last one won, and the next.
    pub fn levels_open(&self) -> usize {
        let last_won = self.cleared.iter().rposition(|&won| won);
        last_won.map_or(1, |index| (index + 2).min(self.cleared.len()))
    }

    /// The first level that has not been won.
    pub fn next(&self) -> Option<usize> {
        self.cleared.iter().position(|&won| !won)
    }

    /// Whether every level has been won.
    pub fn is_complete(&self) -> bool {
        self.next().is_none()
    }

    /// The stars of all the levels together.
    pub fn stars(&self) -> u32 {
        self.records.iter().flatten().map(|record| u32::from(record.stars())).sum()
    }

    /// The stars that there are to earn.
    pub fn most_stars(&self) -> u32 {
        3 * self.records.len() as u32
    }
}
