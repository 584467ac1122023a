//! What each place holds, laid out for flat copies and quick look-ups.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::level::Map;
use crate::limits::MAX_SIZE;
use crate::{Body, Ground, Place};

/// Room for the largest board. With a fixed power of two, a look-up needs no bounds check.
pub(super) const CELLS: usize = (MAX_SIZE * MAX_SIZE).next_power_of_two();

/// What a bee that flies by needs to know of a place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub bees: u32,
    pub has_ant: bool,
    pub ground: Ground,
    pub is_exit: bool,
    /// The ended turns until its ground is the map's again, and no longer rock.
    pub barred_for: u8,
}

impl Cell {
    /// Whether most ants could be placed here.
    #[inline]
    pub fn is_free(&self) -> bool {
        self.bees | u32::from(self.has_ant | self.is_exit) == 0
            && matches!(self.ground, Ground::Plain | Ground::Flowers)
    }
}

/// The cells in reading order. Those past the board's last are never read.
pub(crate) struct Grid {
    pub rows: usize,
    pub cols: usize,
    cells: Box<[Cell; CELLS]>,
    /// A dead ant stays readable until another is placed, so that it can answer its killer.
    ants: Box<[Body; CELLS]>,
    /// One bit for each cell with a living ant, so that a turn visits ants and not cells.
    living: [u64; CELLS / 64],
}

impl Grid {
    const EMPTY: Cell =
        Cell { bees: 0, has_ant: false, ground: Ground::Plain, is_exit: false, barred_for: 0 };

    pub fn new(map: &Map) -> Self {
        let (cells, ants) = (Box::new([Self::EMPTY; CELLS]), Box::new([Body::NONE; CELLS]));
        Self { rows: map.rows, cols: map.cols, cells, ants, living: [0; CELLS / 64] }
    }

    /// Leaves the ground of `map`, and nothing on it.
    pub fn clear(&mut self, map: &Map) {
        self.cells[..self.rows * self.cols].fill(Self::EMPTY);
        self.ants[..self.rows * self.cols].fill(Body::NONE);
        self.living.fill(0);
        if map.is_drawn() {
            self.cells
                .iter_mut()
                .zip(map.places())
                .for_each(|(cell, at)| cell.ground = map.ground(at));
        }
    }

    pub fn copy_from(&mut self, source: &Self) {
        let used = source.rows * source.cols;
        self.cells[..used].copy_from_slice(&source.cells[..used]);
        self.ants[..used].copy_from_slice(&source.ants[..used]);
        (self.rows, self.cols, self.living) = (source.rows, source.cols, source.living);
    }

    /// The cell number of a place that is on the board.
    #[inline]
    pub fn cell_of(&self, place: Place) -> usize {
        place.row() * self.cols + place.col()
    }

    /// The cell number of `place`, if that is on the board.
    #[inline]
    pub fn find(&self, place: Place) -> Option<usize> {
        (place.row() < self.rows && place.col() < self.cols).then(|| self.cell_of(place))
    }

    #[inline]
    pub fn get(&self, place: Place) -> Option<&Cell> {
        self.find(place).map(|cell| &self.cells[cell % CELLS])
    }

    /// The cell of a place that is on the board.
    #[inline]
    pub fn at_mut(&mut self, place: Place) -> &mut Cell {
        &mut self.cells[self.cell_of(place) % CELLS]
    }

    /// Every cell, for a loop that keeps them in a register.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [Cell; CELLS] {
        &mut self.cells
    }

    /// The places within `reach` rows and columns of `centre`, in reading order.
    pub fn square(
        &self,
        centre: Place,
        reach: usize,
    ) -> impl Iterator<Item = Place> + Clone + use<> {
        let around = |at: usize, size: usize| at.saturating_sub(reach)..(at + reach + 1).min(size);
        Place::all(around(centre.row(), self.rows), around(centre.col(), self.cols))
    }

    #[inline]
    pub fn add_ant(&mut self, ant: Body) {
        let index = self.cell_of(ant.place) % CELLS;
        (self.ants[index], self.cells[index].has_ant) = (ant, true);
        self.living[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn remove_ant(&mut self, index: usize) {
        let index = index % CELLS;
        self.cells[index].has_ant = false;
        self.living[index / 64] &= !(1 << (index % 64));
    }

    #[inline]
    pub fn move_bee(&mut self, from: Place, to: usize) {
        let (from, cells) = (self.cell_of(from), &mut *self.cells);
        cells[from % CELLS].bees -= 1;
        cells[to % CELLS].bees += 1;
    }

    /// How many words of [`ants_in`](Self::ants_in) the board has.
    #[inline]
    pub fn words(&self) -> usize {
        (self.rows * self.cols).div_ceil(64)
    }

    /// The cells that hold a living ant now, among the 64 of one word.
    #[inline]
    pub fn ants_in(&self, word: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let mut bits = self.living[word];
        std::iter::from_fn(move || {
            let cell = (bits != 0).then(|| 64 * word + bits.trailing_zeros() as usize);
            bits &= bits.wrapping_sub(1);
            cell
        })
    }

    #[inline]
    pub fn ants(&self) -> impl Iterator<Item = &Body> + Clone {
        let (mut words, mut cells) = (1..self.words(), self.ants_in(0));
        std::iter::from_fn(move || {
            loop {
                match cells.next() {
                    Some(cell) => return Some(&self[cell]),
                    None => cells = self.ants_in(words.next()?),
                }
            }
        })
    }
}

impl Index<usize> for Grid {
    type Output = Body;

    #[inline]
    fn index(&self, index: usize) -> &Body {
        &self.ants[index % CELLS]
    }
}

impl IndexMut<usize> for Grid {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut Body {
        &mut self.ants[index % CELLS]
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.ants()).finish()
    }
}
