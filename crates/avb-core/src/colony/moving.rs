//! Ants that change their places.

use super::turn::Turn;
use crate::{Board, Body, Command, Event, Footing, Place, Refusal};

impl Board {
    /// The places that the ant in `from` may be [moved](Command::Move) to now, in reading order.
    pub fn moves_from(&self, from: Place) -> impl Iterator<Item = Place> + Clone {
        let ant = self.ant_at(from).filter(|ant| !ant.has_moved && self.outcome().is_none());
        ant.into_iter().flat_map(move |ant| {
            let near = self.grid.square(from, self.level[ant.species].stride());
            near.filter(|&to| self.obstacle_to(ant, to).is_none())
        })
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Command> {
        let places = self.ants().take_while(|_| self.level.stride() > 0).map(Body::place);
        places.flat_map(|from| self.moves_from(from).map(move |to| Command::Move(from, to)))
    }

    pub(super) fn check_moving(&self, from: Place, to: Place) -> Result<(), Refusal> {
        let absent = if self.contains(from) { Refusal::NoAnt(from) } else { self.off_board(from) };
        let ant = self.ant_at(from).ok_or(absent)?;
        let (key, stride) = (self.level[ant.species].key(), self.level[ant.species].stride());
        Err(match self.obstacle_to(ant, to) {
            _ if stride == 0 => Refusal::Rooted { place: from, key },
            _ if ant.has_moved => Refusal::HasMoved(from),
            Some(obstacle) => obstacle,
            None if from.distance(to) > stride => Refusal::TooFar { place: to, key, stride },
            None => return Ok(()),
        })
    }

    /// Why `ant`, which is on the board, cannot go on to stand in `place`, if it cannot.
    pub(super) fn obstacle_to(&self, ant: &Body, place: Place) -> Option<Refusal> {
        let floats = self.level[ant.species].footing().floats();
        self.obstacle(if floats { Footing::Water } else { Footing::Land }, place)
    }
}

impl Turn<'_> {
    /// The player's own move.
    pub(super) fn march(&mut self, from: Place, to: Place) {
        let cell = self.board.grid.cell_of(from);
        self.board.grid[cell].has_moved = true;
        self.board.counters.has_moves = true;
        let ant = self.relocate(from, to);
        self.ledger.report(|| Event::Marched { ant, from });
    }

    pub(super) fn relocate(&mut self, from: Place, to: Place) -> Body {
        let cell = self.board.grid.cell_of(from);
        let ant = Body { place: to, ..self.board.grid[cell] };
        let species = self.species_of(&ant);
        self.board.remove_ant(cell, species);
        self.board.grid[cell] = Body::NONE;
        self.board.add_ant(ant, species);
        ant
    }

    #[cold]
    pub(super) fn rest_ants(&mut self) {
        self.board.counters.has_moves = false;
        let grid = &mut self.board.grid;
        (0..grid.rows * grid.cols).for_each(|cell| grid[cell].has_moved = false);
    }
}
