//! Making room among the games that have ended, and remembering that they did.

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::order::Folders;
use super::stage::Stage;
use crate::order::sort_by;
use crate::store::{Store, StoreError};

const PRUNED: &str = "pruned.json";
/// A browser has little room, so only so many are remembered, and none with more moves than this.
const MOST_REMEMBERED: usize = 200;
const MOST_MOVES: usize = 2_000;

/// The courses of the latest games to be pruned, so that an old copy of one does not bring it back
/// to life.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::store) struct Pruned {
    /// Each after when it was played, the earliest first.
    games: Vec<(Option<u64>, Course)>,
}

impl Pruned {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Whether `stage` is an unfinished one of a game that went on to its end.
    pub(super) fn outdates(&self, stage: &Stage) -> bool {
        !stage.course.has_ended && self.games.iter().any(|(_, ended)| ended.is_past(&stage.course))
    }
}

impl Store {
    pub(in crate::store) fn pruned(&mut self) -> Pruned {
        if self.storage.exists(PRUNED) { self.load(PRUNED) } else { Pruned::default() }
    }

    pub(super) fn pruned_with_the_dice_of(&mut self, course: &Course) -> Vec<Course> {
        let pruned = self.pruned().games.into_iter().map(|(_, course)| course);
        pruned.filter(|other| other.has_the_dice_of(course)).collect()
    }

    pub(in crate::store) fn remember(&mut self, more: Pruned) -> Result<(), StoreError> {
        if more.is_empty() {
            return Ok(());
        }
        self.update(PRUNED, |Pruned { games }| {
            games.extend(more.games.into_iter().filter(|(_, it)| it.moves.len() <= MOST_MOVES));
            sort_by(games, Ord::cmp);
            games.dedup();
            games.drain(..games.len().saturating_sub(MOST_REMEMBERED));
        })
    }

    /// Deletes the ended games that are not among the latest. Only games that were played here push
    /// out one that was, since the dates that place an imported game may be wrong.
    pub(super) fn prune(&mut self, folders: Folders) -> Result<(), StoreError> {
        if self.storage.list(folders.ended).len() <= folders.kept {
            return Ok(());
        }
        let (mut outdated, mut played_here) = (Vec::new(), 0);
        for (later, game) in self.stored_in(&[folders.ended]).into_iter().enumerate() {
            let is_imported = game.stage.stamp.imported;
            if folders.kept <= if is_imported { later } else { played_here } {
                outdated.push(game);
            }
            played_here += usize::from(!is_imported);
        }
        let games = outdated.iter().map(|it| (it.stage.stamp.played_at, it.stage.course.clone()));
        // Storage that is full needs the room more than the memory.
        self.remember(Pruned { games: games.collect() }).ok();
        outdated.iter().try_for_each(|game| self.remove(&game.name))
    }
}
