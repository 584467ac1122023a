//! Where the bees may strike next.

mod tangle;
mod trials;

use super::board::Activity;
use crate::limits::MAX_SIZE;
use crate::{Board, Event, Place, Side, Target};
use tangle::Tangle;

/// For each place and each queen, the chance that at least one bee comes at it next turn, if no bee
/// is touched before its go. A bee comes at a place when it flies or moves itself into it, aims a
/// sting at it, or damages the ant there.
///
/// Most bees choose on their own, and their chances follow from their [aims](crate::Aim). Where one
/// bee's go may change another's, as by killing the ant in a wasp's way, every way that those few
/// can go is played out. Both are exact.
///
/// If there are more than 400 such ways, or a bee [heeds anything](crate::Heeds), 400 trial turns are
/// played, and a chance that they show to be wrong is replaced by their count. It is then true to
/// about 0.1. Among more than 300 bees, or when a hook asks, it goes by the aims alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Threat {
    rows: usize,
    cols: usize,
    /// The chance that every bee misses: a row for the queens, then the board's rows.
    safe: [f64; SLOTS],
}

const SLOTS: usize = (MAX_SIZE + 1) * MAX_SIZE;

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

    /// By the aims alone of the bees whose places in line are `counted`.
    fn of_aims(board: &Board, counted: impl Fn(usize) -> bool) -> Self {
        let mut threat = Self::none(board);
        for (_, bee) in board.bees.iter().enumerate().filter(|it| it.1.is_alive() && counted(it.0))
        {
            let Some(ways) = board.ways(bee) else { continue };
            let miss = 1.0 - 1.0 / f64::from(ways.count());
            for first in ways.iter() {
                match ways.is_dash() {
                    true => {
                        board.course(bee, ways, first).for_each(|it| threat.safe[slot(it)] *= miss)
                    }
                    false => threat.safe[slot(first)] *= miss,
                }
            }
        }
        threat
    }

    /// The share of `turns`, each the events of one ended turn, in which a bee came at each target.
    pub(crate) fn counted(board: &Board, turns: impl Iterator<Item = Vec<Event>>) -> Self {
        let (mut hits, mut count, mut slots) = ([0_u32; SLOTS], 0, Vec::new());
        for events in turns {
            slots_come_at(board, &events, &mut slots);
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
        let differences =
            self.safe.iter().zip(&other.safe).map(|(ours, theirs)| (ours - theirs).abs());
        differences.fold(0.0, f64::max)
    }
}

fn slot(target: Target) -> usize {
    match target {
        Target::Queen(row) => row,
        Target::Place(place) => (place.row() + 1) * MAX_SIZE + place.col(),
    }
}

/// Lists in `slots`, once each, the targets that bees came at in `events`.
fn slots_come_at(board: &Board, events: &[Event], slots: &mut Vec<usize>) {
    slots.clear();
    for &event in events {
        match event {
            Event::Moved { bee: at, .. }
            | Event::Stung { ant: at, .. }
            | Event::Guarded { ant: at, .. } => {
                slots.push(slot(Target::Place(at.place)));
            }
            Event::Pushed { by, bee, .. } if board.level[by.species].side() == Side::Bee => {
                slots.push(slot(Target::Place(bee.place)));
            }
            Event::ReachedQueen { row, .. } => slots.push(slot(Target::Queen(row))),
            Event::Stormed { .. } => slots.extend((0..board.rows()).map(Target::Queen).map(slot)),
            _ => {}
        }
    }
    slots.sort_unstable();
    slots.dedup();
}

impl Board {
    /// Where the bees may strike next turn. If it needs trials it can take a millisecond, so keep it
    /// for as long as the board stays the same.
    pub fn threat(&self) -> Threat {
        let can_end = self.counters.activity == Activity::Waiting && self.outcome().is_none();
        if !can_end || self.bees.len() > Threat::MOST_BEES_TRIED {
            return Threat::of_aims(self, |_| true);
        }
        match Tangle::of(self) {
            Tangle::None => Threat::of_aims(self, |_| true),
            Tangle::Among(bees) => {
                trials::every_way(self, &bees).unwrap_or_else(|| trials::sampled(self))
            }
            Tangle::Unknown => trials::sampled(self),
        }
    }
}
