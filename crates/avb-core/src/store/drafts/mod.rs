//! The levels that are being made, each in a file of its own.
//!
//! A change and an import are stored by one rule: a draft takes the place of an earlier stage of
//! itself, gives way to a later one, and gets a file beside any copy from which it has branched.

mod file;
mod history;
mod workbench;

use std::cmp::Reverse;
use std::io::ErrorKind;

pub(crate) use file::DraftFile;

use super::{Cause, Store, StoreError};
use crate::order::{sort_by, sort_by_key};

pub(super) const DRAFTS: &str = "drafts";
/// It holds the name of the draft that was open last.
const LAST_OPEN: &str = "drafts/open.txt";
const MAX_BYTES: usize = 16 << 20;

/// Which of the stored drafts.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DraftId(String);

pub(crate) struct StoredDraft {
    pub id: DraftId,
    pub file: DraftFile,
}

/// What came of storing a draft.
pub(crate) enum Kept {
    /// It is new, or has taken the place of an earlier stage.
    Written(DraftId),
    /// It has got a file beside another branch.
    Branched(DraftId),
    /// It was there, or a later stage was.
    Already(DraftId),
}

impl Store {
    /// The one that was open last, and then the others from the last that was changed.
    pub(crate) fn drafts(&mut self) -> Vec<StoredDraft> {
        let mut drafts = self.draft_files("");
        sort_by_key(&mut drafts, |draft| Reverse(draft.file.edited));
        for old in self.workbench_drafts().into_iter().rev() {
            if !drafts.iter().any(|draft| old.file.leads_to(&draft.file)) {
                drafts.insert(0, old);
            }
        }
        let last_open = self.storage.read(LAST_OPEN, MAX_BYTES).unwrap_or_default();
        sort_by_key(&mut drafts, |draft| draft.id.0 != last_open);
        drafts
    }

    /// The time to give a change that is being made.
    pub(crate) fn draft_time(&self) -> Option<u64> {
        self.storage.now().map(|time| time.as_secs())
    }

    pub(crate) fn keep_draft(&mut self, draft: &DraftFile) -> Result<Kept, StoreError> {
        let mut kept = Kept::Already(DraftId::default());
        self.change(|store| {
            // Whatever it still holds is listed from there, and the next change tries again.
            store.clear_workbench().ok();
            kept = store.put_draft(draft)?;
            Ok(())
        })?;
        Ok(kept)
    }

    /// Has the workshop open with this draft next time.
    pub(crate) fn put_draft_first(&mut self, DraftId(name): &DraftId) {
        if !self.storage.read(LAST_OPEN, MAX_BYTES).is_ok_and(|last| last == *name) {
            // If this fails, the draft is still in the list.
            self.change(|store| store.write(LAST_OPEN, name)).ok();
        }
    }

    pub(crate) fn delete_draft(&mut self, DraftId(name): &DraftId) -> Result<(), StoreError> {
        self.change(|store| {
            store.clear_workbench()?;
            match store.storage.remove(name) {
                Err(cause) if !cause.is(ErrorKind::NotFound) => Err(store.error(name, cause)),
                _ => Ok(()),
            }
        })
    }

    fn put_draft(&mut self, draft: &DraftFile) -> Result<Kept, StoreError> {
        let (copies, text) = (self.draft_files(&draft.id), draft.to_json());
        if let Some(later) = copies.iter().find(|copy| draft.leads_to(&copy.file)) {
            return Ok(Kept::Already(later.id.clone()));
        }
        let kept = match copies.iter().find(|copy| copy.file.leads_to(draft)) {
            _ if text.len() > MAX_BYTES => Err(Cause::TooLarge(MAX_BYTES)),
            Some(StoredDraft { id, .. }) => {
                self.storage.write(&id.0, &text).map(|()| Kept::Written(id.clone()))
            }
            None => {
                let name = self.free_name(DRAFTS, &draft.id);
                let kept = if copies.is_empty() { Kept::Written } else { Kept::Branched };
                self.storage.create(&name, &text).map(|()| kept(DraftId(name)))
            }
        };
        kept.map_err(|cause| self.error(DRAFTS, cause))
    }

    /// The drafts whose files' names begin with `prefix`. One that cannot be read gives a notice.
    fn draft_files(&mut self, prefix: &str) -> Vec<StoredDraft> {
        let mut names = Vec::from_iter(self.storage.list(DRAFTS).into_iter().map(|it| it.name));
        names
            .retain(|name| name[DRAFTS.len() + 1..].starts_with(prefix) && name.ends_with(".json"));
        sort_by(&mut names, Ord::cmp);
        let read = |name: String| {
            match self.storage.read(&name, MAX_BYTES).and_then(|text| DraftFile::parse(&text)) {
                Ok(file) => return Some(StoredDraft { id: DraftId(name), file }),
                // Another window has just deleted it.
                Err(cause) if cause.is(ErrorKind::NotFound) => {}
                Err(cause) => drop(self.give_up_on(&name, cause)),
            }
            None
        };
        names.into_iter().filter_map(read).collect()
    }
}
