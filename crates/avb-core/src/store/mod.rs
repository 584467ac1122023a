//! Saves, settings and records on disk. Nothing else in this crate touches a file.
//!
//! ```text
//! unfinished/   one autosave for each game that was left
//! finished/     the latest games that ended, to replay and review
//! records.json  settings.json
//! ```

mod autosave;
mod document;
mod file;
mod resume;
mod settings;

use std::path::{Path, PathBuf};

pub use autosave::Slot;
pub use file::{Cause, StoreError, read_level, read_save, write_save};
pub use settings::Settings;

/// The data folder that both programs share.
///
/// Reading never fails: a damaged file is set aside and the defaults are used. Show the player
/// what [`take_notices`](Self::take_notices) returns.
#[derive(Clone, Debug)]
pub struct Store {
    /// `None` if the platform has no home folder.
    folder: Option<PathBuf>,
    writable: bool,
    notices: Vec<String>,
    told: Vec<String>,
}

impl Store {
    /// The folder named by `AVB_HOME`, or else the platform's data folder.
    pub fn open() -> Self {
        let named = std::env::var_os("AVB_HOME").filter(|home| !home.is_empty());
        let platform = || directories::ProjectDirs::from("", "", "ants-versus-bees");
        Self::with(named.map(PathBuf::from).or_else(|| Some(platform()?.data_dir().into())))
    }

    /// A store in `folder`, which is made when something is first written.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self::with(Some(folder.into()))
    }

    fn with(folder: Option<PathBuf>) -> Self {
        Self { folder, writable: true, notices: Vec::new(), told: Vec::new() }
    }

    /// This store, but it changes no file: every write succeeds and does nothing.
    #[must_use]
    pub fn read_only(self) -> Self {
        Self { writable: false, ..self }
    }

    /// What the player should be told about files that could not be used. Each is given once.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.told.extend_from_slice(&self.notices);
        std::mem::take(&mut self.notices)
    }

    fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        let folder = self.folder.as_ref().ok_or_else(|| StoreError::new(name, Cause::NoHome))?;
        Ok(folder.join(name))
    }

    /// Notes that a file could not be used, and moves it out of the way if it is damaged. One that
    /// a newer release or another roster could read stays where it is.
    fn give_up_on(&mut self, error: &StoreError) {
        let aside = (self.writable && error.cause().is_damage()).then(|| set_aside(error.path()));
        let notice = match aside.flatten() {
            Some(name) => format!("{error}. It was set aside as {name}"),
            None => error.to_string(),
        };
        if !self.notices.contains(&notice) && !self.told.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

/// Renames `path` to a name that is not taken, and returns that name.
fn set_aside(path: &Path) -> Option<String> {
    let names = (1..).map(|count| path.with_added_extension(format!("damaged-{count}")));
    let aside = names.into_iter().find(|name| !name.exists())?;
    std::fs::rename(path, &aside).ok()?;
    Some(crate::text::printable(&aside.file_name()?.to_string_lossy()))
}
