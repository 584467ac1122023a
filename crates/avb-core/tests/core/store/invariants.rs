//! What holds of any store whose writes have not failed. The front ends' tests share this file.

use avb_core::Roster;
use avb_core::campaign::Expedition;
use avb_core::store::{Storage, Store};
use serde_json::Value;

/// Panics unless every game and run is whole, in the right folder, there once, and in the records.
pub fn assert_sound(storage: &(impl Storage + Clone + 'static), roster: &Roster) {
    let mut store = Store::new(storage.clone()).read_only();
    let (records, mut games) = (store.records(), Vec::new());
    for (folder, has_ended) in [("unfinished", false), ("finished", true)] {
        for file in storage.list(folder) {
            let text = storage.read(&file.name, usize::MAX).unwrap();
            let game = avb_core::Session::from_json(&text, roster).expect(&file.name);
            assert_eq!(game.diverged_at(), None, "{}", file.name);
            assert_eq!(game.board().outcome().is_some(), has_ended, "{}", file.name);
            let save: Value = serde_json::from_str(&text).unwrap();
            let mut entered = records.clone();
            entered.enter(&game);
            assert!(entered == records || save["imported"] == true, "{} has no record", file.name);
            games.push((file.name, save));
        }
    }
    for (folder, has_ended) in [("expeditions", false), ("expeditions-ended", true)] {
        for file in storage.list(folder) {
            let run = Expedition::from_json(&storage.read(&file.name, usize::MAX).unwrap(), roster);
            assert_eq!(run.expect(&file.name).is_over(), has_ended, "{}", file.name);
        }
    }
    let moves = |save: &Value| {
        ["commands", "redo"].map(|key| save[key].as_array().unwrap().clone()).concat()
    };
    for (name, save) in &games {
        for (other_name, other) in games.iter().filter(|other| other.0 != *name) {
            let is_same =
                ["level", "seed", "start", "attempt"].iter().all(|&key| save[key] == other[key]);
            let is_earlier = save["undone"].is_null() && moves(other).starts_with(&moves(save));
            assert!(!(is_same && is_earlier), "{name} is an earlier stage of {other_name}");
        }
    }
    assert_eq!(store.take_notices(), [""; 0]);
}
