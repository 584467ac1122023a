//! Every pack of levels, with how far the player has come in each.

use crate::campaign::{Pack, Progress, Record};
use crate::front::{Go, Profile, Route};
use crate::text::counted;

/// How far the player has come with one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The one before it is still to be won.
    Locked,
    /// It can be played, and has not been won.
    Open,
    /// It has been won only with help, which earns no stars.
    WonWithHelp,
    /// Its best win.
    Won(Record),
}

/// A pack, and how far the player has come in it.
#[derive(Clone, Debug)]
pub struct PackEntry {
    /// Its name, its chapters and its levels.
    pub pack: Pack,
    pub(super) progress: Progress,
}

impl PackEntry {
    /// The built-in packs, and then the player's own.
    pub fn all(profile: &mut Profile) -> Vec<Self> {
        // Reading the packs moves the records of any whose folder was renamed.
        let (packs, records) = (profile.packs(), profile.records());
        let entry = |pack: Pack| Self { progress: records.progress(&pack), pack };
        packs.into_iter().map(entry).collect()
    }

    /// The stars earned and the stars that there are, as in `7 / 78`.
    pub fn stars(&self) -> String {
        format!("{} / {}", self.progress.stars(), self.progress.most_stars())
    }

    /// As in `3 of 26 levels won`.
    pub fn wins(&self) -> String {
        let count = self.pack.levels().len();
        let won = (0..count).filter(|&index| self.progress.is_cleared(index)).count();
        format!("{won} of {} won", counted(count as u64, "level"))
    }

    /// The index of the last level that is open.
    pub fn latest(&self) -> usize {
        self.progress.levels_open() - 1
    }

    /// The index of the first level that has not been won.
    pub fn next(&self) -> Option<usize> {
        self.progress.next()
    }

    /// Of the level at `index`.
    pub fn standing(&self, index: usize) -> Standing {
        match self.progress.record(index) {
            _ if index > self.latest() => Standing::Locked,
            Some(record) => Standing::Won(record),
            None if self.progress.is_cleared(index) => Standing::WonWithHelp,
            None => Standing::Open,
        }
    }

    /// To its levels.
    pub fn open(&self) -> Go {
        Go::Push(Route::Pack(Box::new(self.pack.clone())))
    }
}

impl Standing {
    /// From 0 to 3.
    pub fn stars(self) -> u8 {
        if let Self::Won(record) = self { record.stars() } else { 0 }
    }
}
