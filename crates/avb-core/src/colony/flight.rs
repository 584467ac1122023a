//! The bees' flight: the engine's hottest loop.

use super::turn::{Ledger, Turn};
use crate::insect::Target;
use crate::{AntContext, Bee, BeeContext, Board, Dice, Event, Place, Species, SpeciesId};

/// A species of bee, with the flight loop compiled for it.
///
/// Every [`Bee`] is one. The engine calls through the trait object once for each run of bees of
/// one species, and within the run the hooks are inlined, so those left at their defaults are free.
pub(crate) trait Flier: Bee {
    /// Gives their goes to the bees of one species that stand in line from `first` on, and returns
    /// where the line goes on.
    fn fly_run(&self, turn: &mut Turn, first: usize) -> usize;
}

impl<B: Bee> Flier for B {
    fn fly_run(&self, turn: &mut Turn, mut next: usize) -> usize {
        let run = turn.board.bees[next].species;
        loop {
            let (bee, ant) =
                glide(self, run, next, turn.board, turn.dice, turn.ledger, turn.species);
            let Some(cell) = ant else { return bee };
            turn.meet_ant(bee, cell);
            turn.finish_go(self, bee);
            next = bee + 1;
        }
    }
}

/// Flies bees until the run ends or one aims at an ant, and returns that bee and the ant's cell.
///
/// It takes the parts of a [`Turn`] one by one, and leaves the ants to its caller, because the
/// compiler then knows that nothing else changes the board and keeps it in registers.
#[inline(never)]
fn glide(
    behaviour: &impl Bee,
    run: SpeciesId,
    mut bee: usize,
    board: &mut Board,
    dice: &mut Dice,
    ledger: &mut Ledger,
    species: &[Species],
) -> (usize, Option<usize>) {
    let mut turn = Turn { board, dice, ledger, species };
    while let Some(body) = turn.board.bees.get(bee).filter(|body| body.species == run) {
        if body.is_alive() {
            let from = body.place;
            match behaviour.aim(body, turn.board).draw(from, turn.board.size(), turn.dice) {
                Some(Target::Queen(row)) => turn.reach_queen(bee, row),
                Some(Target::Place(place)) => {
                    let cell = turn.board.grid.cell_of(place);
                    if turn.board.grid[cell].ant.is_alive() {
                        return (bee, Some(cell));
                    }
                    turn.enter(bee, from, place);
                }
                None => {}
            }
            turn.finish_go(behaviour, bee);
        }
        bee += 1;
    }
    (bee, None)
}

impl Turn<'_> {
    /// Each bee on the board acts once, oldest first.
    #[inline]
    pub(super) fn fly(&mut self) {
        let mut next = 0;
        while let Some(bee) = self.board.bees.get(next) {
            next = self.species_of(bee).bee().fly_run(self, next);
        }
    }

    #[inline]
    fn meet_ant(&mut self, bee: usize, cell: usize) {
        self.ledger.flying = bee;
        let ant = &self.board.grid[cell].ant;
        let (species, place) = (self.species_of(ant), ant.place);
        if species.blocks() {
            self.sting(bee, cell);
        } else {
            self.enter(bee, self.board.bees[bee].place, place);
            let id = self.board.bees[bee].id;
            species.ant().on_entered(&mut AntContext::new(self, cell), id);
        }
    }

    #[inline(always)]
    fn enter(&mut self, bee: usize, from: Place, place: Place) {
        let (body, grid) = (&mut self.board.bees[bee], &mut self.board.grid);
        let cell = grid.cell_of(place);
        body.place = place;
        grid.move_bee(from, cell);
        self.ledger.nearby.moved(bee, cell);
        self.ledger.report(|| Event::Moved { bee: *body, from });
    }

    #[inline(always)]
    fn reach_queen(&mut self, bee: usize, row: usize) {
        let board = &mut *self.board;
        let (body, killed) = (&board.bees[bee], board.is_queen_alive(row));
        self.ledger.report(|| Event::ReachedQueen { bee: *body, row, killed });
        board.counters.queens &= !(1 << row);
        *board.bee_count_mut(body.place) -= 1;
        board.bees[bee].armor = 0;
        self.ledger.gaps = true;
    }

    #[inline(always)]
    fn finish_go(&mut self, behaviour: &impl Bee, bee: usize) {
        if self.board.bees.get(bee).is_some_and(|body| body.is_alive()) {
            behaviour.after_flight(&mut BeeContext::new(self, bee));
        }
    }
}
