//! Files on disk.

use std::path::PathBuf;

use avb_core::campaign::{Expedition, Pack};
use avb_core::store::{self, FileStorage, Storage, StoreError};
use avb_core::{Loading, Roster};

#[test]
fn signatures_and_traits() {
    signatures! {
        FileStorage::at => fn(PathBuf) -> FileStorage;
        store::begin_reading_save => fn(PathBuf, &Roster) -> Result<Loading, StoreError>;
        store::read_expedition => fn(PathBuf, &Roster) -> Result<Expedition, StoreError>;
        store::read_pack => fn(PathBuf, &Roster) -> Result<Pack, StoreError>;
        store::write_expedition => fn(PathBuf, &Expedition) -> Result<(), StoreError>;
    }
    implement! {
        [Clone + Storage] FileStorage;
    }
}
