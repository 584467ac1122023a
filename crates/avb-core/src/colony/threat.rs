//! Where the bees may strike next.

use crate::insect::Target;
use crate::{Board, Place};

/// For each place and each queen, the exact chance that at least one bee aims at it next turn, if
/// all the bees now on the board get to fly.
#[derive(Clone, Debug, PartialEq)]
pub struct Threat {
    size: usize,
    /// The chance that every bee misses: a row for the queens, then the board's rows.
    safe: Vec<f64>,
}

impl Threat {
    /// The chance, from 0 to 1, that a bee aims at `place`.
    pub fn place(&self, place: Place) -> f64 {
        if place.row().max(place.col()) < self.size { self.at(Target::Place(place)) } else { 0.0 }
    }

    /// The chance, from 0 to 1, that a bee aims at the queen of `row`, alive or dead.
    pub fn queen(&self, row: usize) -> f64 {
        if row < self.size { self.at(Target::Queen(row)) } else { 0.0 }
    }

    fn at(&self, target: Target) -> f64 {
        1.0 - self.safe[self.slot(target)]
    }

    fn slot(&self, target: Target) -> usize {
        match target {
            Target::Queen(row) => row,
            Target::Place(place) => (place.row() + 1) * self.size + place.col(),
        }
    }
}

impl Board {
    /// Where the bees may strike next turn.
    pub fn threat(&self) -> Threat {
        let size = self.size();
        let mut threat = Threat { size, safe: vec![1.0; (size + 1) * size] };
        for bee in self.bees() {
            let aim = self.level[bee.species].bee().aim(bee, self);
            let targets = aim.targets(bee.place, size);
            let miss = 1.0 - 1.0 / f64::from(targets.count());
            for target in targets.iter() {
                let slot = threat.slot(target);
                threat.safe[slot] *= miss;
            }
        }
        threat
    }
}
