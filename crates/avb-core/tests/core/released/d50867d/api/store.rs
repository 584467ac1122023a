//! The store.

use std::time::Duration;

use avb_core::campaign::{Expedition, ExpeditionError, PackError};
use avb_core::store::{
    Cause, Entry, MemoryStorage, SavedGame, Settings, Slot, Storage, Store, StoreError,
};
use avb_core::{Loading, Roster, SaveSummary};

use super::yields;

#[test]
fn signatures_and_traits() {
    signatures! {
        Slot::is_saved => fn(&Slot) -> bool;
        Cause::Pack => fn(PackError) -> Cause;
        Cause::Expedition => fn(ExpeditionError) -> Cause;
        SavedGame::summary => fn(&SavedGame) -> &SaveSummary;
        SavedGame::slot => fn(&SavedGame) -> &Slot;
        SavedGame::modified => fn(&SavedGame) -> Option<Duration>;
        Store::autosave_expedition
            => fn(&mut Store, &mut Slot, &Expedition) -> Result<(), StoreError>;
        Store::begin_loading
            => fn(&mut Store, &SavedGame, &Roster) -> Result<(Slot, Loading), StoreError>;
        Store::new => fn(MemoryStorage) -> Store;
    }
    fields! {
        Settings { music: u32, ascii: bool }
        Entry { name: String, modified: Option<Duration> }
    }
    implement! {
        [From<PackError> + From<ExpeditionError>] Cause;
        [Clone + Eq] SavedGame, Entry;
        [Clone + Default + Storage] MemoryStorage;
    }
    let _ = |store: &mut Store, roster: &Roster| {
        yields::<(Slot, Expedition)>(Store::unfinished_expeditions(store, roster))
    };
    let _ = |store: &mut Store, roster: &Roster| {
        yields::<(Slot, Expedition)>(Store::finished_expeditions(store, roster))
    };
    let _ = |store: &mut Store, roster: &Roster| {
        yields::<SavedGame>(Store::list_unfinished(store, roster))
    };
    let _ = |store: &mut Store, roster: &Roster| {
        yields::<SavedGame>(Store::list_finished(store, roster))
    };
}
