//! Which of our files a path holds, for one that was given where another kind is needed.

use std::path::Path;

use crate::SaveError;
use crate::campaign::ExpeditionError;
use crate::store::{self, Cause, StoreError};
use crate::text::{printable, without_bom};

/// What a file says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum FileKind {
    /// A single game.
    #[serde(rename = "ants-versus-bees")]
    Save,
    /// An expedition.
    #[serde(rename = "ants-versus-bees-expedition")]
    Run,
    /// All of a player's progress.
    #[serde(rename = "ants-versus-bees-progress")]
    Progress,
}

#[derive(serde::Deserialize)]
struct Header {
    format: FileKind,
}

impl FileKind {
    /// A pipe has none, since it can be read only once.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let text = path.is_file().then(|| store::read_file(path))?.ok()?;
        serde_json::from_str::<Header>(without_bom(&text)).ok().map(|header| header.format)
    }

    /// What the file is, and the front end's `advice` on it, if that is why it was refused.
    pub fn explain(error: &StoreError, advice: fn(Self) -> &'static str) -> Option<String> {
        let is_of_another_kind = matches!(
            error.cause(),
            Cause::Save(SaveError::NotASave) | Cause::Expedition(ExpeditionError::NotAnExpedition)
        );
        let kind = is_of_another_kind.then(|| Self::of(error.path()))??;
        let name = match kind {
            Self::Save => "a single game",
            Self::Run => "an expedition",
            Self::Progress => "a file of progress",
        };
        let path = printable(&error.path().to_string_lossy());
        Some(format!("{path}: it is {name}: {}", advice(kind)))
    }
}
