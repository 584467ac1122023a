//! Which game is the latest. A clock can be wrong, so the order is written down.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::order::sort_by_key;
use crate::store::{Entry, Store, StoreError};

/// Where games, or runs, are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Folders {
    /// One that has ended stays here until its record is written.
    pub unfinished: &'static str,
    pub ended: &'static str,
    /// How many of those that have ended are kept.
    pub kept: usize,
}

impl Folders {
    pub const GAMES: Self = Self { unfinished: "unfinished", ended: "finished", kept: 50 };
    pub const RUNS: Self = Self { unfinished: "expeditions", ended: "expeditions-ended", kept: 10 };

    pub fn both(self) -> [&'static str; 2] {
        [self.unfinished, self.ended]
    }
}

pub(in crate::store) const FOLDERS: &[&str] = &[
    Folders::GAMES.unfinished,
    Folders::GAMES.ended,
    Folders::RUNS.unfinished,
    Folders::RUNS.ended,
];

const ORDER: &str = "order.json";
const MAX_BYTES: usize = 4 << 20;

pub(super) fn folder_of(name: &str) -> &str {
    name.split_once('/').map_or("", |(folder, _)| folder)
}

/// Where a save stands in the order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Listing {
    /// It has come since the order was written: copied in, or saved by the first release.
    Unlisted,
    Listed(usize),
    /// Nothing says that it is recent, but for a clock that was wrong.
    UnlistedFromTheFuture,
}

impl Store {
    /// The saves in `folders`, the latest first.
    pub(super) fn latest_first(&self, folders: &[&str]) -> Vec<Entry> {
        let listed: HashMap<_, _> = self.written_order().into_iter().zip(0..).collect();
        let mut saves = Vec::from_iter(folders.iter().flat_map(|folder| self.storage.list(folder)));
        saves.retain(|save| save.name.ends_with(".json"));
        let now = self.storage.now();
        sort_by_key(&mut saves, |save| {
            let rank = match listed.get(&save.name) {
                Some(&position) => Listing::Listed(position),
                None if save.modified > now => Listing::UnlistedFromTheFuture,
                None => Listing::Unlisted,
            };
            (rank, Reverse((save.modified, save.name.clone())))
        });
        saves
    }

    /// The names of all the saves, the latest first.
    pub(super) fn order(&self) -> Vec<String> {
        self.latest_first(FOLDERS).into_iter().map(|save| save.name).collect()
    }

    /// Gives `name` a place in the order, just after the save `after` or else first. It need not be
    /// written yet.
    pub(super) fn put_after(&self, name: &str, after: Option<&str>) -> Result<(), StoreError> {
        let mut order = self.order();
        order.retain(|other| other != name);
        let place = order.iter().position(|other| Some(&**other) == after).map_or(0, |at| at + 1);
        order.insert(place, name.to_owned());
        if order == self.written_order() {
            return Ok(());
        }
        self.write(ORDER, &format!("{:#}\n", serde_json::json!(order)))
    }

    fn written_order(&self) -> Vec<String> {
        let text = self.storage.read(ORDER, MAX_BYTES).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    /// Moves the save `name` into `folder`, with its place in the order. Returns its new name.
    pub(super) fn move_to(
        &self,
        folder: &str,
        name: &str,
        stem: &str,
    ) -> Result<String, StoreError> {
        if folder_of(name) == folder {
            return Ok(name.to_owned());
        }
        let moved = self.free_name(folder, stem);
        // If this fails, the date of the file still gives it a place.
        self.put_after(&moved, Some(name)).ok();
        self.storage.rename(name, &moved).map_err(|cause| self.error(name, cause))?;
        Ok(moved)
    }
}
