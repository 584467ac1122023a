//! Loads that are long, large, or at the edge of what a save can hold.

use avb_core::store::{MemoryStorage, Storage, Store};
use avb_core::{Command, Level, Loading, Roster, SaveError, Session};
use serde_json::{Value, json};

use crate::support::{game, level, type_in};

fn load(text: &str) -> Result<Session, SaveError> {
    Session::from_json(text, &Roster::new())
}

fn save() -> Value {
    serde_json::from_str(&game(&Level::classic(), 1, "h a1").to_json()).unwrap()
}

/// A save with no commands, edited to have other counters.
fn starting_with(next_id: u32, dice: u64) -> Value {
    let mut save: Value =
        serde_json::from_str(&Session::new(&Level::classic(), 1).to_json()).unwrap();
    save["state"]["next_id"] = json!(next_id);
    save["state"]["dice"] = json!({"hive": dice, "flight": dice});
    let hive_row = save["state"]["hive"]["row"].as_u64().unwrap();
    let numbers = [1, 2, hive_row, 50, 0b11111, next_id.into(), dice, dice];
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let check = numbers.into_iter().flat_map(u64::to_le_bytes).fold(0xcbf2_9ce4_8422_2325, fnv);
    save["state_check"] = json!(format!("{check:016x}"));
    save
}

#[test]
fn a_long_load_goes_in_steps_and_gives_the_same_game() {
    let crowded = level("size = 26\nbees = 100000\nwave = [1000, 1000]");
    let mut session = Session::new(&crowded, 1);
    session.apply_all(&[Command::End; 20]).unwrap();
    let mut loading = Loading::new(&session.to_json(), &Roster::new()).unwrap();
    let mut shown = vec![loading.progress()];
    while !loading.advance() {
        shown.push(loading.progress());
    }
    assert!(shown.len() > 5 && shown[0] == 0.0 && shown.is_sorted_by(|a, b| a < b), "{shown:?}");
    assert_eq!((loading.progress(), loading.finish().to_json()), (1.0, session.to_json()));
}

#[test]
fn dice_that_run_past_what_a_save_can_count_still_verify() {
    let mut session = load(&starting_with(1, u64::MAX - 1).to_string()).unwrap();
    type_in(&mut session, "end; end; end");
    let again = load(&session.to_json()).unwrap();
    assert_eq!((again.diverged_at(), again.colony()), (None, session.colony()));
}

#[test]
fn a_game_that_could_run_out_of_ids_is_refused_and_any_other_saves_again() {
    let mut late = starting_with(u32::MAX - 3, 1);
    let refusal =
        "the save is damaged: its state is impossible: no game lasts for so many turns or insects";
    assert_eq!(load(&late.to_string()).unwrap_err().to_string(), refusal);
    late["start"] = late["state"].clone();
    assert_eq!(load(&late.to_string()).unwrap_err().to_string(), refusal);

    let mut session = load(&starting_with(u32::MAX / 2, 1).to_string()).unwrap();
    type_in(&mut session, "h a1; end; end");
    assert_eq!(load(&session.to_json()).unwrap().colony(), session.colony());
}

/// The most memory that `work` holds at once, as a multiple of the length of `text`.
fn memory_for(text: &str, work: impl FnOnce()) -> f64 {
    allocation_counter::measure(work).bytes_max as f64 / text.len() as f64
}

#[test]
fn json_that_no_game_wrote_is_never_built_into_a_tree() {
    let junk = format!("[{}0]", r#"{"":0},"#.repeat(20_000));
    for key in ["format", "version", "seed", "commands", "state", "unknown"] {
        let mut save = save();
        save[key] = json!("JUNK");
        let text = save.to_string().replace("\"JUNK\"", &junk);
        let memory = memory_for(&text, || assert_eq!(load(&text).is_ok(), key == "unknown"));
        assert!(memory < 1.0, "{key}: {memory}");
    }
    let (storage, text) =
        (MemoryStorage::default(), format!(r#"{{"version": 1, "later": {junk}}}"#));
    ["settings.json", "records.json"].iter().for_each(|name| storage.write(name, &text).unwrap());
    let mut store = Store::new(storage);
    assert!(memory_for(&text, || store.update_settings(|it| it.muted = true).unwrap()) < 8.0);
    assert!(memory_for(&text, || drop(store.records())) < 2.0);
}

#[test]
fn a_state_too_large_for_any_game_is_refused_before_it_is_built() {
    let cards: Vec<_> = (0..20_000).map(|card| format!(r#""{card}":1"#)).collect();
    let bees = format!("[{}0]", "0,".repeat(1_500_000));
    for (key, value) in [("bees", bees), ("recharge", format!("{{{}}}", cards.join(",")))] {
        let mut save = save();
        save["state"][key] = json!("LARGE");
        let text = save.to_string().replace("\"LARGE\"", &value);
        let refusal = SaveError::Damaged("its state is larger than any game writes".into());
        assert!(memory_for(&text, || assert_eq!(load(&text).unwrap_err(), refusal)) < 0.1, "{key}");
    }
}
