//! What an import has added, in words.

use std::fmt;

use crate::store::Account;
use crate::text::counted;
use crate::words::list;

/// One or two sentences.
impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let some = |count: usize, noun| (count > 0).then(|| counted(count as u64, noun));
        let added = [
            some(self.games, "game"),
            some(self.runs, "expedition"),
            some(self.brought_up_to_date, "saved game")
                .map(|games| format!("later moves of {games}")),
            some(self.levels, "level"),
            some(self.packs, "pack"),
            some(self.drafts, "draft"),
            self.records.then(|| "the records".to_owned()),
            self.settings.then(|| "the settings".to_owned()),
        ];
        match (&*list(added.into_iter().flatten(), "and"), &self.failure) {
            ("", None) if self.left_out > 0 => {
                write!(
                    f,
                    "Nothing was added: {} could not be read.",
                    counted(self.left_out as u64, "game")
                )?;
            }
            ("", None) => write!(f, "Nothing was added: all of it is here already.")?,
            ("", Some(error)) => write!(f, "Nothing was added: {error}.")?,
            (added, None) => write!(f, "Added {added}.")?,
            (added, Some(error)) => {
                write!(f, "Added only {added}: {error}. The same file can add the rest later.")?;
            }
        }
        match self.branches {
            0 => Ok(()),
            1 => write!(f, " One game has gone two ways, so both branches are kept."),
            games => {
                write!(f, " {games} games have each gone several ways, so their branches are kept.")
            }
        }
    }
}
