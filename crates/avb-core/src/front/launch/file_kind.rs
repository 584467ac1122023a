//! Which of our files a path holds, for one that was given where another kind is needed.

use std::path::Path;

use crate::campaign::{ExpeditionError, Pack};
use crate::store::{self, Cause, StoreError};
use crate::text::{printable, without_bom};
use crate::{Level, SaveError};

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
    /// A level, by its file's name.
    #[serde(skip)]
    Level,
}

#[derive(serde::Deserialize)]
struct Header {
    format: FileKind,
}

impl FileKind {
    /// A pipe has none, since it can be read only once.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let text = path.is_file().then(|| store::read_file(path))?.ok()?;
        let header = serde_json::from_str::<Header>(without_bom(&text)).ok();
        let name = path.file_name()?.to_string_lossy();
        let is_level = Pack::is_level_file(&name) && !name.eq_ignore_ascii_case(Pack::FILE);
        header.map(|header| header.format).or(is_level.then_some(Self::Level))
    }

    /// What the file is, and the front end's `advice` on it, if that is why it was refused.
    pub fn explain(error: &StoreError, advice: fn(Self) -> &'static str) -> Option<String> {
        let kind = match error.cause() {
            Cause::Save(SaveError::NotASave)
            | Cause::Expedition(ExpeditionError::NotAnExpedition) => Self::of(error.path()),
            Cause::Level(_) | Cause::TooLarge(Level::MAX_BYTES) => {
                Self::of(error.path()).filter(|&kind| kind != Self::Level)
            }
            _ => None,
        }?;
        let name = match kind {
            Self::Save => "a single game",
            Self::Run => "an expedition",
            Self::Progress => "a file of progress",
            Self::Level => "a level",
        };
        let path = printable(&error.path().to_string_lossy());
        Some(format!("{path}: it is {name}: {}", advice(kind)))
    }
}
