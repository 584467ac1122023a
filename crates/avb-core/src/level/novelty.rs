//! The one question that still tells the first release's levels from the rest. It decides the shapes of
//! their JSON and their observations, and never how they are played.

use super::Twists;
use crate::insect::{Numbers, RESERVED_KEYS};
use crate::{Footing, Level, Species};

/// What a level has that the first release's could not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Novelty {
    None,
    /// A program's own species, which may have notes and aims that the JSON must tell.
    OwnSpecies,
    /// A later key, species or number.
    Later,
}

impl Novelty {
    pub(super) fn of(species: &Species) -> Self {
        let (own, is_own) = (species.own_numbers(), species.is_own);
        let is_later = !(is_own || RESERVED_KEYS.contains(&species.key()))
            || own != Numbers { stats: own.stats, ..species.numbers() }
            || species.recharge() > 0
            || species.stride() > 0
            || species.footing() != Footing::Land
            || !species.offspring().is_empty();
        match (is_later, is_own) {
            (true, _) => Self::Later,
            (false, true) => Self::OwnSpecies,
            (false, false) => Self::None,
        }
    }
}

impl Level {
    pub(crate) fn novelty(&self) -> Novelty {
        let rules = self.rules();
        let has_later_keys = (rules.food == 0
            || rules.queens_needed > 1
            || rules.dismiss
            || !rules.start.is_empty())
            || (self.has_map() || self.waves().is_some())
            || (rules.twists != Twists::default() || self.scenery().is_some());
        if has_later_keys { Novelty::Later } else { rules.cast.novelty }
    }
}
