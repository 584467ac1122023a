//! A pack whose folder is renamed outside the game keeps its stars and its saved games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{LEVELS, MOST_LISTED, in_order, level_files};
use crate::Level;
use crate::campaign::Pack;
use crate::order::gather;
use crate::session::{Mark, Marks};
use crate::store::Store;

const SEEN: &str = "packs.json";

/// Each folder that has held a pack, with the marks of its levels' texts when it was last seen.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Seen {
    folders: BTreeMap<String, Marks>,
}

impl Seen {
    /// Each folder that is gone, with a new one that has most of its levels.
    fn moves(&self, now: &BTreeMap<String, Marks>) -> BTreeMap<String, String> {
        let mut new = Vec::from_iter(now.iter().filter(|it| !self.folders.contains_key(it.0)));
        let gone = self.folders.iter().filter(|it| !now.contains_key(it.0));
        gather(gone.filter_map(|(folder, had)| {
            let shared = |has: &Marks| had.iter().filter(|&mark| has.contains(mark)).count();
            let heir = (0..new.len()).max_by_key(|&at| shared(new[at].1));
            let heir = heir.filter(|&at| 2 * shared(new[at].1) > had.len())?;
            Some((folder.clone(), new.remove(heir).0.clone()))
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
        if now.iter().all(|(folder, marks)| seen.folders.get(folder) == Some(marks)) {
            return;
        }
        let followed = self.change(|store| {
            let moves = store.load::<Seen>(SEEN).moves(&now);
            if !moves.is_empty() {
                store.move_games(&moves)?;
                store.update_records(|records| records.move_packs(&moves))?;
            }
            store.update(SEEN, |seen: &mut Seen| {
                seen.folders.retain(|folder, _| !moves.contains_key(folder));
                seen.folders.extend(now);
            })
        });
        followed.ok();
    }

    fn marks(&self, folder: &str) -> Marks {
        let folder = format!("{LEVELS}/{folder}");
        let files = level_files(&*self.storage, &folder).into_iter().take(MOST_LISTED);
        let levels = files.filter(|file| !file.eq_ignore_ascii_case(Pack::FILE));
        let read = |file| self.storage.read(&format!("{folder}/{file}"), Level::MAX_BYTES).ok();
        levels.filter_map(read).map(|text| Mark::default().then(text)).collect()
    }
}
