//! The levels that a program offers by name: its own, those for free play, and those of the packs.

use super::{Pack, PackLevel};
use crate::level::slug;
use crate::text::not_known;
use crate::{Level, LevelError, Roster, RosterError};

/// A level for free play, under its slug so that it can be found without being read.
type FreePlay = (&'static str, fn() -> Level);

const FREE_PLAY: &[FreePlay] = &[
    ("classic", Level::classic),
    ("standard", Level::standard),
    ("hard", Level::hard),
    ("classic-plus", || Level::built_in(include_str!("../../levels/classic-plus.toml"))),
    ("wild-meadow", || Level::built_in(include_str!("../../levels/wild-meadow.toml"))),
    ("windy-ridge", || Level::built_in(include_str!("../../levels/windy-ridge.toml"))),
];

/// A later built-in level may have a name that a program already uses, and then gives way to it.
fn is_reserved(slug: &str) -> bool {
    ["classic", "standard", "hard"].contains(&slug)
        || Pack::original().levels().iter().any(|level| level.slug() == slug)
}

impl Roster {
    /// Adds a level, from the text of a level file, which may name the species added so far. The
    /// first level added is the one that the front ends play by default.
    ///
    /// # Errors
    /// The text is not a level, or its name is taken by a level that was added or by one of the
    /// first release. A level with no `name` is called `classic`.
    pub fn with_level(mut self, toml: &str) -> Result<Self, RosterError> {
        let level = Level::from_toml(toml, &self)?;
        if self.own_level(&level.slug()).is_some() || is_reserved(&level.slug()) {
            return Err(RosterError::DuplicateLevel(level.name().to_owned()));
        }
        self.own_levels.push(level);
        Ok(self)
    }

    /// The levels for free play: those that were added, then the built-in ones.
    pub fn levels(&self) -> Vec<Level> {
        let built_in = FREE_PLAY.iter().filter(|(slug, _)| self.own_level(slug).is_none());
        self.own_levels.iter().cloned().chain(built_in.map(|(_, level)| level())).collect()
    }

    /// The level to play when none is named.
    pub fn default_level(&self) -> Level {
        self.own_levels.first().cloned().unwrap_or_else(Level::standard)
    }

    /// The level called `name`, in any letter case, with `-` for a space: one for free play, or
    /// one of a built-in pack with its default hand.
    ///
    /// # Errors
    /// There is none. The error suggests the nearest name.
    pub fn level(&self, name: &str) -> Result<Level, LevelError> {
        // A dot or a slash makes it a file's name.
        let wanted = if name.contains(['.', '/', '\\']) { name.to_owned() } else { slug(name) };
        let packs = Pack::built_in();
        let in_packs: Vec<_> = packs.iter().flat_map(Pack::levels).collect();
        let found = (self.own_level(&wanted).cloned())
            .or_else(|| {
                FREE_PLAY.iter().find(|(slug, _)| *slug == wanted).map(|(_, level)| level())
            })
            .or_else(|| {
                in_packs.iter().copied().find(|level| level.slug() == wanted).map(PackLevel::level)
            });
        found.ok_or_else(|| {
            let free_play: Vec<_> = self.levels().iter().map(Level::slug).collect();
            let known = free_play
                .iter()
                .map(String::as_str)
                .chain(in_packs.iter().copied().map(PackLevel::slug));
            LevelError::new(not_known("level", name, known))
        })
    }

    fn own_level(&self, slug: &str) -> Option<&Level> {
        self.own_levels.iter().find(|level| level.slug() == slug)
    }
}
