//! The bees as a fluid: how much of it reaches each place, and how much harm it does from there.

use std::ops::{Add, Mul};

use super::{Outlook, Weights};
use crate::insect::Target;
use crate::level::MAX_SIZE;
use crate::{Board, Place, Species};

/// An expected number of bees, with their armor and damage summed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Swarm {
    pub count: f32,
    pub armor: f32,
    pub damage: f32,
}

impl Swarm {
    pub fn one(armor: u32, damage: u32) -> Self {
        Self { count: 1.0, armor: armor as f32, damage: damage as f32 }
    }
}

impl Add for Swarm {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (count, armor) = (self.count + other.count, self.armor + other.armor);
        Self { count, armor, damage: self.damage + other.damage }
    }
}

impl Mul<f32> for Swarm {
    type Output = Self;

    fn mul(self, share: f32) -> Self {
        Self { count: self.count * share, armor: self.armor * share, damage: self.damage * share }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    /// The bees that aim here next turn.
    now: Swarm,
    /// How many will come soon, those included.
    soon: f32,
    /// One of them, on average.
    typical: Swarm,
    /// The share of later waves that will come.
    traffic: f32,
    /// The share of one more bee that would get past.
    porosity: f32,
    /// The harm of each point of armor that gets past.
    danger: f32,
    /// The bees above and to the left of here, this place included.
    corner_sum: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    size: usize,
    cells: Vec<Cell>,
    free: Vec<Place>,
    /// The bees that aim at each queen next turn.
    at_queens: [f32; MAX_SIZE],
}

impl Field {
    pub fn free_places(&self) -> impl Iterator<Item = Place> {
        self.free.iter().copied()
    }

    pub fn occupy(&mut self, place: Place) {
        self.free.retain(|&free| free != place);
    }

    /// Takes in what placing ants does not change.
    pub fn survey(&mut self, board: &Board, outlook: &Outlook, weights: &Weights) {
        let size = board.size();
        (self.size, self.at_queens) = (size, [0.0; MAX_SIZE]);
        self.cells.clear();
        self.cells.resize(size * size, Cell::default());
        self.free.clear();
        self.free.reserve(size * size);
        for bee in board.bees() {
            let species = &board.level()[bee.species()];
            let Some(targets) = board.ways(bee) else { continue };
            let share = Swarm::one(
                bee.armor().next_multiple_of(outlook.damage_unit),
                species.stats().damage(),
            ) * (1.0 / targets.count() as f32);
            for target in targets.iter() {
                match target {
                    Target::Place(place) => {
                        let cell = &mut self.cells[place.row() * size + place.col()];
                        cell.now = cell.now + share;
                    }
                    Target::Queen(row) => self.at_queens[row] += share.count,
                }
            }
        }
        let mut above = [0.0; MAX_SIZE];
        for row in 0..size {
            let mut left = 0.0;
            for (col, above) in above[..size].iter_mut().enumerate() {
                let place = Place::new(row, col);
                left += board.count_bees_at(place) as f32;
                *above += left;
                self.cells[row * size + col].corner_sum = *above;
                if board.is_free(place) {
                    self.free.push(place);
                }
            }
        }
        let mut leaving = at_exits(board, outlook.later_bees * weights.long_run_share);
        for col in (0..size - 1).rev() {
            let arriving = spread(&leaving, size);
            for row in 0..size {
                self.cells[row * size + col].traffic = arriving[row];
                leaving[row] = arriving[row] * weights.attrition;
            }
        }
    }

    /// Sends the bees from right to left through the ants, and then their danger back.
    pub fn flow(&mut self, board: &Board, outlook: &Outlook, weights: &Weights) {
        let size = self.size;
        // A trace of the usual bee everywhere gives each place a typical one.
        let trace = outlook.usual_bee * 1e-4;
        let mut leaving =
            at_exits(board, outlook.usual_bee * (outlook.next_wave * weights.next_wave));
        for col in (0..size - 1).rev() {
            let arriving = spread(&leaving, size);
            for row in 0..size {
                let (place, cell) = (Place::new(row, col), &mut self.cells[row * size + col]);
                let swarm = cell.now + arriving[row] + trace;
                (cell.soon, cell.typical) = (swarm.count, swarm * (1.0 / swarm.count));
                let mut passing = weights.distance;
                cell.porosity = match board.ant_at(place) {
                    Some(ant) => {
                        let species = &board.level()[ant.species()];
                        let duel = Duel::new(species, ant.armor(), cell.typical, weights);
                        let fresh = freshness(cell.soon * duel.visits, duel.endurance);
                        let stopped = (duel.visits * duel.answer / cell.typical.armor).min(1.0);
                        passing *= 1.0 - stopped * fresh;
                        weights.through_ant * (1.0 - stopped * fresh * fresh * fresh)
                    }
                    None if board.count_bees_at(place) > 0 => weights.through_bees,
                    None => weights.through_gap,
                };
                leaving[row] = swarm * passing;
            }
        }

        let queen = weights.queen * (1.0 + weights.last_queen / board.queens_alive() as f32);
        let (mut ahead, arriving) = ([0.0; MAX_SIZE], spread(&leaving, size));
        for (row, danger) in ahead[..size].iter_mut().enumerate() {
            // A queen who is doomed anyway is not worth much.
            let doom =
                weights.doom * (self.at_queens[row] + arriving[row].count * weights.doom_soon);
            let hope = if board.is_queen_alive(row) { 1.0 / (1.0 + doom) } else { 0.0 };
            *danger = queen * (hope + weights.dead_queen);
        }
        for col in 0..size - 1 {
            let mut above = 0.0;
            for row in 0..size {
                let below = if row + 1 < size { ahead[row + 1] } else { 0.0 };
                let cell = &mut self.cells[row * size + col];
                cell.danger = (above + ahead[row] + below) * fork_share(row, size);
                above = std::mem::replace(&mut ahead[row], cell.danger * cell.porosity);
            }
        }
    }

    /// The worth, in food, of what `ant` would do to the bees from `place`.
    #[inline]
    pub fn defence(
        &self,
        place: Place,
        ant: &Species,
        outlook: &Outlook,
        weights: &Weights,
    ) -> f32 {
        let cell = self.cell(place);
        if cell.soon == 0.0 {
            return 0.0;
        }
        let duel = Duel::new(ant, ant.stats().armor(), cell.typical, weights);
        let stings = |bees: f32| bees * duel.visits * freshness(bees * duel.visits, duel.endurance);
        let (now, soon) = (stings(cell.now.count), stings(cell.soon));
        let later = stings(cell.soon + cell.traffic) - soon;
        let (mut answer_now, mut answer) = (duel.answer, duel.answer);
        if ant.reach() > 0 {
            let bystanders = (self.bees_around(place, ant.reach()) - 1.0).max(0.0);
            answer_now += duel.strike * bystanders * weights.crowd;
            answer += duel.strike * outlook.next_wave * weights.crowd_later;
        }
        let urgent = now * answer_now * (1.0 + weights.at_once) + (soon - now) * answer;
        let (urgent, later) = match ant.blocks() {
            true => (urgent, later),
            false => (urgent * weights.trap_now, later * weights.trap_later),
        };
        let armor = urgent * (cell.danger + weights.any_bee)
            + later * answer * (weights.long_run + weights.long_run_danger * cell.danger);
        armor * outlook.food_per_armor
    }

    /// How likely a harvester in `place` is to last, from 0 to 1.
    #[inline]
    pub fn safety(&self, place: Place, weights: &Weights) -> f32 {
        let cell = self.cell(place);
        let risk = weights.risk_now * cell.now.count + weights.risk_soon * cell.soon;
        1.0 / (1.0 + risk + weights.risk_later * cell.traffic * 0.1)
    }

    #[inline]
    fn cell(&self, place: Place) -> &Cell {
        &self.cells[place.row() * self.size + place.col()]
    }

    fn bees_around(&self, place: Place, reach: usize) -> f32 {
        let span = |at: usize| (at.checked_sub(reach + 1), Some((at + reach).min(self.size - 1)));
        let ((top, bottom), (left, right)) = (span(place.row()), span(place.col()));
        let sum = |row: Option<usize>, col| {
            row.zip(col).map_or(0.0, |(row, col)| self.cell(Place::new(row, col)).corner_sum)
        };
        sum(bottom, right) - sum(top, right) - sum(bottom, left) + sum(top, left)
    }
}

/// One ant against a stream of like bees.
struct Duel {
    /// How many of them it outlasts.
    endurance: f32,
    /// How often each comes.
    visits: f32,
    /// The armor that it takes off one.
    strike: f32,
    /// That, and the worth of holding the bee up.
    answer: f32,
}

impl Duel {
    #[inline]
    fn new(ant: &Species, armor: u32, bee: Swarm, weights: &Weights) -> Self {
        let strike = (ant.stats().damage() as f32).min(bee.armor);
        let blocks = f32::from(ant.blocks());
        Self {
            endurance: stings_endured(ant, armor, bee.damage),
            visits: 1.0 + blocks * weights.return_visit * (1.0 - strike / bee.armor),
            strike,
            answer: strike + blocks * weights.delay,
        }
    }
}

#[inline]
pub(super) fn stings_endured(ant: &Species, armor: u32, damage: f32) -> f32 {
    const ENDLESS: f32 = 1e4;
    if ant.blocks() { (armor as f32 / damage).clamp(1.0, ENDLESS) } else { ENDLESS }
}

/// The share of `stings`, a random number with that mean, that lands on an ant still alive.
#[inline]
fn freshness(stings: f32, endurance: f32) -> f32 {
    endurance / (stings * stings + endurance * endurance).sqrt()
}

/// The chance that a bee in `row` takes any one of its ways.
#[inline]
fn fork_share(row: usize, size: usize) -> f32 {
    if row == 0 || row == size - 1 { 1.0 / 2.0 } else { 1.0 / 3.0 }
}

fn at_exits<T: Copy + Default + Mul<f32, Output = T>>(board: &Board, total: T) -> [T; MAX_SIZE] {
    let (mut column, share) = ([T::default(); MAX_SIZE], 1.0 / board.exits().count() as f32);
    board.exits().for_each(|exit| column[exit.row()] = total * share);
    column
}

/// What one column's bees become in the next.
#[inline]
fn spread<T>(column: &[T; MAX_SIZE], size: usize) -> [T; MAX_SIZE]
where
    T: Copy + Default + Add<Output = T> + Mul<f32, Output = T>,
{
    let mut next = [T::default(); MAX_SIZE];
    let (mut above, mut own) = (T::default(), column[0] * fork_share(0, size));
    for row in 0..size {
        let below =
            if row + 1 < size { column[row + 1] * fork_share(row + 1, size) } else { T::default() };
        next[row] = above + own + below;
        (above, own) = (own, below);
    }
    next
}
