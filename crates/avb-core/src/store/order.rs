//! Which save is the latest. A clock can be wrong, so the order is written down.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Entry, Store};

pub(super) const UNFINISHED: &str = "unfinished";
pub(super) const FINISHED: &str = "finished";
pub(super) const RUNS: &str = "expeditions";
pub(super) const ENDED_RUNS: &str = "expeditions-ended";
pub(super) const FOLDERS: &[&str] = &[UNFINISHED, FINISHED, RUNS, ENDED_RUNS];

const ORDER: &str = "order.json";
const MAX_BYTES: usize = 4 << 20;

/// Where a save stands in the order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// It has come since the order was written: copied in, or saved by the first release.
    Unlisted,
    Listed(usize),
    /// Nothing says that it is recent, but for a clock that was wrong.
    UnlistedFromTheFuture,
}

impl Store {
    /// The saves in `folders`, the latest first.
    pub(super) fn latest_first(&self, folders: &[&str]) -> Vec<Entry> {
        let listed: BTreeMap<_, _> = self.written_order().into_iter().zip(0..).collect();
        let mut saves = Vec::from_iter(folders.iter().flat_map(|folder| self.storage.list(folder)));
        saves.retain(|save| save.name.ends_with(".json"));
        let now = self.storage.now();
        saves.sort_by_cached_key(|save| {
            let rank = match listed.get(&save.name) {
                Some(&position) => Rank::Listed(position),
                None if save.modified > now => Rank::UnlistedFromTheFuture,
                None => Rank::Unlisted,
            };
            (rank, Reverse((save.modified, save.name.clone())))
        });
        saves
    }

    /// Writes down that `name` is the latest save.
    pub(super) fn put_first(&self, name: &str) {
        let saves = self.latest_first(FOLDERS).into_iter();
        let others = saves.map(|save| save.name).filter(|other| other != name);
        let order: Vec<_> = std::iter::once(name.to_owned()).chain(others).collect();
        if order != self.written_order() {
            // The game itself is saved, and if this fails the dates still give an order.
            self.storage.write(ORDER, &format!("{:#}\n", serde_json::json!(order))).ok();
        }
    }

    fn written_order(&self) -> Vec<String> {
        let text = self.storage.read(ORDER, MAX_BYTES).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }
}
