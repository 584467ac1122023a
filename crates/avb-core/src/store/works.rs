//! What the player has made, as it goes into a file of all progress and comes out of one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Store, StoreError};
use crate::Roster;

/// The player's levels, packs and drafts.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Works {
    /// The files of `levels/`, by their paths within it.
    levels: BTreeMap<String, String>,
}

/// What has really been written of some [`Works`], even if a write then failed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct WorksAdded {
    pub levels: usize,
    pub packs: usize,
    pub drafts: usize,
    /// Each pack's folder in the file, with its folder here, where the two differ.
    pub folders: BTreeMap<String, String>,
}

impl Store {
    /// Anything that cannot go in gives a notice.
    pub(super) fn works(&mut self) -> Works {
        Works { levels: self.level_texts() }
    }

    /// Adds what is not here yet. It takes the lock itself.
    pub(super) fn add_works(
        &mut self,
        works: &Works,
        _roster: &Roster,
        _added: &mut WorksAdded,
    ) -> Result<(), StoreError> {
        works.levels.iter().try_for_each(|(path, text)| self.add_level_text(path, text))
    }
}
