//! Everything that a player can see.

use super::grid::Grid;
use crate::{Body, InsectId, Level, Outcome, Place, Species, SpeciesId};

/// Room for this many bees is made at the start, so that turns on most levels never allocate.
const BEES_RESERVED: u32 = 1024;

/// A game as a player sees it: all of its state but the dice and their seed.
///
/// Front ends draw from it and bots think on it. It cannot be played: [`Board::fork`] gives a
/// [`Colony`](crate::Colony) that can, with other dice. It serializes as the `state` object of the
/// JSON protocol.
#[derive(Debug)]
pub struct Board {
    pub(super) level: Level,
    pub(super) grid: Grid,
    /// Oldest first. During a turn, bees that are dead or gone stay here with no armor.
    pub(super) bees: Vec<Body>,
    /// How many ants of each species are alive.
    pub(super) census: Vec<u32>,
    pub(super) counters: Counters,
}

/// The part of the board that is copied in one move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counters {
    pub turn: u32,
    pub food: u32,
    pub ants: u32,
    /// The ants' incomes, summed.
    pub income: u64,
    /// How many of the ants act at the end of a turn.
    pub busy_ants: u32,
    pub bees_in_hive: u32,
    pub next_id: u32,
    /// One bit for each row whose queen lives.
    pub queens: u32,
    pub hive: Place,
    /// The upper and the lower exit, which are the same if the hive is in an edge row.
    pub exits: [Place; 2],
    pub outcome: Option<Outcome>,
}

impl Counters {
    fn opening(level: &Level, hive_row: usize) -> Self {
        let last = level.size() - 1;
        let below = if hive_row < last { hive_row + 1 } else { hive_row - 1 };
        Self {
            turn: 1,
            food: level.food(),
            ants: 0,
            income: 0,
            busy_ants: 0,
            bees_in_hive: level.bees(),
            next_id: 1,
            queens: (1 << level.size()) - 1,
            hive: Place::new(hive_row, last),
            exits: [hive_row.abs_diff(1), below].map(|row| Place::new(row, last)),
            outcome: None,
        }
    }
}

impl Board {
    pub(super) fn new(level: &Level, hive_row: usize) -> Self {
        Self {
            level: level.clone(),
            grid: Grid::new(level.size()),
            bees: Vec::with_capacity(level.bees().min(BEES_RESERVED) as usize),
            census: vec![0; level.ants().len()],
            counters: Counters::opening(level, hive_row),
        }
    }

    pub(super) fn reset(&mut self, hive_row: usize) {
        self.grid.clear();
        self.bees.clear();
        self.census.fill(0);
        self.counters = Counters::opening(&self.level, hive_row);
    }

    /// The level being played.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The number of rows, of columns and of queens.
    #[inline]
    pub fn size(&self) -> usize {
        self.grid.size()
    }

    /// The turn being played. It starts at 1 and rises with each ended turn.
    #[inline]
    pub fn turn(&self) -> u32 {
        self.counters.turn
    }

    /// The food in store.
    #[inline]
    pub fn food(&self) -> u32 {
        self.counters.food
    }

    /// The food that the ants now alive add each turn.
    #[inline]
    pub fn income(&self) -> u32 {
        self.counters.income.try_into().unwrap_or(u32::MAX)
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.counters.outcome
    }

    /// Where the hive is.
    #[inline]
    pub fn hive(&self) -> Place {
        self.counters.hive
    }

    /// Whether bees land on `place`: it is directly above or below the hive.
    #[inline]
    pub fn is_exit(&self, place: Place) -> bool {
        self.counters.exits.contains(&place)
    }

    /// The hive's one or two exits, the upper one first.
    pub fn exits(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let [upper, lower] = self.counters.exits;
        std::iter::once(upper).chain((lower != upper).then_some(lower))
    }

    /// How many bees are still to be launched.
    #[inline]
    pub fn bees_in_hive(&self) -> u32 {
        self.counters.bees_in_hive
    }

    /// Whether the queen of `row` lives.
    #[inline]
    pub fn is_queen_alive(&self, row: usize) -> bool {
        row < self.size() && self.counters.queens >> row & 1 == 1
    }

    /// How many queens live.
    #[inline]
    pub fn queens_alive(&self) -> usize {
        self.counters.queens.count_ones() as usize
    }

    /// The ants, in reading order.
    #[inline]
    pub fn ants(&self) -> impl Iterator<Item = &Body> + Clone {
        self.grid.ants()
    }

    /// How many ants of `species` are on the board.
    #[inline]
    pub fn count_ants(&self, species: SpeciesId) -> u32 {
        self.census.get(species.index()).copied().unwrap_or(0)
    }

    /// The ant in `place`, if there is one.
    #[inline]
    pub fn ant_at(&self, place: Place) -> Option<&Body> {
        self.grid.get(place).map(|cell| &cell.ant).filter(|ant| ant.is_alive())
    }

    /// The bees on the board, oldest first, which is the order they fly in.
    #[inline]
    pub fn bees(&self) -> impl Iterator<Item = &Body> + Clone {
        self.bees.iter().filter(|bee| bee.is_alive())
    }

    /// The ant or bee with this id, if it is on the board.
    pub fn insect(&self, id: InsectId) -> Option<&Body> {
        let bee = self.bees.binary_search_by_key(&id, Body::id).ok().map(|at| &self.bees[at]);
        bee.or_else(|| self.ants().find(|ant| ant.id == id)).filter(|insect| insect.is_alive())
    }

    /// How many bees are in `place`.
    #[inline]
    pub fn count_bees_at(&self, place: Place) -> u32 {
        self.grid.get(place).map_or(0, |cell| cell.bees)
    }

    /// Whether `place` is on the board.
    #[inline]
    pub fn contains(&self, place: Place) -> bool {
        place.row() < self.size() && place.col() < self.size()
    }

    /// Whether `place` would take an ant.
    #[inline]
    pub fn is_free(&self, place: Place) -> bool {
        self.grid.get(place).is_some_and(|cell| cell.ant.armor() | cell.bees == 0)
            && !self.is_closed(place)
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let size = self.size();
        (0..size).flat_map(move |row| (0..size).map(move |col| Place::new(row, col)))
    }

    /// The places that would take an ant, in reading order.
    pub fn free_places(&self) -> impl Iterator<Item = Place> + Clone {
        self.places().filter(|&place| self.is_free(place))
    }

    /// Whether `place` is the hive or beside it in its column.
    #[inline]
    pub(super) fn is_closed(&self, place: Place) -> bool {
        place.col() == self.hive().col() && place.row().abs_diff(self.hive().row()) <= 1
    }

    /// The ending that the rules give this position, were a turn to finish on it.
    #[inline]
    pub(super) fn verdict(&self) -> Option<Outcome> {
        let counters = &self.counters;
        if counters.queens == 0 {
            Some(Outcome::QueensLost)
        } else if counters.bees_in_hive == 0 && self.bees.is_empty() {
            Some(Outcome::Won)
        } else if counters.food == 0 && counters.ants == 0 {
            Some(Outcome::Starved)
        } else {
            None
        }
    }

    #[inline]
    pub(super) fn hatch(&mut self, species: &Species, place: Place) -> Body {
        let id = InsectId(self.counters.next_id);
        self.counters.next_id = id.0.wrapping_add(1);
        Body::new(id, species, place)
    }

    #[inline]
    pub(super) fn add_ant(&mut self, ant: Body, species: &Species) {
        self.grid.add_ant(ant);
        self.census[ant.species.index()] += 1;
        self.counters.ants += 1;
        self.counters.income += u64::from(species.income());
        self.counters.busy_ants += u32::from(species.acts_at_turn_end());
    }

    #[inline]
    pub(super) fn remove_ant(&mut self, cell: usize, species: &Species) {
        self.grid.remove_ant(cell);
        self.census[species.id().index()] -= 1;
        self.counters.ants -= 1;
        self.counters.income -= u64::from(species.income());
        self.counters.busy_ants -= u32::from(species.acts_at_turn_end());
    }

    pub(super) fn add_bee(&mut self, bee: Body) {
        *self.bee_count_mut(bee.place) += 1;
        self.bees.push(bee);
    }

    #[inline]
    pub(super) fn bee_count_mut(&mut self, place: Place) -> &mut u32 {
        let cell = self.grid.cell_of(place);
        &mut self.grid[cell].bees
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        let mut copy = Self::new(&self.level, self.hive().row());
        copy.clone_from(self);
        copy
    }

    // The derived one would reallocate.
    fn clone_from(&mut self, source: &Self) {
        self.level.clone_from(&source.level);
        self.grid.copy_from(&source.grid);
        self.bees.clone_from(&source.bees);
        self.census.clone_from(&source.census);
        self.counters = source.counters;
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let rest = |Self { counters: c, .. }: &Self| {
            (c.turn, c.food, c.bees_in_hive, c.next_id, c.queens, c.hive, c.outcome)
        };
        self.level == other.level
            && rest(self) == rest(other)
            && self.ants().eq(other.ants())
            && self.bees().eq(other.bees())
    }
}

impl Eq for Board {}
