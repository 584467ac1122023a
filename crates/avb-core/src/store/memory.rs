//! Storage that lasts as long as the program.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::sync::{Arc, PoisonError, RwLock};

use super::{Cause, Entry, Storage};
use crate::order::gather;

/// A [`Storage`] in memory. Its clones share their texts, as programs share a folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    texts: Arc<RwLock<BTreeMap<String, String>>>,
    exclusive: Arc<RwLock<()>>,
}

fn not_found() -> Cause {
    io::Error::from(ErrorKind::NotFound).into()
}

impl Storage for MemoryStorage {
    fn list(&self, folder: &str) -> Vec<Entry> {
        let texts = self.texts.read().unwrap_or_else(PoisonError::into_inner);
        let within = |name: &&String| name.rsplit_once('/').is_some_and(|(own, _)| own == folder);
        let entry = |name: &String| Entry { name: name.clone(), modified: None };
        texts.keys().filter(within).map(entry).collect()
    }

    fn folders(&self, folder: &str) -> Vec<String> {
        let texts = self.texts.read().unwrap_or_else(PoisonError::into_inner);
        let within = texts.keys().filter_map(|name| name.strip_prefix(folder)?.strip_prefix('/'));
        let folders = within.filter_map(|rest| Some(rest.split_once('/')?.0.to_owned()));
        gather::<_, BTreeSet<_>>(folders).into_iter().collect()
    }

    fn can_name(&self, _part: &str) -> bool {
        true
    }

    fn read(&self, name: &str, limit: usize) -> Result<String, Cause> {
        let texts = self.texts.read().unwrap_or_else(PoisonError::into_inner);
        let text = texts.get(name).ok_or_else(not_found)?;
        if text.len() > limit { Err(Cause::TooLarge(limit)) } else { Ok(text.clone()) }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Cause> {
        self.texts.write().unwrap_or_else(PoisonError::into_inner).insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), Cause> {
        let mut texts = self.texts.write().unwrap_or_else(PoisonError::into_inner);
        texts.remove(name).map(drop).ok_or_else(not_found)
    }

    fn exclusively(&self, work: &mut dyn FnMut()) {
        let _held = self.exclusive.write();
        work();
    }
}
