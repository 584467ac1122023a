//! `workbench.json`, in which an earlier release kept two drafts.

use std::io::ErrorKind;

use serde::Deserialize;
use serde_json::Value;

use super::{DRAFTS, DraftFile, DraftId, MAX_BYTES, StoredDraft};
use crate::store::{Store, StoreError, document};

const WORKBENCH: &str = "workbench.json";

#[derive(Deserialize)]
struct Workbench {
    draft: Option<Value>,
    set_aside: Option<Value>,
}

impl Store {
    /// Its drafts, the open one first. Their identities follow from their texts, so every copy of
    /// the file gives the same.
    pub(super) fn workbench_drafts(&mut self) -> Vec<StoredDraft> {
        let bench = self.storage.read(WORKBENCH, MAX_BYTES).and_then(|it| document::parse(&it));
        let levels = match bench {
            Ok(Workbench { draft, set_aside }) => [draft, set_aside],
            Err(cause) if cause.is(ErrorKind::NotFound) => return Vec::new(),
            Err(cause) => {
                self.give_up_on(WORKBENCH, cause);
                return Vec::new();
            }
        };
        let files = levels.into_iter().flatten().map(|level| DraftFile::new(level.to_string(), 0));
        let stored = |file: DraftFile| StoredDraft {
            id: DraftId(format!("{DRAFTS}/{}_1.json", file.id)),
            file,
        };
        files.map(stored).collect()
    }

    /// Gives each of its drafts a file, and only then deletes it.
    pub(super) fn clear_workbench(&mut self) -> Result<(), StoreError> {
        let drafts = self.workbench_drafts();
        for draft in &drafts {
            self.put_draft(&draft.file)?;
        }
        if drafts.is_empty() { Ok(()) } else { self.remove(WORKBENCH) }
    }
}
