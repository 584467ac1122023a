//! Storage in files: the only code of this crate that touches one.

mod file;
mod held;
mod temporary;

use std::ffi::OsString;
use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

pub use file::{
    begin_reading_save, read_expedition, read_file, read_level, read_pack, read_save,
    write_expedition, write_file, write_progress, write_save,
};
use held::patiently;

use super::drafts::DRAFTS;
use super::games::FOLDERS;
use super::{Cause, Entry, Storage, Store};

/// A [`Storage`] in a folder, which is made when something is first written.
#[derive(Clone, Debug)]
pub struct FileStorage {
    /// `None` if the platform has no home folder.
    folder: Option<PathBuf>,
}

impl Store {
    /// The folder named by `AVB_HOME`, or else the platform's data folder.
    pub fn open() -> Self {
        let named = std::env::var_os("AVB_HOME").filter(|home| !home.is_empty());
        let platform = || directories::ProjectDirs::from("", "", "ants-versus-bees");
        let folder = named.map(PathBuf::from).or_else(|| Some(platform()?.data_dir().into()));
        Self::new(FileStorage { folder })
    }

    /// A store in `folder`, which is made when something is first written.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self::new(FileStorage::at(folder))
    }
}

impl FileStorage {
    /// The files in `folder`.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()) }
    }

    fn path(&self, name: &str) -> Result<PathBuf, Cause> {
        let folder = self.folder.clone().ok_or(Cause::NoHome)?;
        Ok(name.split('/').fold(folder, |path, part| path.join(part)))
    }

    fn path_to_write(&self, name: &str) -> Result<PathBuf, Cause> {
        let path = self.path(name)?;
        // `AlreadyExists` is kept for a name that is taken.
        fs::create_dir_all(temporary::folder_of(&path)).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
            _ => error,
        })?;
        Ok(path)
    }

    fn lock(&self) -> Result<File, Cause> {
        let path = self.path_to_write(".lock")?;
        let lock =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        lock.lock()?;
        Ok(lock)
    }

    /// Deletes the temporary files of programs that were killed. Under the lock, none is being written.
    fn sweep(&self, locked: bool) {
        let Some(home) = &self.folder else { return };
        let is_litter = |file: &DirEntry| locked || temporary::is_abandoned(file);
        temporary::sweep(home, |file| temporary::is_temporary(file) && is_litter(file));
        // The first release named them as many programs do, so only our own folders are safe.
        let has_old_name = |file: &DirEntry| {
            file.file_name()
                .to_str()
                .is_some_and(|name| name.starts_with(".tmp") && name.len() == 10)
        };
        temporary::sweep(&home.join(DRAFTS), |file| {
            temporary::is_temporary(file) && is_litter(file)
        });
        for folder in FOLDERS {
            temporary::sweep(&home.join(folder), |file| {
                (temporary::is_temporary(file) || has_old_name(file)) && is_litter(file)
            });
        }
    }
}

impl Storage for FileStorage {
    fn list(&self, folder: &str) -> Vec<Entry> {
        let entry = |file: DirEntry| {
            let metadata = fs::metadata(file.path()).ok().filter(fs::Metadata::is_file)?;
            let modified =
                metadata.modified().ok().and_then(|at| at.duration_since(UNIX_EPOCH).ok());
            Some(Entry { name: format!("{folder}/{}", file.file_name().to_str()?), modified })
        };
        let files = self.path(folder).ok().and_then(|folder| fs::read_dir(folder).ok());
        files.into_iter().flatten().flatten().filter_map(entry).collect()
    }

    fn folders(&self, folder: &str) -> Vec<String> {
        let files = self.path(folder).ok().and_then(|folder| fs::read_dir(folder).ok());
        let folders = files.into_iter().flatten().flatten().filter(|file| file.path().is_dir());
        folders.filter_map(|folder| folder.file_name().into_string().ok()).collect()
    }

    fn leads_outside(&self, name: &str) -> bool {
        let Ok(path) = self.path(name) else { return false };
        let folder = temporary::folder_of(&path).canonicalize().ok();
        path.canonicalize().is_ok_and(|target| target.parent() != folder.as_deref())
    }

    fn can_name(&self, part: &str) -> bool {
        cfg!(unix) || super::library::is_portable(part)
    }

    fn read(&self, name: &str, limit: usize) -> Result<String, Cause> {
        let path = self.path(name).map_err(|_| io::Error::from(ErrorKind::NotFound))?;
        // Opening a pipe would wait for a writer.
        if !fs::metadata(&path)?.is_file() {
            return Err(io::Error::other("it is not an ordinary file").into());
        }
        file::read_text(&path, limit)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Cause> {
        Ok(temporary::replace(&self.path_to_write(name)?, text)?)
    }

    fn remove(&self, name: &str) -> Result<(), Cause> {
        let path = self.path(name)?;
        Ok(patiently(|| fs::remove_file(&path))?)
    }

    fn remove_folder(&self, folder: &str) {
        // A folder that holds other files of the player's stays.
        self.path(folder).map(fs::remove_dir).ok();
    }

    fn exists(&self, name: &str) -> bool {
        self.path(name).is_ok_and(|path| fs::symlink_metadata(path).is_ok())
    }

    fn create(&self, name: &str, text: &str) -> Result<(), Cause> {
        // Asked first, to spare a synced write for each name that is taken.
        if self.exists(name) {
            return Err(io::Error::from(ErrorKind::AlreadyExists).into());
        }
        Ok(temporary::create(&self.path_to_write(name)?, text)?)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), Cause> {
        let (from, to) = (self.path(from)?, self.path_to_write(to)?);
        Ok(patiently(|| fs::rename(&from, &to))?)
    }

    /// Some shared drives have no locks. Saving without one is better than not saving.
    fn exclusively(&self, work: &mut dyn FnMut()) {
        let lock = self.lock();
        self.sweep(lock.is_ok());
        work();
    }

    fn locate(&self, name: &str) -> OsString {
        self.path(name).map_or_else(|_| name.into(), Into::into)
    }

    fn now(&self) -> Option<Duration> {
        UNIX_EPOCH.elapsed().ok()
    }
}
