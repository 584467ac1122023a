//! One file for each game, so that a new game never destroys an unfinished one.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::file::{check_is_save, draft, on, replace, save_text, sync_folder};
use super::{Cause, Store, StoreError, read_save};
use crate::{Roster, SaveError, Session};

const UNFINISHED: &str = "unfinished";
const FINISHED: &str = "finished";
const FINISHED_KEPT: usize = 50;

/// Where one game is autosaved. A new game takes `Slot::default()`, which has no file yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slot(Option<Written>);

/// A file as this program last saw it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Written {
    modified: SystemTime,
    len: u64,
    path: PathBuf,
}

impl Written {
    fn now(path: PathBuf) -> io::Result<Self> {
        let metadata = fs::metadata(&path)?;
        Ok(Self { modified: metadata.modified()?, len: metadata.len(), path })
    }

    fn is_current(&self) -> bool {
        Self::now(self.path.clone()).is_ok_and(|now| now == *self)
    }
}

impl Slot {
    /// The file, once the game has been saved.
    pub fn path(&self) -> Option<&Path> {
        self.0.as_ref().map(|written| &*written.path)
    }

    /// The file, unless the other program has played on in it.
    fn own_file(&self) -> Option<&Path> {
        self.0.as_ref().filter(|written| written.is_current()).map(|written| &*written.path)
    }
}

impl Store {
    /// The games that can be continued, the latest first. Each is loaded as it is reached.
    pub fn unfinished(&mut self, roster: &Roster) -> impl Iterator<Item = (Slot, Session)> {
        self.games(UNFINISHED, roster)
    }

    /// The last 50 games that ended, the latest first. Each is loaded as it is reached.
    pub fn finished(&mut self, roster: &Roster) -> impl Iterator<Item = (Slot, Session)> {
        self.games(FINISHED, roster)
    }

    /// Deletes the autosave in `slot`, unless the other program has played on in it. The records
    /// stay as they are.
    ///
    /// # Errors
    /// The file could not be deleted.
    pub fn discard(&mut self, slot: &Slot) -> Result<(), StoreError> {
        let file = slot.own_file().filter(|_| self.writable);
        file.map_or(Ok(()), |path| on(path, || Ok(fs::remove_file(path)?)))
    }

    fn games(&mut self, kind: &str, roster: &Roster) -> impl Iterator<Item = (Slot, Session)> {
        let files = self.path(kind).map(|folder| latest_first(&folder)).unwrap_or_default();
        files.into_iter().filter_map(move |file| match read_save(&file.path, roster) {
            Ok(session) => Some((Slot(Some(file)), session)),
            Err(error) => {
                // A game with other insects belongs to another program that shares the folder.
                if !matches!(error.cause(), Cause::Save(SaveError::UnknownSpecies(_))) {
                    self.give_up_on(&error);
                }
                None
            }
        })
    }

    /// Saves `session` in `slot`, and enters it in the records if it has ended. Call it after each
    /// command, and on leaving. A game in which nothing has been done is not saved.
    ///
    /// # Errors
    /// A file could not be written. The previous save is still whole, and the game can go on.
    pub fn autosave(&mut self, slot: &mut Slot, session: &Session) -> Result<(), StoreError> {
        if !self.writable || (slot.0.is_none() && !session.can_undo()) {
            return Ok(());
        }
        let ended = session.board().outcome().is_some();
        let folder = self.path(if ended { FINISHED } else { UNFINISHED })?;
        // If the other program has played on in this file, it keeps it, and this game gets another.
        let own = slot.own_file().map(Path::to_owned);
        on(&folder, || {
            let text = save_text(session)?;
            fs::create_dir_all(&folder)?;
            let path = match &own {
                Some(path) if path.starts_with(&folder) => {
                    replace(path, &text).map(|()| path.clone())
                }
                _ => create(&folder, session, &text),
            }?;
            let moved_from = own.filter(|own| *own != path);
            slot.0 = Some(Written::now(path)?);
            let outdated = if ended { latest_first(&folder) } else { Vec::new() };
            let outdated = outdated.into_iter().skip(FINISHED_KEPT).map(|file| file.path);
            let outdated = outdated.filter(|path| check_is_save(path).is_ok());
            Ok(moved_from.into_iter().chain(outdated).try_for_each(fs::remove_file)?)
        })?;
        if ended { self.update_records(|records| records.enter(session)) } else { Ok(()) }
    }
}

/// Writes a file named after the game, and never over another.
fn create(folder: &Path, session: &Session, text: &str) -> io::Result<PathBuf> {
    let level: String = session.level().slug().chars().take(32).collect();
    let (mut draft, mut attempt) = (draft(folder, text)?, 1);
    loop {
        let path = folder.join(format!("{level}_{}_{attempt}.json", session.seed()));
        match draft.persist_noclobber(&path) {
            Ok(_) => return sync_folder(folder).map(|()| path),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
            Err(failed) => return Err(failed.error),
        }
        attempt += 1;
    }
}

fn latest_first(folder: &Path) -> Vec<Written> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let saves = paths.filter(|path| path.extension().is_some_and(|extension| extension == "json"));
    let mut files: Vec<_> = saves.filter_map(|path| Written::now(path).ok()).collect();
    files.sort_by(|a, b| b.cmp(a));
    files
}
