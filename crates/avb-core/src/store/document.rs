//! The settings and the records: versioned JSON that two programs may change at once.

use std::collections::BTreeMap;
use std::io::ErrorKind;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Cause, Settings, Store, StoreError};
use crate::campaign::Records;
use crate::words::{brief, without_bom};

pub(super) const SETTINGS: &str = "settings.json";
pub(super) const RECORDS: &str = "records.json";
const VERSION: u64 = 1;
const MAX_BYTES: usize = 16 << 20;

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize)]
struct Document<'a> {
    version: u64,
    #[serde(flatten)]
    known: serde_json::Map<String, serde_json::Value>,
    /// Keys that a later release has added stay as they are.
    #[serde(flatten)]
    unknown: BTreeMap<String, &'a RawValue>,
}

impl Store {
    /// The player's settings.
    pub fn settings(&mut self) -> Settings {
        self.load::<Settings>(SETTINGS).within_limits()
    }

    /// Changes the settings as they now are stored.
    ///
    /// # Errors
    /// The file could not be written, or is from a newer release.
    pub fn update_settings(
        &mut self,
        change: impl FnOnce(&mut Settings),
    ) -> Result<(), StoreError> {
        self.update(SETTINGS, change)
    }

    /// Whether the player has changed any setting.
    pub(crate) fn has_settings(&self) -> bool {
        self.storage.exists(SETTINGS)
    }

    /// Campaign progress and best results.
    pub fn records(&mut self) -> Records {
        self.load(RECORDS)
    }

    /// Changes the records as they now are stored, under a lock, so that nothing is lost when both
    /// programs run at once.
    ///
    /// # Errors
    /// The file could not be written, or is from a newer release.
    pub fn update_records(&mut self, change: impl FnOnce(&mut Records)) -> Result<(), StoreError> {
        self.update(RECORDS, change)
    }

    pub(super) fn load<T: DeserializeOwned + Default>(&mut self, name: &str) -> T {
        let read = self.read(name).map_err(|cause| self.give_up_on(name, cause));
        read.map(|(content, _)| content).unwrap_or_default()
    }

    pub(super) fn update<T>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut T),
    ) -> Result<(), StoreError>
    where
        T: Serialize + DeserializeOwned + Default,
    {
        self.change(|store| {
            let (mut content, old): (T, _) = store.read(name).or_else(|cause| {
                let error = store.give_up_on(name, cause);
                // A file that was not set aside must not be overwritten.
                store.read(name).map_err(|_| error)
            })?;
            change(&mut content);
            let written = rewrite(&old, &content)
                .and_then(|new| if new == old { Ok(()) } else { store.storage.write(name, &new) });
            written.map_err(|cause| store.error(name, cause))
        })
    }

    /// A document and its text. One that is missing has no keys.
    fn read<T: DeserializeOwned + Default>(&self, name: &str) -> Result<(T, String), Cause> {
        let text = match self.storage.read(name, MAX_BYTES) {
            Err(cause) if cause.is(ErrorKind::NotFound) => return Ok((T::default(), "{}".into())),
            text => text?,
        };
        Ok((parse(&text)?, text))
    }
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Cause> {
    let json = without_bom(text);
    // serde would read a list as the fields in their order.
    if json.trim_start().starts_with('[') {
        return Err(Cause::Damaged("it is a list, not an object".into()));
    }
    match serde_json::from_str::<Header>(json).map_err(damaged)?.version {
        ..=VERSION => serde_json::from_str(json).map_err(damaged),
        version => Err(Cause::Newer(version)),
    }
}

/// The document `old`, with the keys of `content` replaced.
fn rewrite(old: &str, content: &impl Serialize) -> Result<String, Cause> {
    let known = serde_json::to_value(content).and_then(serde_json::from_value).map_err(damaged)?;
    let unknown = serde_json::from_str(without_bom(old)).map_err(damaged)?;
    let mut document = Document { version: VERSION, known, unknown };
    document.unknown.retain(|key, _| key != "version" && !document.known.contains_key(key));
    let text = serde_json::to_string_pretty(&document).map_err(damaged)? + "\n";
    if text.len() > MAX_BYTES { Err(Cause::TooLarge(MAX_BYTES)) } else { Ok(text) }
}

pub(super) fn damaged(error: serde_json::Error) -> Cause {
    Cause::Damaged(brief(error))
}
