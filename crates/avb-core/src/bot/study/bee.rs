//! How a bee crosses the map, and what it takes to kill.

use super::arena::Arena;
use crate::insect::Ways;
use crate::{Aim, Board, Body, InsectId, Place, Species, SpeciesId, Target};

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
#[derive(Clone, Debug)]
pub(in crate::bot) struct Route {
    /// The first of the species that fly so.
    pub species: SpeciesId,
    pub forks: Vec<Fork>,
    /// How many of these steps it takes in a turn.
    pub pace: f32,
}

/// The cells that a bee may fly to from one, each equally likely. They lie in one column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::bot) struct Fork {
    /// One bit for each row.
    rows: u32,
    /// The cell of that column in the first row, and how far apart the cells of two rows are.
    top: u16,
    step: u16,
    pub chance: f32,
}

impl BeeProfile {
    /// Adds its route to `routes`, unless that is there.
    pub(super) fn measure(bee: &Species, board: &Board, routes: &mut Vec<Route>) -> Self {
        let own = Route::of(bee, board);
        let is_alike = |route: &Route| (&route.forks, route.pace) == (&own.forks, own.pace);
        let route = routes.iter().position(is_alike).unwrap_or(routes.len());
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
        let all = Vec::from_iter(board.places().map(|from| Self::ways(bee, from, board)));
        let paths = all.iter().flat_map(|ways| ways.iter().map(|it| ways.path(it, board.map())));
        let pace = paths.map(Iterator::count).fold(1, usize::max) as f32;
        let forks = all.iter().map(|&ways| Fork::of(ways, board)).collect();
        Self { species: bee.id(), forks, pace }
    }

    /// A bee that waits or sidles now must fly on some time, and is taken to fly as most do.
    pub(super) fn ways(bee: &Species, from: Place, board: &Board) -> Ways {
        let is_progress = |target| !matches!(target, Target::Place(to) if to.col() == from.col());
        let fresh = Body::new(InsectId(0), bee, from);
        let own = board.ways(&fresh).filter(|ways| ways.iter().next().is_some_and(is_progress));
        own.unwrap_or_else(|| board.bend(&fresh, Aim::FORWARD).ways(from, board))
    }
}

impl Fork {
    pub fn of(ways: Ways, board: &Board) -> Self {
        let Some(first) = ways.iter().next() else { return Self::default() };
        let step = if let Target::Queen(_) = first { 1 } else { board.cols() };
        let top = cell_of(first, board) - first.row() * step;
        let rows = ways.iter().map(|target| 1 << target.row()).sum();
        Self { top: top as u16, step: step as u16, ..Self::default() }.with_rows(rows)
    }

    fn with_rows(self, rows: u32) -> Self {
        Self { rows, chance: 1.0 / rows.count_ones().max(1) as f32, ..self }
    }

    #[inline]
    pub fn targets(self) -> impl Iterator<Item = usize> {
        let mut rows = self.rows;
        std::iter::from_fn(move || {
            let row = (rows != 0).then(|| rows.trailing_zeros() as usize)?;
            rows &= rows - 1;
            Some(usize::from(self.top) + row * usize::from(self.step))
        })
    }

    /// The ways that it shares with `other`, if there are any.
    #[inline]
    pub fn shared_with(self, other: Self) -> Option<Self> {
        let rows = if self.top == other.top { self.rows & other.rows } else { 0 };
        (rows != 0).then(|| self.with_rows(rows))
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
