//! The data folder and its files.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

use avb_core::campaign::{self, Daily, Records};
use avb_core::store::{self, Cause, Settings, Slot, Store, StoreError};
use avb_core::{Command, Level, LevelError, Roster, SaveError, Session};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[test]
#[allow(clippy::type_complexity, reason = "the signatures are spelled out")]
fn signatures_and_traits() {
    signatures! {
        Store::open => fn() -> Store;
        Store::at => fn(PathBuf) -> Store;
        Store::read_only => fn(Store) -> Store;
        Store::take_notices => fn(&mut Store) -> Vec<String>;
        Store::settings => fn(&mut Store) -> Settings;
        Store::records => fn(&mut Store) -> Records;
        Store::discard => fn(&mut Store, &Slot) -> Result<(), StoreError>;
        Store::autosave => fn(&mut Store, &mut Slot, &Session) -> Result<(), StoreError>;
        Store::daily_game => fn(&mut Store, Daily, &Roster) -> (Slot, Session);
        Store::campaign_game => fn(&mut Store, &Roster) -> Option<(usize, Slot, Session)>;
        Slot::path => fn(&Slot) -> Option<&Path>;
        StoreError::path => fn(&StoreError) -> &Path;
        StoreError::cause => fn(&StoreError) -> &Cause;
        store::read_level => fn(PathBuf, &Roster) -> Result<Level, StoreError>;
        store::read_save => fn(String, &Roster) -> Result<Session, StoreError>;
        store::write_save => fn(&'static str, &Session) -> Result<(), StoreError>;
        Cause::Io => fn(io::Error) -> Cause;
        Cause::TooLarge => fn(usize) -> Cause;
        Cause::NotUtf8 => fn(usize) -> Cause;
        Cause::Level => fn(LevelError) -> Cause;
        Cause::Save => fn(SaveError) -> Cause;
        Cause::Damaged => fn(String) -> Cause;
        Cause::Newer => fn(u64) -> Cause;
        [Cause::Occupied, Cause::NoHome] => [Cause; 2];
    }
    implement! {
        [Clone] Store;
        [Clone + Eq + Default] Slot;
        [Clone + Eq + Default + Serialize + DeserializeOwned] Settings;
        [Error] StoreError;
        [Error + From<io::Error> + From<LevelError> + From<SaveError>] Cause;
    }
}

#[test]
fn a_store_keeps_settings_records_and_games_in_its_folder() {
    let (folder, roster) = (tempfile::tempdir().unwrap(), Roster::new());
    let mut store = Store::at(folder.path());
    let change = |settings: &mut Settings| {
        (settings.volume, settings.animation_speed) = (10u32, 200u32);
        (settings.muted, settings.reduced_motion) = (true, true);
        (settings.full_screen, settings.threat_map) = (true, false);
    };
    let mut changed = Settings::default();
    change(&mut changed);
    store.update_settings(change).unwrap();
    assert_eq!(Store::at(folder.path()).settings(), changed);

    let (mut slot, mut session) = (Slot::default(), Session::new(&campaign::levels()[1], 1));
    session.apply(Command::End).unwrap();
    store.autosave(&mut slot, &session).unwrap();
    assert!(slot.path().unwrap().starts_with(folder.path().join("unfinished")));
    let (position, _, found) = store.campaign_game(&roster).unwrap();
    assert_eq!((position, found.board()), (1, session.board()));

    while session.apply(Command::End).is_ok() {}
    store.autosave(&mut slot, &session).unwrap();
    store.update_records(|records: &mut Records| records.enter(&session)).unwrap();
    let unfinished: Vec<(Slot, Session)> = store.unfinished(&roster).collect();
    let finished: Vec<(Slot, Session)> = store.finished(&roster).collect();
    assert_eq!((unfinished.len(), finished.len()), (0, 1));
    assert!(folder.path().join("settings.json").is_file());
}
