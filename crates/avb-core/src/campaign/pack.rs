//! A campaign as data: levels in order, in chapters.

use std::ops::Range;

use super::{PackError, PackLevel};
use crate::Level;

/// What the key of a pack that is not built in begins with.
pub(super) const OWN: &str = "own/";

/// Levels to be won in order, with stars and [`Progress`](super::Progress) of their own. It has at
/// least one.
///
/// ```
/// use avb_core::campaign::{Pack, Records};
///
/// let pack = Pack::campaign();
/// let next = Records::default().progress(&pack).next().unwrap();
/// let level = pack.levels()[next].level();
/// assert_eq!((pack.position(&level), pack.chapter_of(next).scenery()), (Some(0), "meadow"));
/// ```
#[derive(Clone, Debug)]
pub struct Pack {
    pub(super) key: String,
    pub(super) name: String,
    pub(super) description: String,
    pub(super) ending: String,
    pub(super) chapters: Vec<Chapter>,
    pub(super) levels: Vec<PackLevel>,
    pub(super) skipped: Vec<PackError>,
    pub(super) warnings: Vec<String>,
}

/// Levels of a [`Pack`] that share a country and a problem. It has at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub(super) name: String,
    pub(super) scenery: String,
    pub(super) problem: String,
    pub(super) levels: Range<usize>,
}

impl Pack {
    /// What its records are kept under. That of a pack which was [read](Self::read) begins with
    /// `own/`, and so is never a built-in one's.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Its name. Like all its text, it holds no control character.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A line about it, maybe empty.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// What is told when its last level is won, maybe nothing.
    pub fn ending(&self) -> &str {
        &self.ending
    }

    /// Its chapters, in order.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// Its levels, in playing order.
    pub fn levels(&self) -> &[PackLevel] {
        &self.levels
    }

    /// The chapter of the level at `index`.
    ///
    /// # Panics
    /// The pack has no such level.
    pub fn chapter_of(&self, index: usize) -> &Chapter {
        &self.chapters[self.levels[index].chapter()]
    }

    /// The index of `level`, if it is one of these with a lawful hand and unchanged numbers.
    pub fn position(&self, level: &Level) -> Option<usize> {
        let key = level.record_key();
        self.levels.iter().position(|own| own.record_key() == key && own.gives(level))
    }

    /// The level files that were left out, each with the cause.
    pub fn skipped(&self) -> &[PackError] {
        &self.skipped
    }

    /// A sentence for each thing that is allowed, but is likely a slip.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The name of its folder, unless it is built in.
    #[doc(hidden)]
    pub fn folder(&self) -> Option<&str> {
        self.key.strip_prefix(OWN)
    }
}

impl Chapter {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The key of its country, such as `marsh`. A front end draws a key that it lacks as `meadow`.
    pub fn scenery(&self) -> &str {
        &self.scenery
    }

    /// A line on what makes it hard, maybe empty.
    pub fn problem(&self) -> &str {
        &self.problem
    }

    /// The indices of its levels in the pack.
    pub fn levels(&self) -> Range<usize> {
        self.levels.clone()
    }
}
