//! Everything that a player can see.

use super::grid::Grid;
use super::hives::Exits;
use super::rulings::Rulings;
use crate::insect::Cues;
use crate::level::Map;
use crate::{Body, Ground, InsectId, Level, Outcome, Place, Species, SpeciesId};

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
    /// The turns until each card can be bought again. Empty if none recharges.
    pub(super) recharging: Vec<u32>,
    pub(super) counters: Counters,
}

/// What a board is in the middle of. Only a hook ever sees it busy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Activity {
    #[default]
    Waiting,
    Placing,
    Ending,
}

/// The part of the board that is copied in one move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counters {
    pub turn: u32,
    pub food: u32,
    pub ants: u32,
    /// The ants' incomes, summed.
    pub income: u64,
    pub bees_in_hive: u32,
    pub next_id: u32,
    /// One bit for each row whose queen lives.
    pub queens: u32,
    /// The first hive.
    pub hive: Place,
    pub exits: Exits,
    pub outcome: Option<Outcome>,
    /// Whether any insect may be under a status.
    pub has_statuses: bool,
    pub has_bars: bool,
    /// Whether the player may have moved an ant in this turn.
    pub has_moves: bool,
    pub is_power_used: bool,
    pub is_goal_missed: bool,
    pub wind: i8,
    pub cues: Cues,
    pub activity: Activity,
    pub rulings: Rulings,
}

impl Board {
    /// The bare ground of `level`. `hive_row` matters only if it has no map.
    pub(super) fn new(level: &Level, hive_row: usize) -> Self {
        let recharges = level.ants().iter().any(|ant| ant.recharge() > 0);
        let mut board = Self {
            level: level.clone(),
            grid: Grid::new(&level.rules().map),
            bees: Vec::with_capacity(level.bees().min(BEES_RESERVED) as usize),
            census: vec![0; level.rules().cast.ants],
            recharging: vec![0; if recharges { level.ants().len() } else { 0 }],
            counters: Counters::default(),
        };
        board.clear(hive_row);
        board
    }

    pub(super) fn clear(&mut self, hive_row: usize) {
        self.grid.clear(&self.level.rules().map);
        self.bees.clear();
        self.census.fill(0);
        self.recharging.fill(0);
        self.counters = Counters {
            turn: 1,
            food: self.level.food(),
            bees_in_hive: self.level.bees(),
            next_id: 1,
            queens: ((1 << self.rows()) - 1) & !self.level.rules().twists.dead_queens,
            ..Counters::default()
        };
        self.hang_hives(hive_row);
        self.sort_out_cues();
    }

    /// The level being played.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    #[inline]
    pub(crate) fn map(&self) -> &Map {
        &self.level.rules().map
    }

    /// The same as [`rows`](Self::rows). Without a map it is the number of columns too.
    #[inline]
    pub fn size(&self) -> usize {
        self.rows()
    }

    /// The number of rows, and of queens.
    #[inline]
    pub fn rows(&self) -> usize {
        self.grid.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.grid.cols
    }

    /// What `place` is made of. Off the board it is rock, and so it is while it is [barred](Self::bars).
    #[inline]
    pub fn ground(&self, place: Place) -> Ground {
        self.grid.get(place).map_or(Ground::Rock, |cell| cell.ground)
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

    /// The food that the ants now alive add each turn, without what hooks add.
    #[inline]
    pub fn income(&self) -> u32 {
        self.counters.income.try_into().unwrap_or(u32::MAX)
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.counters.outcome
    }

    /// The food that an ant of `species` in `place` adds each turn.
    #[inline]
    pub fn income_at(&self, species: &Species, place: Place) -> u32 {
        self.ground(place).income_of(species)
    }

    /// How many turns must end before an ant of `species` can be bought again.
    #[inline]
    pub fn recharge_left(&self, species: SpeciesId) -> u32 {
        self.recharging.get(species.index()).copied().unwrap_or(0)
    }

    /// Whether the queen of `row` lives.
    #[inline]
    pub fn is_queen_alive(&self, row: usize) -> bool {
        row < self.rows() && self.counters.queens >> row & 1 == 1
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
        self.grid.find(place).map(|cell| &self.grid[cell]).filter(|ant| ant.is_alive())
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
        self.grid.get(place).is_some()
    }

    /// Whether `place` would take an ant of the usual [footing](crate::Footing).
    #[inline]
    pub fn is_free(&self, place: Place) -> bool {
        self.grid.get(place).is_some_and(|cell| cell.is_free())
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        self.map().places()
    }

    /// The places that are [free](Self::is_free), in reading order.
    pub fn free_places(&self) -> impl Iterator<Item = Place> + Clone {
        self.places().filter(|&place| self.is_free(place))
    }

    /// The free places that touch `place`, by a side or a corner.
    pub(crate) fn free_places_beside(&self, place: Place) -> impl Iterator<Item = Place> {
        self.grid.square(place, 1).filter(move |&other| other != place && self.is_free(other))
    }

    /// Whether an ant in `place` would stop a bee that aims there.
    #[inline]
    pub fn is_blocked(&self, place: Place) -> bool {
        self.ant_at(place).is_some_and(|ant| self.level[ant.species].blocks())
    }

    /// Whether a bee could come to rest in `place`: no rock, hive or blocking ant is there, and it
    /// could fly on from it.
    #[inline]
    pub fn admits_bees(&self, place: Place) -> bool {
        self.map().is_open(place)
            && place != self.hive()
            && !self.is_blocked(place)
            && self.barred_for(place) == 0
    }

    /// The ending that the rules give this position, were a turn to finish on it.
    #[inline]
    pub(super) fn verdict(&self) -> Option<Outcome> {
        let counters = &self.counters;
        let needed = self.level.queens_needed();
        // Counting bits is slow on a processor that is not known to have an instruction for it.
        if counters.queens == 0 || (needed > 1 && self.queens_alive() < needed) {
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
        Body::new(self.next_id(), species, place)
    }

    #[inline]
    pub(super) fn next_id(&mut self) -> InsectId {
        let id = InsectId(self.counters.next_id);
        self.counters.next_id = id.0.wrapping_add(1);
        id
    }

    #[inline]
    pub(super) fn add_ant(&mut self, ant: Body, species: &Species) {
        self.grid.add_ant(ant);
        self.census[ant.species.index()] += 1;
        self.counters.ants += 1;
        self.counters.cues = self.counters.cues | species.cues();
        self.counters.income += u64::from(self.income_at(species, ant.place));
    }

    #[inline]
    pub(super) fn remove_ant(&mut self, cell: usize, species: &Species) {
        self.grid.remove_ant(cell);
        self.census[species.id().index()] -= 1;
        self.counters.ants -= 1;
        self.counters.income -= u64::from(self.income_at(species, self.grid[cell].place));
    }

    #[inline]
    pub(super) fn add_bee(&mut self, bee: Body) {
        *self.bee_count_mut(bee.place) += 1;
        self.bees.push(bee);
    }

    #[inline]
    pub(super) fn bee_count_mut(&mut self, place: Place) -> &mut u32 {
        &mut self.grid.at_mut(place).bees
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
        self.recharging.clone_from(&source.recharging);
        self.counters = source.counters;
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let rest = |Self { counters: c, .. }: &Self| {
            let twists = (c.is_power_used, c.is_goal_missed, c.wind);
            (c.turn, c.food, c.bees_in_hive, c.next_id, c.queens, c.hive, c.outcome, twists)
        };
        self.level == other.level
            && rest(self) == rest(other)
            && self.recharging == other.recharging
            && self.bars().eq(other.bars())
            && self.ants().eq(other.ants())
            && self.bees().eq(other.bees())
    }
}

impl Eq for Board {}
