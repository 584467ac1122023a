//! What a species' hooks can see and do.

use super::turn::Turn;
use crate::{Board, Body, InsectId, Memory, Place};

/// The colony, from the point of view of the ant whose hook is running.
#[derive(Debug)]
pub struct AntContext<'a> {
    turn: Turn<'a>,
    cell: usize,
}

impl<'a> AntContext<'a> {
    #[inline]
    pub(super) fn new(turn: &'a mut Turn, cell: usize) -> Self {
        Self { turn: turn.reborrow(), cell }
    }

    /// The board as it is at this moment of the turn.
    #[inline]
    pub fn board(&self) -> &Board {
        self.turn.board
    }

    /// This ant. It has no armor if the sting that it is answering killed it.
    #[inline]
    pub fn me(&self) -> &Body {
        &self.turn.board.grid[self.cell].ant
    }

    /// This ant's memory, to change.
    #[inline]
    pub fn memory_mut(&mut self) -> &mut Memory {
        &mut self.turn.board.grid[self.cell].ant.memory
    }

    /// Rolls the game's dice: a number below `bound`, each equally likely.
    pub fn roll(&mut self, bound: u32) -> u32 {
        self.turn.dice.below(bound)
    }

    /// Takes this ant's damage off `bee`, wherever it is. Does nothing if it has left the board.
    #[inline]
    pub fn strike(&mut self, bee: InsectId) {
        if let Some(bee) = self.turn.find_bee(bee) {
            self.turn.strike(self.cell, bee);
        }
    }

    /// Strikes every bee within this ant's [reach](crate::Ant::reach), oldest first.
    pub fn strike_all_in_reach(&mut self) {
        self.turn.strike_all_in_reach(self.cell);
    }

    /// Adds food, on top of this ant's regular [income](crate::Ant::income).
    pub fn harvest(&mut self, food: u32) {
        self.turn.add_food(self.cell, food);
    }
}

/// The colony, from the point of view of the bee whose hook is running.
#[derive(Debug)]
pub struct BeeContext<'a> {
    turn: Turn<'a>,
    bee: usize,
}

impl<'a> BeeContext<'a> {
    #[inline]
    pub(super) fn new(turn: &'a mut Turn, bee: usize) -> Self {
        Self { turn: turn.reborrow(), bee }
    }

    /// The board as it is at this moment of the turn.
    #[inline]
    pub fn board(&self) -> &Board {
        self.turn.board
    }

    /// This bee. It has no armor if it has just died.
    #[inline]
    pub fn me(&self) -> &Body {
        &self.turn.board.bees[self.bee]
    }

    /// This bee's memory, to change.
    #[inline]
    pub fn memory_mut(&mut self) -> &mut Memory {
        &mut self.turn.board.bees[self.bee].memory
    }

    /// Rolls the game's dice: a number below `bound`, each equally likely.
    pub fn roll(&mut self, bound: u32) -> u32 {
        self.turn.dice.below(bound)
    }

    /// Stings the ant in `place`, which answers as usual. Does nothing unless an ant blocks there.
    pub fn sting(&mut self, place: Place) {
        if self.board().ant_at(place).is_some_and(|ant| self.turn.species_of(ant).blocks()) {
            self.turn.sting(self.bee, self.turn.board.grid.cell_of(place));
        }
    }
}
