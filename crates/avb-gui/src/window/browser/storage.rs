//! The browser's `localStorage`, with the same names and texts as the data folder.

use std::io::{self, ErrorKind};
use std::time::Duration;

use avb_core::store::{Cause, Entry, Storage};
use serde_json::json;

use super::page::ask;

#[derive(Clone, Copy, Debug)]
pub struct LocalStorage;

impl LocalStorage {
    /// `None` if the browser refuses it.
    pub fn open() -> Option<Self> {
        ask::<Option<String>>(json!(["read", ""])).ok().map(|_| Self)
    }
}

fn cause(thrown: String) -> Cause {
    match &*thrown {
        "QuotaExceededError" => {
            io::Error::new(ErrorKind::StorageFull, "the browser's storage is full")
        }
        _ => io::Error::other(format!("the browser refused ({thrown})")),
    }
    .into()
}

impl Storage for LocalStorage {
    fn list(&self, folder: &str) -> Vec<Entry> {
        let entry = |(name, time): (_, Option<_>)| Entry {
            name,
            modified: time.map(Duration::from_millis),
        };
        ask::<Vec<_>>(json!(["list", folder])).unwrap_or_default().into_iter().map(entry).collect()
    }

    fn folders(&self, folder: &str) -> Vec<String> {
        ask(json!(["folders", folder])).unwrap_or_default()
    }

    fn can_name(&self, _part: &str) -> bool {
        true
    }

    fn read(&self, name: &str, limit: usize) -> Result<String, Cause> {
        match ask::<Option<String>>(json!(["read", name])).map_err(cause)? {
            None => Err(io::Error::from(ErrorKind::NotFound).into()),
            Some(text) if text.len() > limit => Err(Cause::TooLarge(limit)),
            Some(text) => Ok(text),
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Cause> {
        ask(json!(["write", name, text])).map_err(cause)
    }

    fn remove(&self, name: &str) -> Result<(), Cause> {
        ask(json!(["remove", name])).map_err(cause)
    }

    fn now(&self) -> Option<Duration> {
        ask(json!(["now"])).ok().map(Duration::from_millis)
    }
}
