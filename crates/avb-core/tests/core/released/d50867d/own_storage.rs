//! An outsider's storage, with only the required methods and with all of them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use avb_core::campaign::Expedition;
use avb_core::store::{Cause, Entry, Slot, Storage, Store};
use avb_core::{Command, Level, Roster, Session};

use super::contents;

#[derive(Clone, Debug, Default)]
struct Plain(Arc<Mutex<BTreeMap<String, String>>>);

impl Storage for Plain {
    fn list(&self, folder: &str) -> Vec<Entry> {
        let is_in = |name: &&String| name.rsplit_once('/').is_some_and(|it| it.0 == folder);
        let entry = |name: &String| Entry { name: name.clone(), modified: None };
        self.0.lock().unwrap().keys().filter(is_in).map(entry).collect()
    }
    fn read(&self, name: &str, limit: usize) -> Result<String, Cause> {
        match self.0.lock().unwrap().get(name) {
            Some(text) if text.len() > limit => Err(Cause::TooLarge(limit)),
            Some(text) => Ok(text.clone()),
            None => Err(io::Error::from(ErrorKind::NotFound).into()),
        }
    }
    fn write(&self, name: &str, text: &str) -> Result<(), Cause> {
        self.0.lock().unwrap().insert(name.into(), text.into());
        Ok(())
    }
    fn remove(&self, name: &str) -> Result<(), Cause> {
        self.0.lock().unwrap().remove(name);
        Ok(())
    }
}

#[derive(Clone, Debug, Default)]
struct Full(Plain, Arc<Mutex<()>>);

impl Storage for Full {
    fn list(&self, folder: &str) -> Vec<Entry> {
        self.0.list(folder)
    }
    fn folders(&self, folder: &str) -> Vec<String> {
        self.0.folders(folder)
    }
    fn leads_outside(&self, name: &str) -> bool {
        self.0.leads_outside(name)
    }
    fn read(&self, name: &str, limit: usize) -> Result<String, Cause> {
        self.0.read(name, limit)
    }
    fn write(&self, name: &str, text: &str) -> Result<(), Cause> {
        self.0.write(name, text)
    }
    fn remove(&self, name: &str) -> Result<(), Cause> {
        self.0.remove(name)
    }
    fn exists(&self, name: &str) -> bool {
        self.0.exists(name)
    }
    fn create(&self, name: &str, text: &str) -> Result<(), Cause> {
        self.0.create(name, text)
    }
    fn rename(&self, from: &str, to: &str) -> Result<(), Cause> {
        self.0.rename(from, to)
    }
    fn exclusively(&self, work: &mut dyn FnMut()) {
        let _lock = self.1.try_lock().expect("a store never waits for its own lock");
        work();
    }
    fn locate(&self, name: &str) -> OsString {
        format!("memory:{name}").into()
    }
    fn now(&self) -> Option<Duration> {
        Some(Duration::from_secs(1_800_000_000))
    }
}

fn assert_keeps_games_and_runs(storage: impl Storage + Clone + 'static) {
    let (mut store, roster) = (Store::new(storage.clone()), Roster::new());
    let mut games = [1, 2].map(|seed| Session::new(&Level::classic(), seed));
    for game in &mut games {
        let mut slot = Slot::default();
        game.apply(Command::End).unwrap();
        store.autosave(&mut slot, game).unwrap();
        assert!(slot.is_saved());
    }
    let run = Expedition::new(7, 1, &roster);
    store.autosave_expedition(&mut Slot::default(), &run).unwrap();

    let mut store = Store::new(storage);
    let listed = Vec::from_iter(store.list_unfinished(&roster));
    assert_eq!(Vec::from_iter(listed.iter().map(|game| game.summary().seed())), [2, 1]);
    let (slot, loading) = store.begin_loading(&listed[0], &roster).unwrap();
    assert_eq!(contents::game(&loading.finish()), contents::game(&games[1]));
    store.discard(&slot).unwrap();
    assert_eq!(store.list_unfinished(&roster).count(), 1);
    let (_, found) = store.unfinished_expeditions(&roster).next().unwrap();
    assert_eq!(contents::run(&found), contents::run(&run));
}

#[test]
fn an_outsiders_storage_keeps_games_and_runs_the_latest_first() {
    assert_keeps_games_and_runs(Plain::default());
    assert_keeps_games_and_runs(Full::default());
}
