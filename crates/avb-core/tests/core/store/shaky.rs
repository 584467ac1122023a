//! A storage whose writes fail and whose clock is wrong, when a test says so.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use avb_core::store::{Cause, Entry, MemoryStorage, Storage};

/// 2026-12-25, at noon.
pub const NOON: Duration = Duration::from_secs(1_798_200_000);
pub const DAY: Duration = Duration::from_secs(86_400);

/// Which of the next writes fail, counted from 0.
#[derive(Clone, Copy, Debug, Default)]
pub enum Fault {
    #[default]
    None,
    /// That one alone.
    Once(usize),
    /// That one and all after it, as when the program is killed or the disk is full.
    From(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Shaky {
    pub texts: MemoryStorage,
    state: Arc<Mutex<State>>,
}

#[derive(Debug, Default)]
struct State {
    fault: Fault,
    writes: usize,
    now: Duration,
}

impl Shaky {
    pub fn at(now: Duration) -> Self {
        let storage = Self::default();
        storage.set_clock(now);
        storage
    }

    pub fn set_clock(&self, now: Duration) {
        self.state.lock().unwrap().now = now;
    }

    /// Returns how many writes were tried since the last call.
    pub fn fail(&self, fault: Fault) -> usize {
        let mut state = self.state.lock().unwrap();
        state.fault = fault;
        std::mem::take(&mut state.writes)
    }

    /// Another storage with the same texts.
    pub fn copied(&self) -> Self {
        let copy = Self::at(self.now().unwrap());
        let packs = self.folders("levels").into_iter().map(|pack| format!("levels/{pack}"));
        let folders = ["unfinished", "finished", "expeditions", "expeditions-ended", "drafts"];
        let files = packs.chain(folders.map(String::from)).flat_map(|folder| self.list(&folder));
        let documents = ["order.json", "records.json", "pruned.json"].map(String::from);
        for name in files.map(|file| file.name).chain(documents) {
            self.read(&name, usize::MAX).and_then(|text| copy.write(&name, &text)).ok();
        }
        copy
    }

    fn try_to_write(&self) -> Result<(), Cause> {
        let mut state = self.state.lock().unwrap();
        state.writes += 1;
        match state.fault {
            Fault::Once(nth) if state.writes == nth + 1 => {}
            Fault::From(nth) if state.writes > nth => {}
            _ => return Ok(()),
        }
        Err(io::Error::new(io::ErrorKind::StorageFull, "the storage is full").into())
    }
}

/// Like a browser's, it renames by a write and a removal.
impl Storage for Shaky {
    fn list(&self, folder: &str) -> Vec<Entry> {
        self.texts.list(folder)
    }

    fn folders(&self, folder: &str) -> Vec<String> {
        self.texts.folders(folder)
    }

    fn read(&self, name: &str, limit: usize) -> Result<String, Cause> {
        self.texts.read(name, limit)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Cause> {
        self.try_to_write().and_then(|()| self.texts.write(name, text))
    }

    fn remove(&self, name: &str) -> Result<(), Cause> {
        self.try_to_write().and_then(|()| self.texts.remove(name))
    }

    fn now(&self) -> Option<Duration> {
        let mut state = self.state.lock().unwrap();
        state.now += Duration::from_millis(1);
        Some(state.now)
    }
}
