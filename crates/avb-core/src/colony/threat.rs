//! Where the bees may strike next.

use super::board::Phase;
use crate::level::MAX_SIZE;
use crate::{Board, Command, Event, Place, Target};

const TRIALS: u32 = 400;
/// The trials overrule the aims where they differ by more than this many standard errors.
const STANDARD_ERRORS: f64 = 4.0;

/// For each place and each queen, the chance that at least one bee comes at it next turn, if no ant
/// touches a bee before that bee's go. A bee comes at a place when it flies into it, or damages
/// the ant there.
///
/// The chances are worked out from each bee's [`Aim`](crate::Aim), and with the seven species of
/// the first release they are exact. Another species may sting from a hook, take a sting for a
/// neighbour, or aim by what earlier bees have done. So on a level that has one, 400 trial turns are
/// played too, and a chance that they show to be wrong is replaced by their count. It is then true
/// to about 0.1. There are no trials among more than 300 bees, or when a hook asks.
#[derive(Clone, Debug, PartialEq)]
pub struct Threat {
    rows: usize,
    cols: usize,
    /// The chance that every bee misses: a row for the queens, then the board's rows.
    safe: [f64; (MAX_SIZE + 1) * MAX_SIZE],
}

impl Threat {
    pub(crate) const MOST_BEES_TRIED: usize = 300;

    /// The chance, from 0 to 1, that a bee comes at `place`.
    pub fn place(&self, place: Place) -> f64 {
        let on_board = place.row() < self.rows && place.col() < self.cols;
        if on_board { 1.0 - self.safe[slot(Target::Place(place))] } else { 0.0 }
    }

    /// The chance, from 0 to 1, that a bee comes at the queen of `row`, alive or dead.
    pub fn queen(&self, row: usize) -> f64 {
        if row < self.rows { 1.0 - self.safe[slot(Target::Queen(row))] } else { 0.0 }
    }

    fn none(board: &Board) -> Self {
        Self { rows: board.rows(), cols: board.cols(), safe: [1.0; _] }
    }

    /// The share of `turns`, each the events of one ended turn, in which a bee came at each target.
    pub(crate) fn counted(board: &Board, turns: impl Iterator<Item = Vec<Event>>) -> Self {
        let (mut hits, mut count) = ([0_u32; (MAX_SIZE + 1) * MAX_SIZE], 0);
        let mut slots = Vec::new();
        for events in turns {
            slots.clear();
            for event in events {
                match event {
                    Event::Moved { bee: at, .. } | Event::Stung { ant: at, .. } => {
                        slots.push(slot(Target::Place(at.place)))
                    }
                    Event::ReachedQueen { row, .. } => slots.push(slot(Target::Queen(row))),
                    Event::Stormed { .. } => {
                        slots.extend((0..board.rows()).map(Target::Queen).map(slot))
                    }
                    _ => {}
                }
            }
            slots.sort_unstable();
            slots.dedup();
            slots.iter().for_each(|&slot| hits[slot] += 1);
            count += 1;
        }
        Self {
            safe: hits.map(|hits| 1.0 - f64::from(hits) / f64::from(count)),
            ..Self::none(board)
        }
    }

    /// The largest difference between a chance of its own and the other's.
    pub(crate) fn distance(&self, other: &Self) -> f64 {
        self.safe
            .iter()
            .zip(&other.safe)
            .map(|(ours, theirs)| (ours - theirs).abs())
            .fold(0.0, f64::max)
    }

    fn correct(&mut self, tried: &Self) {
        let trials = f64::from(TRIALS);
        for (safe, &seen) in self.safe.iter_mut().zip(&tried.safe) {
            let noise = STANDARD_ERRORS * (*safe * (1.0 - *safe) / trials).sqrt();
            if (*safe - seen).abs() > noise {
                *safe = seen;
            }
        }
    }
}

fn slot(target: Target) -> usize {
    match target {
        Target::Queen(row) => row,
        Target::Place(place) => (place.row() + 1) * MAX_SIZE + place.col(),
    }
}

impl Board {
    /// Where the bees may strike next turn. With its trials it can take a millisecond, so keep it
    /// for as long as the board stays the same.
    pub fn threat(&self) -> Threat {
        let mut threat = Threat::none(self);
        for ways in self.bees().filter_map(|bee| self.ways(bee)) {
            let miss = 1.0 - 1.0 / f64::from(ways.count());
            for target in ways.iter().flat_map(|first| self.course(ways, first)) {
                threat.safe[slot(target)] *= miss;
            }
        }
        let can_end = self.counters.phase == Phase::Waiting && self.outcome().is_none();
        if can_end
            && !self.level.rules().cast.is_basic
            && (1..=Threat::MOST_BEES_TRIED).contains(&self.bees.len())
        {
            threat.correct(&self.rehearse());
        }
        threat
    }

    fn rehearse(&self) -> Threat {
        let mut colony = self.fork(0);
        colony.ledger.rehearsing = true;
        let turns = (0..TRIALS).map(|trial| {
            self.fork_into(&mut colony, trial.into());
            colony.apply(Command::End).unwrap_or_default()
        });
        Threat::counted(self, turns)
    }
}
