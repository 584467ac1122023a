//! Writes that are whole or do not happen: a temporary file is written, and then renamed.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{NamedTempFile, PersistError};

use super::held::patiently;

const PREFIX: &str = ".avb-draft-";

/// No write takes this long, so an older temporary file was left by a program that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// Through a link, the file that it points to is replaced, and not the link.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = &target(path);
    let file = written(folder_of(path), text)?;
    if let Ok(existing) = fs::metadata(path) {
        unless_unsupported(file.as_file().set_permissions(existing.permissions()))?;
    }
    put_in_place(file, path, |file| file.persist(path))
}

pub(super) fn create(path: &Path, text: &str) -> io::Result<()> {
    put_in_place(written(folder_of(path), text)?, path, |file| file.persist_noclobber(path))
}

fn put_in_place(
    file: NamedTempFile,
    path: &Path,
    rename: impl Fn(NamedTempFile) -> Result<File, PersistError>,
) -> io::Result<()> {
    let mut unplaced = Some(file);
    patiently(|| {
        let file = unplaced.take().expect("a rename that fails gives the file back");
        rename(file).map_err(|PersistError { error, file }| {
            unplaced = Some(file);
            error
        })
    })?;
    sync_folder(folder_of(path));
    Ok(())
}

pub(super) fn is_temporary(file: &DirEntry) -> bool {
    file.file_name().to_string_lossy().starts_with(PREFIX)
}

pub(super) fn is_abandoned(file: &DirEntry) -> bool {
    let modified = file.metadata().and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER))
}

/// Deletes the files of `folder` that are `litter`. One that stays does no harm.
pub(super) fn sweep(folder: &Path, litter: impl Fn(&DirEntry) -> bool) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten().filter(litter) {
        fs::remove_file(file.path()).ok();
    }
}

/// Where the links from `path` end, even if no file is there yet.
fn target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

/// A temporary file in `folder` that holds `text` on the disk itself.
fn written(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    sweep(folder, |file| is_temporary(file) && is_abandoned(file));
    // Made by hand for the usual permissions, and for errors that do not name the temporary file.
    let mut file =
        tempfile::Builder::new().prefix(PREFIX).make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    unless_unsupported(file.as_file().sync_all())?;
    Ok(file)
}

/// Some shared drives have no syncing or permissions, and can still keep a file.
fn unless_unsupported(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename outlast a power cut, where the system can. The file is in place either way.
fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_rename_that_is_refused_at_first_still_replaces_the_file_and_leaves_no_litter() {
        let (folder, refusals) = (tempfile::tempdir().unwrap(), Cell::new(2));
        let path = &folder.path().join("save.json");
        fs::write(path, "old").unwrap();
        let rename = |file: NamedTempFile| match refusals.replace(refusals.get() - 1) {
            0 => file.persist(path),
            _ => Err(PersistError { error: ErrorKind::ResourceBusy.into(), file }),
        };
        put_in_place(written(folder.path(), "new").unwrap(), path, rename).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
