//! The player's own levels and packs: level files in `levels/`, and folders of them.

mod changes;
mod following;
mod merge;
mod names;
mod renamed;

use std::io;

use alphanumeric_sort::compare_str;
pub(super) use names::is_portable;

use super::{Cause, Storage, Store, StoreError, archive};
use crate::campaign::{self, Pack, PackError};
use crate::order::sort_by;
use crate::text::printable;
use crate::{Level, Roster};

const LEVELS: &str = "levels";
/// A menu reads them all, so there is a limit to the loose levels and to the packs.
const MOST_LISTED: usize = 200;

#[doc(hidden)]
impl Store {
    /// The levels that are in no pack, each after its file's name, in the order of those names.
    /// A file that cannot be used gives a notice.
    pub fn own_levels(&mut self, roster: &Roster) -> Vec<(String, Level)> {
        self.tell_of_archives();
        let files = self.within_limit(level_files(&*self.storage, LEVELS), "levels");
        let read = |file: String| match self.own_level(&file, roster) {
            Ok(level) => Some((file, level)),
            Err(error) => self.skip(error.to_string()),
        };
        files.into_iter().filter_map(read).collect()
    }

    /// The level in the file called `file`, such as `ford.toml`.
    ///
    /// # Errors
    /// It cannot be read, or is not a level.
    pub fn own_level(&self, file: &str, roster: &Roster) -> Result<Level, StoreError> {
        let name = self.level_name(file)?;
        let text = self.storage.read(&name, Level::MAX_BYTES).and_then(Cause::unless_empty);
        let level = text.and_then(|text| Ok(Level::from_toml(&text, roster)?));
        level.map_err(|cause| self.error(&name, cause))
    }

    /// Writes a level file among [`own_levels`](Self::own_levels).
    ///
    /// # Errors
    /// It could not be written, or it exists and `replace` is false: [`io::ErrorKind::AlreadyExists`].
    pub fn save_level(&mut self, file: &str, toml: &str, replace: bool) -> Result<(), StoreError> {
        let name = self.level_name(file)?;
        let write = if replace { Self::write } else { Self::create };
        self.change(|store| write(store, &name, toml))
    }

    /// The packs, in the order of their folders' names. A file that cannot be used gives a notice.
    pub fn own_packs(&mut self, roster: &Roster) -> Vec<Pack> {
        self.tell_of_archives();
        self.follow_packs();
        let folders = self.within_limit(in_order(self.storage.folders(LEVELS)), "packs");
        folders.iter().filter_map(|folder| self.own_pack(folder, roster)).collect()
    }

    /// The pack that `level` was taken from, built in or not, and its position there.
    pub(crate) fn pack_of(&mut self, level: &Level, roster: &Roster) -> Option<(Pack, usize)> {
        let Some(folder) = level.pack_folder() else { return campaign::find(level) };
        let pack = self.pack_in(folder, roster)?;
        pack.position(level).map(|index| (pack, index))
    }

    /// The pack in `folder`. A save may name that, so it is looked for, and never followed.
    pub(crate) fn pack_in(&mut self, folder: &str, roster: &Roster) -> Option<Pack> {
        self.storage.folders(LEVELS).iter().find(|own| *own == folder)?;
        self.own_pack(folder, roster)
    }

    /// Where the player should put levels and packs.
    pub(crate) fn levels_folder(&self) -> String {
        printable(&self.storage.locate(LEVELS).to_string_lossy())
    }

    fn own_pack(&mut self, folder: &str, roster: &Roster) -> Option<Pack> {
        let name = format!("{LEVELS}/{folder}");
        let pack = read_pack(&*self.storage, &name, folder, roster);
        let faults = pack.as_ref().map_or_else(std::slice::from_ref, Pack::skipped);
        for fault in faults {
            self.skip::<()>(format!(
                "in {}, {fault}",
                printable(&self.storage.locate(&name).to_string_lossy())
            ));
        }
        pack.ok()
    }

    /// An archive that has been unpacked, and stands beside its folder, needs no word.
    fn tell_of_archives(&mut self) {
        let folders = self.storage.folders(LEVELS);
        for file in in_order(files_in(&*self.storage, LEVELS).collect()) {
            if archive::stem(&file).is_some_and(|stem| folders.iter().all(|it| it != stem)) {
                let error = self.error(&format!("{LEVELS}/{file}"), Cause::Archive);
                self.skip::<()>(error.to_string());
            }
        }
    }

    fn level_name(&self, file: &str) -> Result<String, StoreError> {
        if file.contains(['/', '\\', ':']) || !Pack::is_level_file(file) {
            let cause = io::Error::other("a level file's name ends in .toml, and names no folder");
            return Err(StoreError::new(file, cause));
        }
        Ok(format!("{LEVELS}/{file}"))
    }

    fn within_limit(&mut self, mut names: Vec<String>, kind: &str) -> Vec<String> {
        if names.len() > MOST_LISTED {
            self.tell(format!(
                "only the first {MOST_LISTED} {kind} in {} are listed",
                self.levels_folder()
            ));
            names.truncate(MOST_LISTED);
        }
        names
    }

    /// Someone's work is never set aside: they will mend it where it is.
    fn skip<T>(&mut self, fault: String) -> Option<T> {
        self.tell(format!("skipped a file: {fault}"));
        None
    }
}

/// The pack in the folder `name` of `storage`, whose records go by `folder`.
pub(super) fn read_pack(
    storage: &dyn Storage,
    name: &str,
    folder: &str,
    roster: &Roster,
) -> Result<Pack, PackError> {
    Pack::read_folder(folder, &level_files(storage, name), roster, |file| {
        let is_pack_file = file.eq_ignore_ascii_case(Pack::FILE);
        // The pack may have come from a system that allows more names.
        let files = [file, &names::portable(file)].map(|file| format!("{name}/{file}"));
        let file = files.iter().find(|file| storage.exists(file)).unwrap_or(&files[0]);
        match storage.leads_outside(file) {
            true => Err(Cause::Io(io::Error::other("it is a link to a file outside the pack"))),
            false if is_pack_file => storage.read(file, Level::MAX_BYTES),
            false => storage.read(file, Level::MAX_BYTES).and_then(Cause::unless_empty),
        }
    })
}

fn files_in(storage: &dyn Storage, folder: &str) -> impl Iterator<Item = String> {
    storage.list(folder).into_iter().map(|entry| entry.name[folder.len() + 1..].into())
}

fn level_files(storage: &dyn Storage, folder: &str) -> Vec<String> {
    in_order(files_in(storage, folder).filter(|name| Pack::is_level_file(name)).collect())
}

/// As a file manager shows them: none that is hidden, in any letter case, and 2 before 10.
fn in_order(mut names: Vec<String>) -> Vec<String> {
    names.retain(|name| !name.starts_with('.'));
    sort_by(&mut names, |a, b| compare_str(a.to_lowercase(), b.to_lowercase()).then(a.cmp(b)));
    names
}
