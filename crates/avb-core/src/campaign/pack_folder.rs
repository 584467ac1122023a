//! Reads a pack from a folder, and from nowhere outside it.

use std::fmt::Display;

use super::pack::OWN;
use super::pack_file::{LevelFile, PackFile};
use super::{Pack, PackError};
use crate::text::excerpt;
use crate::{Level, Roster};

/// A pack keeps the text of its levels, and a menu may hold many packs.
const MAX_TOTAL_BYTES: usize = 2 * Level::MAX_BYTES;

impl Pack {
    /// The name of the file that describes a pack, beside its levels.
    pub const FILE: &str = "pack.toml";

    /// Reads the pack in the folder called `folder`, where `read` gives the text of a file by its
    /// name. It is never asked for one outside the folder. A level file that cannot be used is
    /// [skipped](Self::skipped).
    ///
    /// # Errors
    /// The [pack file](Self::FILE) is missing or wrong, or none of its levels can be used.
    pub fn read<E: Display>(
        folder: &str,
        roster: &Roster,
        read: impl FnMut(&str) -> Result<String, E>,
    ) -> Result<Self, PackError> {
        Self::read_folder(folder, &[Self::FILE.to_owned()], roster, read)
    }

    /// The same, for a folder that holds these `files`. Unless a pack file has chapters, they are its
    /// levels, in this order.
    pub(crate) fn read_folder<E: Display>(
        folder: &str,
        files: &[String],
        roster: &Roster,
        mut read: impl FnMut(&str) -> Result<String, E>,
    ) -> Result<Self, PackError> {
        if files.is_empty() {
            return Err(PackError::new(
                folder,
                "the folder holds no level file, such as 01-first.toml",
            ));
        }
        let is_pack_file = |file: &&String| file.eq_ignore_ascii_case(Self::FILE);
        let text = files.iter().find(is_pack_file).map(|file| read(file)).transpose();
        let text = text.map_err(|cause| PackError::new(Self::FILE, cause))?;
        let levels = files.iter().filter(|file| !is_pack_file(file));
        let keys = PackFile::parse(text.as_deref().unwrap_or_default())?.or_named(folder);
        let (keys, mut bytes) = (keys.or_all_of(levels.clone()), 0);
        let source = |file: &str| {
            if file.contains(['/', '\\', ':']) || !Self::is_level_file(file) {
                return Err("a pack may name only .toml files of its own folder".into());
            }
            let text = read(file).map_err(|cause| cause.to_string())?;
            bytes += text.len();
            if bytes > MAX_TOTAL_BYTES {
                return Err("a pack's level files may be up to 2 MiB in all".into());
            }
            let level = Level::from_toml(&text, roster).map_err(|cause| cause.to_string())?;
            Ok(LevelFile { slug: level.slug(), record_key: level.record_key(), text: text.into() })
        };
        let mut pack = keys.assemble(format!("{OWN}{folder}"), roster.clone(), source)?;
        let left_out = levels.filter(|file| keys.files().all(|named| named != *file));
        pack.warnings.extend(
            left_out.map(|file| format!("{}: {} does not name it", excerpt(file), Self::FILE)),
        );
        Ok(pack)
    }

    pub(crate) fn is_level_file(name: &str) -> bool {
        !name.starts_with('.') && name.to_ascii_lowercase().ends_with(".toml")
    }
}
