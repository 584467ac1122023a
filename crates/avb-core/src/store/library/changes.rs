//! Renaming and deleting the player's own levels and packs.

use std::io::{self, ErrorKind};

use super::renamed::{UNNAMED_LEVEL, UNNAMED_PACK, renamed};
use super::{LEVELS, level_files};
use crate::Level;
use crate::campaign::Pack;
use crate::order::sort_by_key;
use crate::store::{Store, StoreError};

impl Store {
    /// Gives a level that is in no pack another name, and its file too if `new_file` is free.
    pub(crate) fn rename_level(
        &mut self,
        file: &str,
        name: &str,
        new_file: &str,
    ) -> Result<(), StoreError> {
        let (from, to) = (self.level_name(file)?, self.level_name(new_file)?);
        self.change(|store| {
            store.write_name(&from, UNNAMED_LEVEL, name)?;
            // The level has its name by now, and loses nothing if its file keeps the old one.
            if !store.storage.exists(&to)
                && store.storage.rename(&from, &to).is_err()
                && store.storage.exists(&from)
            {
                store.storage.remove(&to).ok();
            }
            Ok(())
        })
    }

    /// Gives the level in `file` of the pack in `folder` another name.
    pub(crate) fn rename_in_pack(
        &mut self,
        folder: &str,
        file: &str,
        name: &str,
    ) -> Result<(), StoreError> {
        let file = format!("{LEVELS}/{folder}/{file}");
        self.change(|store| store.write_name(&file, UNNAMED_LEVEL, name))
    }

    /// Gives a pack another name. Its folder, which its stars go by, stays.
    pub(crate) fn rename_pack(&mut self, folder: &str, name: &str) -> Result<(), StoreError> {
        let folder = format!("{LEVELS}/{folder}");
        self.change(|store| {
            let files = level_files(&*store.storage, &folder);
            let own = files.iter().find(|file| file.eq_ignore_ascii_case(Pack::FILE));
            let file = format!("{folder}/{}", own.map_or(Pack::FILE, String::as_str));
            if own.is_some() {
                return store.write_name(&file, UNNAMED_PACK, name);
            }
            let text = renamed("", UNNAMED_PACK, name).expect("an empty text is TOML");
            store.create(&file, &text)
        })
    }

    /// Deletes a level that is in no pack.
    pub(crate) fn delete_level(&mut self, file: &str) -> Result<(), StoreError> {
        let name = self.level_name(file)?;
        self.change(|store| store.remove(&name))
    }

    /// Deletes the level files of a pack, and its folder if that leaves it empty.
    pub(crate) fn delete_pack(&mut self, folder: &str) -> Result<(), StoreError> {
        let folder = format!("{LEVELS}/{folder}");
        self.change(|store| {
            let mut files = level_files(&*store.storage, &folder);
            // Without its pack file, what a failure leaves is still a sound pack.
            sort_by_key(&mut files, |file| !file.eq_ignore_ascii_case(Pack::FILE));
            files.iter().try_for_each(|file| store.remove(&format!("{folder}/{file}")))?;
            store.storage.remove_folder(&folder);
            Ok(())
        })
    }

    fn write_name(&self, file: &str, unnamed: &str, name: &str) -> Result<(), StoreError> {
        let written = self.storage.read(file, Level::MAX_BYTES).and_then(|text| {
            let not_toml = || io::Error::new(ErrorKind::InvalidData, "it is no longer TOML");
            self.storage.write(file, &renamed(&text, unnamed, name).ok_or_else(not_toml)?)
        });
        written.map_err(|cause| self.error(file, cause))
    }
}
