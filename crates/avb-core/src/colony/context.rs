//! What a species' hooks can see and do.

use super::orders::Order;
use super::turn::{Turn, Who};
use crate::{Board, Body, Effect, InsectId, Memory, Place, Species, Whom};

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

    /// This ant. It has no armor if it has just died or left the board.
    #[inline]
    pub fn me(&self) -> &Body {
        &self.turn.board.grid[self.cell]
    }

    /// This ant's species, with the numbers that the level gives it.
    #[inline]
    pub fn species(&self) -> &Species {
        self.turn.species_of(self.me())
    }

    /// Has this ant cause `effect` on `whom`.
    pub fn affect(&mut self, whom: impl Into<Whom>, effect: Effect) {
        self.turn.affect(Who::Ant(self.cell), whom.into(), effect);
    }

    /// Makes `place` rock as the command ends, and through this many more ended turns. It must be
    /// empty by then, and no exit.
    pub fn bar(&mut self, place: Place, turns: u8) {
        self.turn.order(*self.me(), Order::Bar { place, turns });
    }

    /// Loses the game: every queen dies, and it ends with this command.
    pub fn doom(&mut self) {
        self.turn.doom(Who::Ant(self.cell));
    }

    /// This ant's memory, to change.
    #[inline]
    pub fn memory_mut(&mut self) -> &mut Memory {
        &mut self.turn.board.grid[self.cell].memory
    }

    /// Rolls the game's dice: a number below `bound`, each equally likely.
    pub fn roll(&mut self, bound: u32) -> u32 {
        self.turn.dice.below(bound)
    }

    /// Takes this ant's damage off `bee`, wherever it is. Does nothing if it has left the board.
    #[inline]
    pub fn strike(&mut self, bee: InsectId) {
        if let Some(bee) = self.turn.find_bee(bee) {
            let damage = self.species().stats().damage();
            self.turn.reborrow().strike(self.cell, bee, damage, false);
        }
    }

    /// Strikes every bee within this ant's [reach](crate::Ant::reach), oldest first.
    pub fn strike_all_in_reach(&mut self) {
        let damage = self.species().stats().damage();
        if damage > 0 {
            self.affect(Whom::BeesInReach, Effect::Hit(damage));
        }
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
    origin: Place,
}

impl<'a> BeeContext<'a> {
    #[inline]
    pub(super) fn new(turn: &'a mut Turn, bee: usize) -> Self {
        let origin = turn.board.bees[bee].place;
        Self::after_go(turn, bee, origin)
    }

    #[inline]
    pub(super) fn after_go(turn: &'a mut Turn, bee: usize, origin: Place) -> Self {
        Self { turn: turn.reborrow(), bee, origin }
    }

    /// Where this bee's go began, in [`after_flight`](crate::Bee::after_flight). In another hook,
    /// where it was when that was called.
    pub fn origin(&self) -> Place {
        self.origin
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

    /// This bee's species, with the numbers that the level gives it.
    #[inline]
    pub fn species(&self) -> &Species {
        self.turn.species_of(self.me())
    }

    /// The ant with this id, even if it has died or left the board in this command, as one that
    /// strikes with its last breath has.
    pub fn ant(&self, id: InsectId) -> Option<&Body> {
        let grid = &self.turn.board.grid;
        (0..grid.rows * grid.cols).map(|cell| &grid[cell]).find(|ant| ant.id == id)
    }

    /// Has this bee cause `effect` on `whom`.
    pub fn affect(&mut self, whom: impl Into<Whom>, effect: Effect) {
        self.turn.affect(Who::Bee(self.bee), whom.into(), effect);
    }

    /// See [`AntContext::bar`].
    pub fn bar(&mut self, place: Place, turns: u8) {
        self.turn.order(*self.me(), Order::Bar { place, turns });
    }

    /// Raises a [wind](Board::wind) of so many `rows` for the next turn. Negative is up.
    pub fn raise_wind(&mut self, rows: i8) {
        self.turn.order(*self.me(), Order::Wind { rows });
    }

    /// See [`AntContext::doom`].
    pub fn doom(&mut self) {
        self.turn.doom(Who::Bee(self.bee));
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
        if self.board().is_blocked(place) {
            self.turn.sting(self.bee, self.turn.board.grid.cell_of(place));
        }
    }
}
