//! Nothing that is made in the workshop is lost, doubled or replaced.

mod drafts;
mod page;
mod works;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use avb_core::Roster;
use avb_core::store::{Cause, Entry, Storage, Store};

use crate::store::shaky::{Fault, Shaky};
use crate::support::Opened;

/// A data folder that takes only the names that Windows does, and only so many more writes.
#[derive(Clone, Debug)]
struct Home {
    texts: Shaky,
}

impl Home {
    fn new(files: &[(&str, &str)]) -> Self {
        let texts = Shaky::default();
        files.iter().for_each(|(name, text)| texts.write(name, text).unwrap());
        Self { texts }
    }

    /// A program that has just been started.
    fn start(&self) -> Opened {
        profile(self.clone())
    }

    fn fail_after(&self, writes: usize) {
        self.texts.fail(Fault::From(writes));
    }

    fn mend(&self) {
        self.texts.fail(Fault::None);
    }

    fn export(&self) -> String {
        self.start().store.export()
    }

    /// Says whether all of it was taken.
    fn import(&self, file: &str) -> bool {
        self.start().store.import(file, &Roster::new()).is_ok_and(|it| it.failure.is_none())
    }
}

impl Storage for Home {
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
        assert!(!name.contains([':', '?', '\\']), "{name}");
        self.texts.write(name, text)
    }

    fn remove(&self, name: &str) -> Result<(), Cause> {
        self.texts.remove(name)
    }
}

fn profile(storage: impl Storage + 'static) -> Opened {
    static SEEDS: AtomicU64 = AtomicU64::new(1);
    let today = || "2026-12-25".parse().unwrap();
    Opened::new(Roster::new(), Store::new(storage), || SEEDS.fetch_add(1, Relaxed), today)
}
