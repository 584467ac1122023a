//! The page of saved games and runs.

mod entry;

pub use entry::{Fate, SavedEntry, Way};

use crate::front::Profile;

/// So many more are listed at a time, so that only those near the screen are read.
const AT_ONCE: usize = 30;

/// Which of them are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Those that can be continued.
    Unfinished,
    /// The latest that have ended.
    Finished,
}

impl Shelf {
    /// In the order of their tabs.
    pub const ALL: [Self; 2] = [Self::Unfinished, Self::Finished];

    /// The latest on it, and at `most` so many.
    pub fn list(self, most: usize, profile: &mut Profile) -> Vec<SavedEntry> {
        let filed = profile.store.all_filed(self == Self::Finished, &profile.roster);
        let filed = Vec::from_iter(filed.take(most));
        filed.into_iter().map(|filed| SavedEntry::of(filed, profile)).collect()
    }

    /// Its tab's word.
    pub fn label(self) -> &'static str {
        match self {
            Self::Unfinished => "Unfinished",
            Self::Finished => "Finished",
        }
    }

    /// What to say in place of an empty list.
    pub fn when_empty(self) -> &'static str {
        match self {
            Self::Unfinished => "Leave a game, and it waits for you here.",
            Self::Finished => "Games that have ended are kept here, to replay and review.",
        }
    }
}

/// What changes the page itself. Each [entry](SavedEntry) has its own ways out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavesAction {
    /// Lists these.
    Show(Shelf),
    /// Lists more of them.
    More,
    /// Asks whether to delete the entry at this index.
    AskToDelete(usize),
    /// Answers that with yes.
    Delete,
    /// Answers it with no.
    Keep,
    /// Reads the list afresh, as when the page comes back to the top.
    Refresh,
}

/// The saved games and runs of one shelf, the latest first.
#[derive(Debug)]
pub struct SavesPage {
    shelf: Shelf,
    entries: Vec<SavedEntry>,
    most: usize,
    doomed: Option<usize>,
}

impl SavesPage {
    /// It opens on the unfinished games, unless there are only finished ones.
    pub fn new(profile: &mut Profile) -> Self {
        let unfinished = Self::of(Shelf::Unfinished, AT_ONCE, profile);
        let finished =
            unfinished.entries.is_empty().then(|| Self::of(Shelf::Finished, AT_ONCE, profile));
        finished.filter(|page| !page.entries.is_empty()).unwrap_or(unfinished)
    }

    fn of(shelf: Shelf, most: usize, profile: &mut Profile) -> Self {
        let entries = shelf.list(most, profile);
        Self { shelf, entries, most, doomed: None }
    }

    /// Which are listed.
    pub fn shelf(&self) -> Shelf {
        self.shelf
    }

    /// As many as have been asked for.
    pub fn entries(&self) -> &[SavedEntry] {
        &self.entries
    }

    /// Whether [`SavesAction::More`] may find more.
    pub fn has_more(&self) -> bool {
        self.entries.len() == self.most
    }

    /// The entry that the player is being asked about deleting.
    pub fn doomed(&self) -> Option<&SavedEntry> {
        self.entries.get(self.doomed?)
    }

    /// Carries out `action`.
    pub fn act(&mut self, action: SavesAction, profile: &mut Profile) {
        match action {
            SavesAction::Show(shelf) => *self = Self::of(shelf, AT_ONCE, profile),
            SavesAction::More => *self = Self::of(self.shelf, self.most + AT_ONCE, profile),
            SavesAction::AskToDelete(index) => {
                self.doomed =
                    self.entries.get(index).filter(|it| it.can_be_deleted()).map(|_| index);
            }
            SavesAction::Delete => {
                self.doomed().inspect(|doomed| doomed.delete(profile));
                self.act(SavesAction::Refresh, profile);
            }
            SavesAction::Keep => self.doomed = None,
            SavesAction::Refresh => *self = Self::of(self.shelf, self.most, profile),
        }
    }
}
