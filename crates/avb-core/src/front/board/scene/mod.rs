//! Events as something to watch: a [`Scene`] reads them as [`Beat`]s, and each beat changes it.

mod beat;
mod read;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use beat::{Beat, Change, Exit, Flow, Mover, Origin, Range, goes};

use crate::order::gather;
use crate::{Board, Body, InsectId, Level, Place, Side};

/// A position as it is shown, which may be half-way through a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The level being played.
    pub level: Level,
    /// See [`Board::turn`].
    pub turn: u32,
    /// Whether the game has ended.
    pub over: bool,
    /// The food in store.
    pub food: u32,
    /// How many bees are still to be launched.
    pub bees_in_hive: u32,
    /// The bees on the board, with those that have been [lifted](Self::lift).
    pub bees_out: u64,
    /// Whether the queen of each row lives.
    pub queens: Vec<bool>,
    insects: BTreeMap<(Place, InsectId), Body>,
}

impl Scene {
    /// `board` at rest.
    pub fn of(board: &Board) -> Self {
        Self {
            level: board.level().clone(),
            turn: board.turn(),
            over: board.outcome().is_some(),
            food: board.food(),
            bees_in_hive: board.bees_in_hive(),
            bees_out: board.bees().count() as u64,
            queens: (0..board.size()).map(|row| board.is_queen_alive(row)).collect(),
            insects: gather(board.ants().chain(board.bees()).map(|body| (key(body), *body))),
        }
    }

    /// Every insect, in reading order.
    pub fn insects(&self) -> impl Iterator<Item = &Body> {
        self.insects.values()
    }

    /// A game that has ended is still on its last turn.
    pub fn shown_turn(&self) -> u32 {
        self.turn - u32::from(self.over)
    }

    /// Whether each of the queens that the game began with lives.
    pub fn queens_at_stake(&self) -> Vec<bool> {
        let was_alive = |row: &usize| self.level.rules().twists.dead_queens & (1 << row) == 0;
        (0..self.queens.len()).filter(was_alive).map(|row| self.queens[row]).collect()
    }

    /// The food that the ants in it add each turn.
    pub fn income(&self) -> u32 {
        self.level.income(self.insects())
    }

    /// Shows what has come of `beat`.
    pub fn apply(&mut self, &Beat { insect, change, .. }: &Beat) {
        let bees = u64::from(self.level[insect.species()].side() == Side::Bee);
        match change {
            Change::Enter(origin) => {
                match origin {
                    Origin::Hand(cost) => self.food = self.food.saturating_sub(cost),
                    Origin::Hive(_) => self.bees_in_hive = self.bees_in_hive.saturating_sub(1),
                    Origin::Parent => {}
                }
                self.bees_out += bees;
                self.put(insect);
            }
            Change::Move { from } => {
                self.lift(from, insect.id());
                self.put(insect);
            }
            Change::Hit { .. } | Change::Heal { .. } | Change::Status { .. } => self.put(insect),
            Change::Food(flow, food) => {
                self.food = match flow {
                    Flow::Gathered => self.food.saturating_add(food),
                    Flow::Stolen => self.food.saturating_sub(food),
                    Flow::Stored => self.food,
                };
                // One that has just left still hands over its store.
                self.insects.entry(key(&insect)).and_modify(|body| *body = insect);
            }
            Change::Guard { .. } | Change::Wait | Change::Wind(_) | Change::Bar(_) => {}
            Change::Storm => self.queens.fill(false),
            Change::Leave(exit) => {
                self.lift(insect.place(), insect.id());
                self.bees_out = self.bees_out.saturating_sub(bees);
                if let Exit::Queen { row, .. } = exit {
                    self.queens[row] = false;
                }
            }
        }
    }

    /// Takes an insect out of `place`, to draw it in the air. `None` if it is not there.
    pub fn lift(&mut self, place: Place, id: InsectId) -> Option<Body> {
        self.insects.remove(&(place, id))
    }

    /// Puts an insect in its place.
    pub fn put(&mut self, body: Body) {
        self.insects.insert(key(&body), body);
    }
}

fn key(body: &Body) -> (Place, InsectId) {
    (body.place(), body.id())
}
