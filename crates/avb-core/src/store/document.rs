//! The settings and the records: versioned JSON that two programs may change at once.

use std::fs::{self, File};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file::{on, read_text, replace};
use super::{Cause, Settings, Store, StoreError};
use crate::campaign::Records;
use crate::text::{printable, without_bom};

const SETTINGS: &str = "settings.json";
const RECORDS: &str = "records.json";
const VERSION: u64 = 1;
const MAX_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

type Keys = serde_json::Map<String, serde_json::Value>;

impl Store {
    /// The player's settings.
    pub fn settings(&mut self) -> Settings {
        self.load::<Settings>(SETTINGS).within_limits()
    }

    /// Changes the settings as they now are on disk.
    ///
    /// # Errors
    /// The file could not be written, or is from a newer release.
    pub fn update_settings(
        &mut self,
        change: impl FnOnce(&mut Settings),
    ) -> Result<(), StoreError> {
        self.update(SETTINGS, change)
    }

    /// Campaign progress and best results.
    pub fn records(&mut self) -> Records {
        self.load(RECORDS)
    }

    /// Changes the records as they now are on disk, under a lock, so that nothing is lost when both
    /// programs run at once.
    ///
    /// # Errors
    /// The file could not be written, or is from a newer release.
    pub fn update_records(&mut self, change: impl FnOnce(&mut Records)) -> Result<(), StoreError> {
        self.update(RECORDS, change)
    }

    fn load<T: DeserializeOwned + Default>(&mut self, name: &str) -> T {
        let Ok(path) = self.path(name) else { return T::default() };
        read(&path).inspect_err(|error| self.give_up_on(error)).unwrap_or_default()
    }

    fn update<T>(&mut self, name: &str, change: impl FnOnce(&mut T)) -> Result<(), StoreError>
    where
        T: Serialize + DeserializeOwned + Default,
    {
        if !self.writable {
            return Ok(());
        }
        let (folder, path) = (self.path("")?, self.path(name)?);
        let _lock = on(&path, || {
            fs::create_dir_all(&folder)?;
            let lock = File::create(folder.join(".lock"))?;
            lock.lock()?;
            Ok(lock)
        })?;
        let mut content = read(&path).or_else(|error| {
            self.give_up_on(&error);
            // A file that was not set aside must not be overwritten.
            if path.exists() { Err(error) } else { Ok(T::default()) }
        })?;
        change(&mut content);
        // Keys that a later release has added stay as they are.
        let mut content_and_rest: Keys = read(&path)?;
        on(&path, || {
            let known = serde_json::to_value(content).and_then(Keys::deserialize);
            content_and_rest.extend(known.map_err(damaged)?);
            let file = Versioned { version: VERSION, content: content_and_rest };
            Ok(replace(&path, &(serde_json::to_string_pretty(&file).map_err(damaged)? + "\n"))?)
        })
    }
}

fn read<T: DeserializeOwned + Default>(path: &Path) -> Result<T, StoreError> {
    on(path, || {
        let text = match read_text(path, MAX_BYTES) {
            Err(cause) if cause.is_missing() => return Ok(T::default()),
            text => text?,
        };
        let text = without_bom(&text);
        match serde_json::from_str::<Versioned<Keys>>(text).map_err(damaged)?.version {
            ..=VERSION => Ok(serde_json::from_str::<Versioned<T>>(text).map_err(damaged)?.content),
            version => Err(Cause::Newer(version)),
        }
    })
}

fn damaged(error: serde_json::Error) -> Cause {
    Cause::Damaged(printable(&error.to_string()))
}
