//! What the targets in `bin/` share. Each of those seeds its corpus, and checks one parser.

pub mod check;
pub mod json;
pub mod seeds;

use std::sync::LazyLock;

use avb_core::Roster;
use avb_core::front::Profile;
use avb_core::store::{MemoryStorage, Store};

pub static ROSTER: LazyLock<Roster> = LazyLock::new(Roster::new);

/// A new player's, with nothing left to chance or to the clock.
pub fn profile() -> Profile {
    let store = Store::new(MemoryStorage::default());
    Profile::new(ROSTER.clone(), store, || 7, || "2026-12-25".parse().unwrap())
}
