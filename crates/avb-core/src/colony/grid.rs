//! What each place holds, laid out for flat copies and quick look-ups.

use crate::level::MAX_SIZE;
use crate::{Body, Place};

const WORDS: usize = (MAX_SIZE * MAX_SIZE).div_ceil(64);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    /// A dead ant stays readable until another is placed, so that it can answer its killer.
    pub ant: Body,
    pub bees: u32,
}

/// The cells in reading order.
#[derive(Debug)]
pub(crate) struct Grid {
    size: usize,
    cells: Vec<Cell>,
    /// One bit for each cell with a living ant, so that a turn visits ants and not cells.
    living: [u64; WORDS],
}

impl Grid {
    const EMPTY: Cell = Cell { ant: Body::NONE, bees: 0 };

    pub fn new(size: usize) -> Self {
        Self { size, cells: vec![Self::EMPTY; size * size], living: [0; WORDS] }
    }

    pub fn clear(&mut self) {
        self.cells.fill(Self::EMPTY);
        self.living = [0; WORDS];
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The cell number of a place that is on the board.
    #[inline]
    pub fn index(&self, place: Place) -> usize {
        place.row() * self.size + place.col()
    }

    #[inline]
    pub fn get(&self, place: Place) -> Option<&Cell> {
        (place.col() < self.size).then(|| self.cells.get(self.index(place)))?
    }

    #[inline]
    pub fn add_ant(&mut self, ant: Body) {
        let index = self.index(ant.place);
        self.cells[index].ant = ant;
        self.living[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn remove_ant(&mut self, index: usize) {
        self.living[index / 64] &= !(1 << (index % 64));
    }

    /// The first cell at or after `index` that holds a living ant.
    #[inline]
    pub fn next_ant(&self, mut index: usize) -> Option<usize> {
        while index < self.cells.len() {
            let ahead = self.living[index / 64] >> (index % 64);
            if ahead != 0 {
                return Some(index + ahead.trailing_zeros() as usize);
            }
            index = (index | 63) + 1;
        }
        None
    }

    #[inline]
    pub fn ants(&self) -> impl Iterator<Item = &Body> + Clone {
        std::iter::successors(self.next_ant(0), |index| self.next_ant(index + 1))
            .map(|index| &self.cells[index].ant)
    }
}

impl std::ops::Index<usize> for Grid {
    type Output = Cell;

    #[inline]
    fn index(&self, index: usize) -> &Cell {
        &self.cells[index]
    }
}

impl std::ops::IndexMut<usize> for Grid {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut Cell {
        &mut self.cells[index]
    }
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        Self { cells: self.cells.clone(), ..*self }
    }

    // The derived one would reallocate.
    fn clone_from(&mut self, source: &Self) {
        self.cells.clone_from(&source.cells);
        (self.size, self.living) = (source.size, source.living);
    }
}
