//! Reads with a limit, and writes that are whole or do not happen.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::text::printable;
use crate::{Level, LevelError, Roster, SaveError, Session};

/// A file that could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable(&path.to_string_lossy()))]
pub struct StoreError {
    path: PathBuf,
    cause: Cause,
}

/// What was wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is longer than this many bytes.
    #[error("the file is too large: the limit is {} MiB", .0 >> 20)]
    TooLarge(usize),
    /// It is not UTF-8 from this line on.
    #[error("line {0} is not UTF-8 text: save the file as UTF-8")]
    NotUtf8(usize),
    /// It is not a level.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// It is not a save that can be loaded.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// It is not the settings or the records that its name promises.
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// It holds settings or records in this format version, from a later release.
    #[error("the file has format version {0}, from a newer release, and is left as it is")]
    Newer(u64),
    /// Saving would overwrite something else.
    #[error("it exists and is not an Ants versus Bees save, so it was not overwritten")]
    Occupied,
    /// There is no folder to keep it in.
    #[error("there is no home folder to keep it in: set AVB_HOME")]
    NoHome,
}

impl Cause {
    /// Whether no release and no roster could read the file.
    pub(super) fn is_damage(&self) -> bool {
        match self {
            Self::Save(error) => {
                !matches!(error, SaveError::Newer(_) | SaveError::UnknownSpecies(_))
            }
            _ => matches!(self, Self::TooLarge(_) | Self::NotUtf8(_) | Self::Damaged(_)),
        }
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

impl StoreError {
    pub(super) fn new(path: impl Into<PathBuf>, cause: impl Into<Cause>) -> Self {
        Self { path: path.into(), cause: cause.into() }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What was wrong with it.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

/// Runs `work`, and blames its failure on the file at `path`.
pub(super) fn on<T>(path: &Path, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, StoreError> {
    work().map_err(|cause| StoreError::new(path, cause))
}

/// Reads a level file.
///
/// # Errors
/// The file cannot be read, is over [`Level::MAX_BYTES`], or is not a level.
pub fn read_level(path: impl AsRef<Path>, roster: &Roster) -> Result<Level, StoreError> {
    let path = path.as_ref();
    on(path, || Ok(Level::from_toml(&read_text(path, Level::MAX_BYTES)?, roster)?))
}

/// Reads a save.
///
/// # Errors
/// The file cannot be read, is over [`Session::MAX_BYTES`], or is not a whole and possible save.
pub fn read_save(path: impl AsRef<Path>, roster: &Roster) -> Result<Session, StoreError> {
    let path = path.as_ref();
    on(path, || Ok(Session::from_json(&read_text(path, Session::MAX_BYTES)?, roster)?))
}

/// Writes a save, atomically and synced.
///
/// # Errors
/// The file exists and is not a save, or cannot be written. What was there is still whole.
pub fn write_save(path: impl AsRef<Path>, session: &Session) -> Result<(), StoreError> {
    let path = path.as_ref();
    on(path, || {
        // Through a link, the file that it points to is replaced, and not the link.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if let Ok(existing) = fs::symlink_metadata(&target) {
            match existing.is_file().then(|| check_is_save(&target)) {
                Some(Ok(())) => {}
                Some(Err(cause @ (Cause::Io(_) | Cause::Save(SaveError::Newer(_))))) => {
                    return Err(cause);
                }
                _ => return Err(Cause::Occupied),
            }
            if existing.permissions().readonly() {
                return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
            }
        }
        Ok(replace(&target, &save_text(session)?)?)
    })
}

/// Only a save that this release could have written may be replaced or pruned.
pub(super) fn check_is_save(path: &Path) -> Result<(), Cause> {
    Ok(Session::check_header(&read_text(path, Session::MAX_BYTES)?)?)
}

/// A save that is too long to load is not worth writing.
pub(super) fn save_text(session: &Session) -> Result<String, Cause> {
    let fits = |text: &String| text.len() <= Session::MAX_BYTES;
    Some(session.to_json()).filter(fits).ok_or(Cause::TooLarge(Session::MAX_BYTES))
}

pub(super) fn read_text(path: &Path, limit: usize) -> Result<String, Cause> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe or a device has no length, so the read is bounded too.
    let most = limit as u64;
    if file.metadata()?.len() > most || file.take(most + 1).read_to_end(&mut bytes)? > limit {
        return Err(Cause::TooLarge(limit));
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        Cause::NotUtf8(valid.split(|&byte| byte == b'\n').count())
    })
}

pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    let draft = draft(folder_of(path), text)?;
    if let Ok(existing) = fs::metadata(path) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(path)?;
    sync_folder(folder_of(path))
}

/// A temporary file in `folder` that holds `text` on the disk itself.
pub(super) fn draft(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    // Made by hand for the usual permissions, and for errors that do not name the temporary file.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename outlast a power cut. Only Unix can open a folder.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}
