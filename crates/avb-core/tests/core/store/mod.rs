//! Nothing is lost, on any storage and whatever is found there.

mod cases;
#[cfg(feature = "store")]
mod files;
mod invariants;
mod keeping;
mod listing;
mod model;
pub mod shaky;

use avb_core::bot::Greedy;
use avb_core::store::{MemoryStorage, Slot, Storage, Store};
use avb_core::{Level, Session, campaign};

use crate::support::{game, played_out};

/// Runs `test` on each kind of storage, which it can also reach behind the store's back.
fn on_every_storage(test: impl Fn(Store, &dyn Storage)) {
    let memory = MemoryStorage::default();
    test(Store::new(memory.clone()), &memory);
    #[cfg(feature = "store")]
    {
        let home = tempfile::tempdir().unwrap();
        test(Store::at(home.path()), &avb_core::store::FileStorage::at(home.path()));
    }
}

fn started(seed: u64) -> Session {
    game(&Level::classic(), seed, "h a1; end")
}

fn ended() -> Session {
    game(&Level::classic(), 3, "t d1; end; end")
}

fn lost(seed: u64) -> Session {
    played_out(&Level::classic(), seed, &mut avb_core::bot::Idle)
}

pub fn won(level: &Level) -> Session {
    let mut games = (0..).map(|seed| played_out(level, seed, &mut Greedy::default()));
    games.find(|game| campaign::stars(game.board()) > 0).unwrap()
}

fn seeds(games: impl Iterator<Item = (Slot, Session)>) -> Vec<u64> {
    games.map(|(_, session)| session.seed()).collect()
}

fn names(storage: &dyn Storage, folder: &str) -> Vec<String> {
    let entries = storage.list(folder).into_iter();
    let mut names: Vec<_> =
        entries.map(|entry| entry.name[folder.len() + 1..].to_owned()).collect();
    names.sort();
    names
}

fn text(storage: &dyn Storage, name: &str) -> String {
    storage.read(name, 1 << 20).unwrap()
}
