//! First wins that give an ant or end a pack, kept until the player has been shown that.

use serde::{Deserialize, Serialize};

use super::records::is_a_win;
use super::{Pack, Records};
use crate::Session;

/// The key of a pack, and the index of its level.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct FirstWin(String, usize);

impl Records {
    /// Call it before the win is entered.
    pub(super) fn note_a_first_win(&mut self, pack: &Pack, session: &Session) {
        let Some(index) = pack.position(session.level()).filter(|_| is_a_win(session)) else {
            return;
        };
        let ends_a_story = index + 1 == pack.levels().len() && !pack.ending().is_empty();
        let is_worth_it = ends_a_story || pack.levels()[index].reward().is_some();
        if is_worth_it && !self.progress(pack).is_cleared(index) {
            self.to_celebrate.insert(FirstWin(pack.key().to_owned(), index));
        }
    }

    /// The first wins that have yet to be celebrated: each pack's key, and its level's index.
    pub(crate) fn to_celebrate(&self) -> impl Iterator<Item = (&str, usize)> {
        self.to_celebrate.iter().map(|FirstWin(pack, index)| (&**pack, *index))
    }

    pub(crate) fn note_celebrated(&mut self, pack: &str, index: usize) {
        self.to_celebrate.remove(&FirstWin(pack.to_owned(), index));
    }
}
