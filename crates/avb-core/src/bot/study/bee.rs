//! How a bee crosses the map, and what it takes to kill.

use super::arena::Arena;
use crate::{Aim, Board, Body, InsectId, Place, Species, Target};

#[derive(Clone, Copy, Debug)]
pub(in crate::bot) struct BeeProfile {
    /// Its index among the study's routes.
    pub route: usize,
    /// The most armor that one blow takes off it, when its full armor is its species' own.
    pub softness: u32,
    /// The armor of the bees that its death lets out.
    pub brood: u32,
}

/// Where a fresh bee flies from each cell. A queen is the cell after the board's last, plus her row.
#[derive(Debug, PartialEq)]
pub(in crate::bot) struct Route {
    /// The cells that it may fly to, and for each cell its part of that list and the chance of each.
    targets: Vec<u16>,
    forks: Vec<(u32, u32, f32)>,
    /// How many of these steps it takes in a turn.
    pub pace: f32,
}

impl BeeProfile {
    /// Adds its route to `routes`, unless that is there.
    pub(super) fn measure(bee: &Species, board: &Board, routes: &mut Vec<Route>) -> Self {
        let own = Route::of(bee, board);
        let route = routes.iter().position(|route| *route == own).unwrap_or(routes.len());
        if route == routes.len() {
            routes.push(own);
        }
        let armor = bee.stats().armor();
        let plain = Self { route, softness: armor, brood: 0 };
        let Some(arena) = Arena::new(bee, board.level()) else { return plain };
        let mut setup = arena.setup();
        setup.subject();
        let mut colony = setup.start();
        colony.apply_silently(arena.execution()).ok();
        match colony.board().insect(InsectId(1)) {
            Some(survivor) => Self { softness: (armor - survivor.armor()).max(1), ..plain },
            None => Self { brood: colony.board().bees().map(Body::armor).sum(), ..plain },
        }
    }
}

impl Route {
    fn of(bee: &Species, board: &Board) -> Self {
        let (mut targets, mut forks, mut pace) = (Vec::new(), Vec::new(), 1);
        for from in board.places() {
            let is_progress =
                |target| !matches!(target, Target::Place(to) if to.col() == from.col());
            // A bee that waits or sidles now must fly on some time, and is taken to fly as most do.
            let own = board.ways(&Body::new(InsectId(0), bee, from));
            let own = own.filter(|ways| ways.iter().next().is_some_and(is_progress));
            let ways = own.unwrap_or_else(|| Aim::FORWARD.ways(from, board));
            let first = targets.len() as u32;
            for target in ways.iter() {
                targets.push(cell_of(target, board) as u16);
                pace = pace.max(ways.path(target, board.map()).count());
            }
            forks.push((first, targets.len() as u32, 1.0 / ways.count().max(1) as f32));
        }
        Self { targets, forks, pace: pace as f32 }
    }

    /// The cells that it flies to from `cell`, and the chance of each.
    #[inline]
    pub fn from(&self, cell: usize) -> (impl Iterator<Item = usize>, f32) {
        let (first, end, chance) = self.forks[cell];
        (self.targets[first as usize..end as usize].iter().map(|&cell| cell.into()), chance)
    }
}

#[inline]
pub(in crate::bot) fn cell_of(target: Target, board: &Board) -> usize {
    match target {
        Target::Place(place) => cell_at(place, board),
        Target::Queen(row) => board.rows() * board.cols() + row,
    }
}

#[inline]
pub(in crate::bot) fn cell_at(place: Place, board: &Board) -> usize {
    place.row() * board.cols() + place.col()
}
