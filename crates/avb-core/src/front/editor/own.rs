//! The levels and packs that the player has saved or been given, to rename and delete.

use super::file::file_name;
use super::{Draft, Line};
use crate::Level;
use crate::campaign::Pack;
use crate::front::{Profile, title};
use crate::level::slug;
use crate::text::printable;

/// A level or a pack in the player's own folder of levels.
#[derive(Clone, Debug)]
pub enum Own {
    /// A level that is in no pack, after the name of its file.
    Level(String, Level),
    /// A pack.
    Pack(Pack),
    /// The level at this index of a pack.
    InPack(Pack, usize),
}

impl Own {
    /// The loose levels, and then each pack before its levels.
    pub fn all(profile: &mut Profile) -> Vec<Self> {
        let levels = profile.store.own_levels(&profile.roster).into_iter();
        let mut all = Vec::from_iter(levels.map(|(file, level)| Self::Level(file, level)));
        for pack in profile.store.own_packs(&profile.roster) {
            all.push(Self::Pack(pack.clone()));
            all.extend((0..pack.levels().len()).map(|index| Self::InPack(pack.clone(), index)));
        }
        all
    }

    /// What it is called.
    pub fn name(&self) -> String {
        match self {
            Self::Level(_, level) => title(level).into(),
            Self::Pack(pack) => pack.name().into(),
            Self::InPack(pack, index) => title(&pack.levels()[*index].level()).into(),
        }
    }

    /// Where it is in the folder of levels, which tells it from another of the same name.
    pub fn path(&self) -> String {
        printable(&match self {
            Self::Level(file, _) => file.clone(),
            Self::Pack(pack) => format!("{}/", folder(pack)),
            Self::InPack(pack, index) => {
                format!("{}/{}", folder(pack), pack.levels()[*index].file())
            }
        })
    }

    /// A draft that begins as it, if it is a level.
    pub fn draft(&self, profile: &Profile) -> Option<Draft> {
        let level = match self {
            Self::Level(_, level) => level.clone(),
            Self::Pack(_) => return None,
            Self::InPack(pack, index) => pack.levels()[*index].level(),
        };
        Some(Draft::of_level(&level, &profile.roster))
    }

    /// Gives it another name. Its stars and its unfinished games stay with it.
    ///
    /// # Errors
    /// A sentence that says why not.
    pub fn rename(&self, name: &str, profile: &mut Profile) -> Result<(), String> {
        let name = printable(name.trim());
        if name == self.name() {
            return Ok(());
        } else if slug(&name).is_empty() {
            return Err("A name needs a letter or a digit.".into());
        } else if let Some(excess) = Line::Name.excess(&name) {
            return Err(excess);
        }
        let is_namesake = |it: &Self| it.is_beside(self) && slug(&it.name()) == slug(&name);
        if let Some(other) = Self::all(profile).into_iter().find(is_namesake) {
            return Err(format!("{} has that name.", other.path()));
        }
        let store = &mut profile.store;
        let renamed = match self {
            Self::Level(file, _) => store.rename_level(file, &name, &file_name(&name)),
            Self::Pack(pack) => store.rename_pack(folder(pack), &name),
            Self::InPack(pack, index) => {
                store.rename_in_pack(folder(pack), pack.levels()[*index].file(), &name)
            }
        };
        renamed.map_err(|error| format!("It was not renamed: {error}."))
    }

    /// A pack's levels go only with the pack, whose chapters may name them.
    pub fn can_be_deleted(&self) -> bool {
        !matches!(self, Self::InPack(..))
    }

    /// Deletes it for good, or gives a notice of why not. Its saved games and its stars stay.
    pub fn delete(&self, profile: &mut Profile) {
        let deleted = match self {
            Self::Level(file, _) => profile.store.delete_level(file),
            Self::Pack(pack) => profile.store.delete_pack(folder(pack)),
            Self::InPack(..) => Ok(()),
        };
        if let Err(error) = deleted {
            profile.notify(format!("{} was not deleted: {error}", self.name()));
        }
    }

    /// Whether the two are different entries of one menu.
    fn is_beside(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Level(ours, _), Self::Level(theirs, _)) => ours != theirs,
            (Self::Pack(ours), Self::Pack(theirs)) => ours.key() != theirs.key(),
            (Self::InPack(ours, i), Self::InPack(theirs, j)) => {
                ours.key() == theirs.key() && i != j
            }
            _ => false,
        }
    }
}

fn folder(pack: &Pack) -> &str {
    pack.folder().expect("a pack of the player's own has a folder")
}
