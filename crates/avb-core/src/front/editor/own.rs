//! The levels and packs that the player has saved or been given, to rename and delete.

use super::Line;
use super::file::file_name;
use crate::Level;
use crate::front::{Profile, title};
use crate::level::slug;
use crate::text::printable;

/// A level or a pack in the player's own folder of levels.
#[derive(Clone, Debug)]
pub struct Own {
    /// What it is called.
    pub name: String,
    /// The level, unless it is a pack.
    pub level: Option<Level>,
    home: Home,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Home {
    Loose { file: String },
    Pack { folder: String },
    InPack { folder: String, file: String },
}

impl Own {
    /// The loose levels, and then each pack before its levels.
    pub fn all(profile: &mut Profile) -> Vec<Self> {
        let of_level = |level, home| Self { name: title(&level).into(), level: Some(level), home };
        let levels = profile.store.own_levels(&profile.roster).into_iter();
        let mut all = Vec::from_iter(levels.map(|(file, it)| of_level(it, Home::Loose { file })));
        for pack in profile.store.own_packs(&profile.roster) {
            let folder = || pack.folder().unwrap_or_default().to_owned();
            let home = Home::Pack { folder: folder() };
            all.push(Self { name: pack.name().into(), level: None, home });
            all.extend(pack.levels().iter().map(|it| {
                of_level(it.level(), Home::InPack { folder: folder(), file: it.file().into() })
            }));
        }
        all
    }

    /// Where it is in the folder of levels, which tells it from another of the same name.
    pub fn path(&self) -> String {
        printable(&match &self.home {
            Home::Loose { file } => file.clone(),
            Home::Pack { folder } => format!("{folder}/"),
            Home::InPack { folder, file } => format!("{folder}/{file}"),
        })
    }

    /// Gives it another name. Its stars and its unfinished games stay with it.
    ///
    /// # Errors
    /// A sentence that says why not.
    pub fn rename(&self, name: &str, profile: &mut Profile) -> Result<(), String> {
        let name = printable(name.trim());
        if name == self.name {
            return Ok(());
        } else if slug(&name).is_empty() {
            return Err("A name needs a letter or a digit.".into());
        } else if let Some(excess) = Line::Name.excess(&name) {
            return Err(excess);
        }
        let is_namesake = |it: &Self| it.is_beside(self) && slug(&it.name) == slug(&name);
        if let Some(other) = Self::all(profile).into_iter().find(is_namesake) {
            return Err(format!("{} has that name.", other.path()));
        }
        let renamed = match &self.home {
            Home::Loose { file } => profile.store.rename_level(file, &name, &file_name(&name)),
            Home::Pack { folder } => profile.store.rename_pack(folder, &name),
            Home::InPack { folder, file } => profile.store.rename_in_pack(folder, file, &name),
        };
        renamed.map_err(|error| format!("It was not renamed: {error}."))
    }

    /// A pack's levels go only with the pack, whose chapters may name them.
    pub fn can_be_deleted(&self) -> bool {
        !matches!(self.home, Home::InPack { .. })
    }

    /// Deletes it for good, or gives a notice of why not. Its saved games and its stars stay.
    pub fn delete(&self, profile: &mut Profile) {
        let deleted = match &self.home {
            Home::Loose { file } => profile.store.delete_level(file),
            Home::Pack { folder } => profile.store.delete_pack(folder),
            Home::InPack { .. } => Ok(()),
        };
        if let Err(error) = deleted {
            profile.notify(format!("{} was not deleted: {error}", self.name));
        }
    }

    /// Whether the two are different entries of one menu.
    fn is_beside(&self, other: &Self) -> bool {
        let is_in_one_menu = match (&self.home, &other.home) {
            (Home::InPack { folder, .. }, Home::InPack { folder: other, .. }) => folder == other,
            (ours, theirs) => std::mem::discriminant(ours) == std::mem::discriminant(theirs),
        };
        is_in_one_menu && self.home != other.home
    }
}
