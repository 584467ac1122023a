//! All progress as one text, to move between a browser and a desktop.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{RECORDS, SETTINGS, damaged, parse};
use super::games::{FOLDERS, Merged, Pruned, can_be_filed};
use super::works::Works;
use super::{Cause, Filed, Settings, Store, StoreError};
use crate::campaign::{Daily, Expedition, ExpeditionError, Records};
use crate::order::gather;
use crate::text::without_bom;
use crate::{Loading, Roster, SaveError, Session};

const FORMAT: &str = "ants-versus-bees-progress";
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Header {
    format: Option<serde_json::Value>,
    #[serde(default)]
    version: u64,
}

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
    #[serde(skip_serializing_if = "Pruned::is_empty")]
    pruned: Pruned,
}

/// What an import has really added, whether or not it came to its end.
#[derive(Debug, Default)]
#[allow(missing_docs, reason = "each is a count of what it names")]
pub struct Account {
    pub games: usize,
    pub runs: usize,
    /// Games and runs that have taken the place of an earlier stage.
    pub brought_up_to_date: usize,
    /// How many of the new games and runs stand beside a copy that went another way.
    pub branches: usize,
    pub levels: usize,
    pub packs: usize,
    pub drafts: usize,
    /// Games and runs that could not be read.
    pub left_out: usize,
    /// Whether any record was bettered.
    pub records: bool,
    /// Whether the settings were taken.
    pub settings: bool,
    /// The write that stopped it. To import the same file again adds the rest.
    pub failure: Option<StoreError>,
    /// Each pack's folder in the file, with its folder here, where the two differ.
    pub(super) moved_packs: BTreeMap<String, String>,
}

impl Account {
    #[cfg(feature = "store")]
    fn has_added(&self) -> bool {
        let things =
            [self.games, self.runs, self.brought_up_to_date, self.levels, self.packs, self.drafts];
        self.records || things.iter().any(|&count| count > 0)
    }

    fn count(&mut self, merged: Merged, is_run: bool) {
        self.branches += usize::from(merged == Merged::Branched);
        match merged {
            Merged::New | Merged::Branched if is_run => self.runs += 1,
            Merged::New | Merged::Branched => self.games += 1,
            Merged::Later => self.brought_up_to_date += 1,
            Merged::Known => {}
        }
    }
}

#[doc(hidden)]
impl Store {
    /// The settings, the records, the player's own works, and every saved game and expedition.
    /// Whatever cannot be read gives a notice.
    pub fn export(&mut self) -> String {
        let read =
            |name: &str| Some((name.into(), self.storage.read(name, Session::MAX_BYTES).ok()?));
        let bundle = Bundle {
            format: FORMAT.into(),
            version: VERSION,
            documents: gather([SETTINGS, RECORDS].into_iter().filter_map(read)),
            works: self.works(),
            saves: self.game_texts(),
            pruned: self.pruned(),
        };
        serde_json::to_string_pretty(&bundle).expect("it is all text") + "\n"
    }

    /// Adds what [`export`](Self::export) gave. Nothing here is lost: the better of two records stays,
    /// the later stage of a game, and settings that the player has changed. A game that cannot be read
    /// is left out, with a notice.
    ///
    /// # Errors
    /// It is not whole, and nothing has changed.
    pub fn import(&mut self, text: &str, roster: &Roster) -> Result<Account, Cause> {
        check_header(text)?;
        let bundle: Bundle = serde_json::from_str(without_bom(text)).map_err(damaged)?;
        let document = |name| bundle.documents.get(name).map(String::as_str);
        let records = document(RECORDS).map(parse).transpose()?.unwrap_or_default();
        let settings = document(SETTINGS).map(parse).transpose()?;

        let mut account = Account::default();
        self.settle_once(roster);
        let added = self.change(|store| {
            store.add_works(&bundle.works, &mut account)?;
            store.add_documents(records, settings, &mut account)?;
            store.remember(bundle.pruned)?;
            store.add_games(&bundle.saves, roster, &mut account)?;
            store.merge_copies()
        });
        Ok(Account { failure: added.err(), ..account })
    }

    /// Whether there is any game, run, record, level or draft to lose.
    pub(crate) fn has_progress(&mut self) -> bool {
        let has_games = FOLDERS.iter().any(|folder| !self.storage.list(folder).is_empty());
        has_games || self.records() != Records::default() || !self.works().is_empty()
    }

    /// Adds one save or run. Returns the stage of it that the store now has, unless it has ended and
    /// been pruned.
    pub(crate) fn adopt(
        &mut self,
        text: &str,
        roster: &Roster,
        today: Daily,
    ) -> Result<(Account, Option<Filed>), Cause> {
        let (is_run, mut account, mut holder) = (check(text, roster)?, Account::default(), None);
        let added = self.change(|store| {
            let (merged, name) = store.add_game(text, &mut store.inventory(), false, |_| {})?;
            account.count(merged, is_run);
            holder = name.and_then(|name| store.filed_as(&name, roster));
            store.settle(roster, Some(today));
            Ok(())
        });
        added.map_err(StoreError::into_cause)?;
        Ok((account, holder))
    }

    /// Adds one level file, which was called `file`.
    pub(crate) fn adopt_level(&mut self, file: &str, text: &str) -> Account {
        let mut account = Account::default();
        let failure = self.add_works(&Works::of_level(file, text), &mut account).err();
        Account { failure, ..account }
    }

    fn add_documents(
        &mut self,
        mut records: Records,
        settings: Option<Settings>,
        account: &mut Account,
    ) -> Result<(), StoreError> {
        records.move_packs(&account.moved_packs);
        let before = self.records();
        self.update_records(|own| own.merge(records))?;
        account.records = self.records() != before;
        if let Some(settings) = settings.filter(|_| !self.has_settings()) {
            self.update_settings(|own| *own = settings)?;
            account.settings = true;
        }
        Ok(())
    }

    /// The latest first, so that those are here if the storage fills up.
    fn add_games(
        &mut self,
        saves: &[String],
        roster: &Roster,
        account: &mut Account,
    ) -> Result<(), StoreError> {
        let (mut inventory, moved_packs) = (self.inventory(), account.moved_packs.clone());
        let move_pack = |pack: &mut Option<String>| {
            *pack = pack.take().map(|folder| moved_packs.get(&folder).cloned().unwrap_or(folder));
        };
        for text in saves.iter().rev() {
            match check(text, roster) {
                Ok(is_run) => {
                    account.count(self.add_game(text, &mut inventory, true, move_pack)?.0, is_run)
                }
                Err(error) => {
                    account.left_out += 1;
                    self.tell(format!("a game was left out: {error}"));
                }
            }
        }
        Ok(())
    }
}

/// Whether the progress file `old` holds anything that `new` lacks.
#[cfg(feature = "store")]
pub(super) fn holds_more(old: &str, new: &str, roster: &Roster) -> Result<bool, Cause> {
    let mut trial = Store::new(super::MemoryStorage::default());
    trial.import(new, roster)?;
    trial.import(old, roster).map(|account| account.has_added() || account.left_out > 0)
}

/// Whether `text` is a file of progress at all, in a format that this release knows.
fn check_header(text: &str) -> Result<(), Cause> {
    let header = serde_json::from_str::<Header>(without_bom(text));
    let header =
        header.map_err(|it| if it.is_eof() { SaveError::CutShort.into() } else { damaged(it) })?;
    match header.format {
        Some(format) if format == FORMAT && header.version > VERSION => {
            Err(Cause::Newer(header.version))
        }
        Some(format) if format == FORMAT => Ok(()),
        _ => Err(SaveError::NotASave.into()),
    }
}

/// Checks a save or a run, and says whether it is a run.
fn check(text: &str, roster: &Roster) -> Result<bool, Cause> {
    let is_run = match Loading::new(text, roster) {
        Err(SaveError::NotASave) => match Expedition::from_json(text, roster) {
            Err(ExpeditionError::NotAnExpedition) => return Err(SaveError::NotASave.into()),
            run => run.map(|_| true)?,
        },
        game => game.map(|_| false)?,
    };
    let unfiled = || Cause::Damaged("it lacks something that every save has".into());
    can_be_filed(text).then_some(is_run).ok_or_else(unfiled)
}
