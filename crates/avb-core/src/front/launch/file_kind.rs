//! Which of our files a path holds, for one that was given where another kind is needed.

use std::fs::DirEntry;
use std::io::ErrorKind;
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
    /// A folder of levels, or its `pack.toml`.
    #[serde(skip)]
    Pack,
}

#[derive(serde::Deserialize)]
struct Header {
    format: FileKind,
}

impl FileKind {
    /// A pipe has none, since it can be read only once.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Ok(files) = path.read_dir() {
            let is_level =
                |file: DirEntry| Pack::is_level_file(&file.file_name().to_string_lossy());
            return files.flatten().any(is_level).then_some(Self::Pack);
        }
        let text = path.is_file().then(|| store::read_file(path))?.ok()?;
        match serde_json::from_str::<Header>(without_bom(&text)) {
            Ok(header) => Some(header.format),
            Err(_) if name.eq_ignore_ascii_case(Pack::FILE) => Some(Self::Pack),
            Err(_) => Pack::is_level_file(&name).then_some(Self::Level),
        }
    }

    /// What the file is, and the front end's `advice` on it, if that is why it was refused.
    pub fn explain(error: &StoreError, advice: fn(Self) -> &'static str) -> Option<String> {
        let kind = match error.cause() {
            Cause::Save(SaveError::NotASave)
            | Cause::Expedition(ExpeditionError::NotAnExpedition) => Self::of(error.path()),
            Cause::Level(_) | Cause::TooLarge(Level::MAX_BYTES) => {
                Self::of(error.path()).filter(|&kind| kind != Self::Level)
            }
            Cause::Io(it) if it.kind() == ErrorKind::IsADirectory => Self::of(error.path()),
            _ => None,
        }?;
        let name = match kind {
            Self::Save => "a single game",
            Self::Run => "an expedition",
            Self::Progress => "a file of progress",
            Self::Level => "a level",
            Self::Pack => "a pack",
        };
        let path = printable(&error.path().to_string_lossy());
        Some(format!("{path}: it is {name}: {}", advice(kind)))
    }
}
