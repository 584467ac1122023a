//! Levels, saves and expeditions at a path of the player's choosing.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::FileStorage;
use super::temporary::replace;
use crate::campaign::{Expedition, ExpeditionError, Pack};
use crate::store::games::save_text;
use crate::store::{Cause, StoreError, archive, library, transfer};
use crate::words::line_at;
use crate::{Level, Loading, Roster, SaveError, Session};

/// Runs `work`, and blames its failure on the file at `path`.
fn on<T>(path: &Path, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, StoreError> {
    work().map_err(|cause| StoreError::new(path, cause))
}

/// Reads a level file.
///
/// # Errors
/// The file cannot be read, is empty or over [`Level::MAX_BYTES`], or is not a level.
pub fn read_level(path: impl AsRef<Path>, roster: &Roster) -> Result<Level, StoreError> {
    let path = path.as_ref();
    let text = || read_text(path, Level::MAX_BYTES).and_then(Cause::unless_empty);
    on(path, || Ok(Level::from_toml(&text()?, roster)?))
}

/// Reads the pack in a folder. A level file that cannot be used is [skipped](Pack::skipped).
///
/// # Errors
/// Its pack file is wrong, or none of its levels can be used.
pub fn read_pack(folder: impl AsRef<Path>, roster: &Roster) -> Result<Pack, StoreError> {
    let path = folder.as_ref();
    on(path, || {
        let whole = path.canonicalize()?;
        let name = whole.file_name().unwrap_or_default().to_string_lossy();
        Ok(library::read_pack(&FileStorage::at(path), ".", &name, roster)?)
    })
}

/// Reads a save.
///
/// # Errors
/// The file cannot be read, is over [`Session::MAX_BYTES`], or is not a whole and possible save.
pub fn read_save(path: impl AsRef<Path>, roster: &Roster) -> Result<Session, StoreError> {
    begin_reading_save(path, roster).map(Loading::finish)
}

/// Like [`read_save`], but leaves the long part to be done in steps.
///
/// # Errors
/// Those of [`read_save`].
pub fn begin_reading_save(path: impl AsRef<Path>, roster: &Roster) -> Result<Loading, StoreError> {
    let path = path.as_ref();
    let text = || read_text(path, Session::MAX_BYTES).and_then(Cause::unless_empty);
    on(path, || Ok(Loading::new(&text()?, roster)?))
}

/// Writes a save, atomically and synced.
///
/// # Errors
/// The file exists and is not a save, or cannot be written. What was there is still whole.
pub fn write_save(path: impl AsRef<Path>, session: &Session) -> Result<(), StoreError> {
    let is_save = |text: &str| Ok(Session::check_header(text)?);
    write_over(path.as_ref(), is_save, Cause::Occupied, || save_text(session))
}

/// Reads an expedition's file.
///
/// # Errors
/// The file cannot be read, is over [`Expedition::MAX_BYTES`], or is not a whole and unchanged run.
pub fn read_expedition(path: impl AsRef<Path>, roster: &Roster) -> Result<Expedition, StoreError> {
    let path = path.as_ref();
    let text = || read_text(path, Expedition::MAX_BYTES).and_then(Cause::unless_empty);
    on(path, || Ok(Expedition::from_json(&text()?, roster)?))
}

/// Writes an expedition's file, atomically and synced.
///
/// # Errors
/// The file exists and is not an expedition, or cannot be written. What was there is still whole.
pub fn write_expedition(path: impl AsRef<Path>, run: &Expedition) -> Result<(), StoreError> {
    let is_run = |text: &str| Ok(Expedition::checked_json(text).map(drop)?);
    write_over(path.as_ref(), is_run, ExpeditionError::NotAnExpedition.into(), || Ok(run.to_json()))
}

/// Writes a file of all progress, atomically and synced. It replaces only another such file, and only if
/// nothing in that would be lost.
pub fn write_progress(path: &Path, text: &str, roster: &Roster) -> Result<(), StoreError> {
    let refusal = |why| io::Error::other(format!("{why}, so it was not overwritten"));
    let is_outdated = |old: &str| match transfer::holds_more(old, text, roster) {
        Ok(false) => Ok(()),
        Ok(true) | Err(Cause::Newer(_)) => {
            Err(refusal("it holds progress that is not here").into())
        }
        Err(cause) => Err(cause),
    };
    let occupied = refusal("it exists and is not a file of progress");
    write_over(path, is_outdated, occupied.into(), || Ok(text.into()))
}

/// Only a file of the same kind, and that this release could have written, may be replaced. One of
/// another kind is refused as `occupied`.
fn write_over(
    path: &Path,
    check_kind: impl FnOnce(&str) -> Result<(), Cause>,
    occupied: Cause,
    text: impl FnOnce() -> Result<String, Cause>,
) -> Result<(), StoreError> {
    on(path, || {
        if fs::symlink_metadata(path).is_ok() {
            match path.is_file().then(|| check_kind(&read_text(path, Session::MAX_BYTES)?)) {
                Some(Ok(())) => {}
                Some(Err(
                    cause @ (Cause::Io(_)
                    | Cause::Save(SaveError::Newer(_))
                    | Cause::Expedition(ExpeditionError::Newer(_))),
                )) => return Err(cause),
                _ => return Err(occupied),
            }
            if fs::metadata(path)?.permissions().readonly() {
                return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
            }
        }
        Ok(replace(path, &text()?)?)
    })
}

/// Reads any text that the player has chosen, up to the size of a save.
pub fn read_file(path: &Path) -> Result<String, StoreError> {
    on(path, || read_text(path, Session::MAX_BYTES).and_then(Cause::unless_empty))
}

/// Writes a file that the player has chosen, atomically and synced.
pub fn write_file(path: &Path, text: &str) -> Result<(), StoreError> {
    on(path, || Ok(replace(path, text)?))
}

pub(super) fn read_text(path: &Path, limit: usize) -> Result<String, Cause> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe or a device has no length, so the read is bounded too.
    let (length, most) = (file.metadata()?.len(), limit as u64);
    let mut file = file.take(most.saturating_add(1));
    file.by_ref().take(archive::HEAD as u64).read_to_end(&mut bytes)?;
    Cause::unless_archive(&bytes)?;
    if length > most || bytes.len() + file.read_to_end(&mut bytes)? > limit {
        return Err(Cause::TooLarge(limit));
    }
    String::from_utf8(bytes).map_err(|error| {
        Cause::NotUtf8(line_at(error.as_bytes(), error.utf8_error().valid_up_to()))
    })
}
