//! Saves and all progress as single texts, to move between a browser and a desktop.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{RECORDS, SETTINGS, damaged, parse};
use super::order::{FINISHED, FOLDERS, UNFINISHED};
use super::works::{Works, WorksAdded};
use super::{Cause, SavedGame, Settings, Slot, Store, StoreError, autosave, expeditions};
use crate::campaign::{Expedition, Records};
use crate::text::without_bom;
use crate::{Loading, Roster, SaveError, SaveSummary, Session};

const FORMAT: &str = "ants-versus-bees-progress";
const VERSION: u64 = 1;

/// Each text is just as it is stored.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Bundle {
    format: String,
    version: u64,
    documents: BTreeMap<String, String>,
    #[serde(flatten)]
    works: Works,
    /// Games and expeditions, the oldest first.
    saves: Vec<String>,
}

#[doc(hidden)]
impl Store {
    /// The settings, the records, the player's own levels, and every saved game and expedition.
    pub fn export(&mut self) -> String {
        let works = self.works();
        let read = |name: &str| self.storage.read(name, Session::MAX_BYTES).ok();
        let named = |name: &str| Some((name.to_owned(), read(name)?));
        let saves = self.latest_first(FOLDERS).into_iter();
        let bundle = Bundle {
            format: FORMAT.into(),
            version: VERSION,
            documents: [SETTINGS, RECORDS].into_iter().filter_map(named).collect(),
            works,
            saves: saves.rev().filter_map(|save| read(&save.name)).collect(),
        };
        serde_json::to_string_pretty(&bundle).expect("it is all text") + "\n"
    }

    /// Adds what [`export`](Self::export) gave, and says how many games were new. Nothing here is
    /// lost: the better of two records stays, and so do settings that the player has changed. A
    /// game that cannot be read is left out, with a notice.
    ///
    /// # Errors
    /// It is not whole, and nothing has changed. Or a write failed, and it may be tried again.
    pub fn import(&mut self, text: &str, roster: &Roster) -> Result<usize, Cause> {
        let bundle: Bundle = serde_json::from_str(without_bom(text)).map_err(damaged)?;
        if bundle.format != FORMAT {
            return Err(SaveError::NotASave.into());
        } else if bundle.version > VERSION {
            return Err(Cause::Newer(bundle.version));
        }
        let document = |name| bundle.documents.get(name).map(String::as_str);
        let records: Option<Records> = document(RECORDS).map(parse).transpose()?;
        let settings: Option<Settings> = document(SETTINGS).map(parse).transpose()?;

        let merged = self.update_records(|own| own.merge(records.unwrap_or_default()));
        merged.map_err(StoreError::into_cause)?;
        if let Some(settings) = settings.filter(|_| !self.storage.exists(SETTINGS)) {
            self.update_settings(|own| *own = settings).map_err(StoreError::into_cause)?;
        }
        self.add_works(&bundle.works, roster, &mut WorksAdded::default())
            .map_err(StoreError::into_cause)?;
        let mut added = 0;
        for save in &bundle.saves {
            match place_of_any(save, roster) {
                Ok((folder, _)) if self.holder_of(save, folder).is_some() => {}
                Ok(place) => added += self.keep(save, place).map(|_| 1)?,
                Err(error) => self.tell(format!("a game was left out: {error}")),
            }
        }
        Ok(added)
    }

    /// Puts a save among the saved games, unless it is there already.
    ///
    /// # Errors
    /// It is not a save, or could not be written.
    #[doc(hidden)]
    pub fn adopt(&mut self, text: &str, roster: &Roster) -> Result<SavedGame, Cause> {
        Loading::new(text, roster)?;
        let summary = SaveSummary::from_json(text, roster)?;
        let place = place_of(&summary);
        let name = self.holder_of(text, place.0).map_or_else(|| self.keep(text, place), Ok)?;
        Ok(self.saved_game(name, text, summary))
    }

    /// The last part of a saved game's name, and its text.
    ///
    /// # Errors
    /// It can no longer be read.
    #[doc(hidden)]
    pub fn file_of(&self, game: &SavedGame) -> Result<(String, String), StoreError> {
        let name = game.name();
        let text = self.storage.read(name, Session::MAX_BYTES);
        let text = text.map_err(|cause| self.error(name, cause))?;
        Ok((name.rsplit('/').next().unwrap_or(name).to_owned(), text))
    }

    fn holder_of(&self, text: &str, folder: &str) -> Option<String> {
        let mut names = self.storage.list(folder).into_iter().map(|save| save.name);
        names.find(|name| self.storage.read(name, text.len()).is_ok_and(|own| own == text))
    }

    fn keep(&mut self, text: &str, (folder, stem): (&str, String)) -> Result<String, Cause> {
        let mut name = String::new();
        let kept = self.change(|store| {
            name = store.save_in(folder, &mut Slot::default(), &stem, text)?;
            Ok(())
        });
        kept.map(|()| name).map_err(StoreError::into_cause)
    }
}

/// The folder of a game's file, and what its name begins with.
fn place_of(game: &SaveSummary) -> (&'static str, String) {
    (
        if game.outcome().is_some() { FINISHED } else { UNFINISHED },
        autosave::stem(game.level(), game.seed()),
    )
}

fn place_of_any(text: &str, roster: &Roster) -> Result<(&'static str, String), Cause> {
    match SaveSummary::from_json(text, roster) {
        Err(SaveError::NotASave) => {
            Ok(expeditions::place_of(&Expedition::from_json(text, roster)?))
        }
        game => Ok(place_of(&game?)),
    }
}
