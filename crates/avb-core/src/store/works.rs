//! What the player has made, as it goes into a file of all progress and comes out of one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Account, DraftFile, Kept, Store, StoreError};
use crate::order::gather;

/// The player's levels, packs and drafts.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Works {
    /// The files of `levels/`, by their paths within it.
    levels: BTreeMap<String, String>,
    /// The files of `drafts/`.
    drafts: Vec<String>,
}

impl Works {
    pub fn is_empty(&self) -> bool {
        self.levels.is_empty() && self.drafts.is_empty()
    }

    pub fn of_level(file: &str, text: &str) -> Self {
        Self { levels: gather([(file.to_owned(), text.to_owned())]), ..Self::default() }
    }
}

impl Store {
    /// Anything that cannot go in gives a notice.
    pub(super) fn works(&mut self) -> Works {
        let drafts = self.drafts().iter().map(|draft| draft.file.to_json()).collect();
        Works { levels: self.level_texts(), drafts }
    }

    /// Adds what is not here yet. It takes the lock itself.
    pub(super) fn add_works(
        &mut self,
        works: &Works,
        added: &mut Account,
    ) -> Result<(), StoreError> {
        self.change(|store| store.add_level_texts(&works.levels, added))?;
        for text in &works.drafts {
            match DraftFile::parse(text) {
                Ok(draft) => match self.keep_draft(&draft)? {
                    Kept::Written(_) | Kept::Branched(_) => added.drafts += 1,
                    Kept::Already(_) => {}
                },
                Err(cause) => self.tell(format!("a draft was left out: {cause}")),
            }
        }
        Ok(())
    }
}
