//! Which insects the player has met.

use std::collections::BTreeSet;

use super::{Pack, Records};
use crate::{Board, Species};

impl Records {
    /// Takes note of the insects of a game that has ended: its cards, and its bees but for those
    /// whose waves never came.
    pub(crate) fn meet(&mut self, board: &Board) {
        let level = board.level();
        let has_come = |bee: &&Species| {
            let waves = level.waves().unwrap_or_default().iter();
            let mut own = waves.filter(|wave| wave.bees().iter().any(|it| it.0 == bee.id()));
            own.next().is_none_or(|first| first.turn() < board.turn())
        };
        self.met.extend(level.species().iter().filter(has_come).map(|it| it.key().to_owned()));
    }

    /// The keys of the species that have been [met](Self::meet), or are in a level that has been won.
    pub(crate) fn insects_met(&self) -> BTreeSet<String> {
        let mut met = self.met.clone();
        for pack in Pack::built_in() {
            let (progress, levels) = (self.progress(&pack), pack.levels().iter().enumerate());
            for (_, level) in levels.filter(|&(index, _)| progress.is_cleared(index)) {
                met.extend(level.level().species().iter().map(|it| it.key().to_owned()));
            }
        }
        met
    }
}
