//! A pack whose folder is renamed outside the game keeps its stars and its saved games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{LEVELS, MOST_LISTED, in_order, level_files};
use crate::campaign::Pack;
use crate::order::gather;
use crate::session::{Mark, Marks};
use crate::store::Store;
use crate::{Level, Roster};

const SEEN: &str = "packs.json";

/// Each folder that has held a pack, with the marks of its levels' texts when it was last seen.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Seen {
    folders: BTreeMap<String, Marks>,
}

impl Seen {
    /// Each folder whose levels have left it, with the one that now has at least half of them.
    fn moves(&self, now: &BTreeMap<String, Marks>) -> BTreeMap<String, String> {
        gather(self.folders.iter().filter_map(|(folder, had)| {
            let shared = |has: &Marks| had.iter().filter(|&mark| has.contains(mark)).count();
            now.get(folder).is_none_or(|has| shared(has) == 0).then_some(())?;
            let is_new = |folder| !self.folders.contains_key(folder);
            let (heir, has) = now.iter().max_by_key(|&(heir, has)| (shared(has), is_new(heir)))?;
            (2 * shared(has) >= had.len().max(1)).then(|| (folder.clone(), heir.clone()))
        }))
    }
}

impl Store {
    /// What has been seen is written last, so the next look completes a move that was cut short.
    pub(in crate::store) fn follow_packs(&mut self) {
        let folders = if self.writable { in_order(self.storage.folders(LEVELS)) } else { return };
        let marked = folders.into_iter().take(MOST_LISTED).map(|it| (it.clone(), self.marks(&it)));
        let now: BTreeMap<_, _> = gather(marked);
        let seen = self.load::<Seen>(SEEN);
        let is_known = now.iter().all(|(folder, marks)| seen.folders.get(folder) == Some(marks));
        if is_known && seen.moves(&now).is_empty() {
            return;
        }
        let followed = self.change(|store| {
            let moves = store.load::<Seen>(SEEN).moves(&now);
            // A folder that is still there may have been edited after it was copied. So it keeps
            // its games, and both get its stars.
            let mut gone = moves.clone();
            gone.retain(|folder, _| !now.contains_key(folder));
            if !moves.is_empty() {
                store.move_games(&gone)?;
                store.update_records(|records| {
                    let mut moved = records.clone();
                    moved.move_packs(&moves);
                    records.move_packs(&gone);
                    records.merge(moved);
                })?;
            }
            store.update(SEEN, |seen: &mut Seen| {
                seen.folders.retain(|folder, _| !gone.contains_key(folder));
                seen.folders.extend(now);
            })
        });
        followed.ok();
    }

    /// The folder that now has `level`, if the one that it was taken from no longer does.
    pub(in crate::store) fn new_folder_of(
        &mut self,
        level: &Level,
        roster: &Roster,
    ) -> Option<String> {
        level.pack_folder().filter(|_| self.pack_of(level, roster).is_none())?;
        let has_it =
            |pack: &&Pack| pack.position(&level.clone().with_pack_folder(pack.folder())).is_some();
        self.own_packs(roster).iter().find(has_it)?.folder().map(str::to_owned)
    }

    fn marks(&self, folder: &str) -> Marks {
        let folder = format!("{LEVELS}/{folder}");
        let files = level_files(&*self.storage, &folder).into_iter().take(MOST_LISTED);
        let levels = files.filter(|file| !file.eq_ignore_ascii_case(Pack::FILE));
        let read = |file| self.storage.read(&format!("{folder}/{file}"), Level::MAX_BYTES).ok();
        levels.filter_map(read).map(|text| Mark::default().then(text)).collect()
    }
}
