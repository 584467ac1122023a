//! Saves that are whole, cut short and edited.

use std::time::Duration;

use avb_core::bot::{Greedy, Random};
use avb_core::chat::{Chat, Voice};
use avb_core::{Dice, Level, Replay, Roster, SaveError, Session};
use serde_json::{Value, json};

use crate::support::{game, level, play_turns, played_out, type_in};

fn load(text: &str) -> Result<Session, SaveError> {
    Session::from_json(text, &Roster::new())
}

fn midgame() -> Session {
    game(&Level::classic(), u64::MAX, "h a1 a2; end; t b3; end; h a3; end; h a4; undo")
}

fn edited(pointer: &str, value: Value) -> Result<Session, SaveError> {
    let mut save: Value = serde_json::from_str(&midgame().to_json()).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    load(&save.to_string())
}

#[test]
fn a_game_saved_and_loaded_at_every_turn_is_the_game_that_never_stopped() {
    for seed in 0..20 {
        let level = Level::standard().with_food(15).unwrap();
        let mut session = Session::new(&level, seed);
        while session.board().outcome().is_none() {
            play_turns(&mut session, &mut Random, 1);
            session = load(&session.to_json()).unwrap();
        }
        assert_eq!(session.to_json(), played_out(&level, seed, &mut Random).to_json());
        while session.undo().is_ok() {}
        assert_eq!(session.colony(), Session::new(&level, seed).colony());
    }
}

#[test]
fn a_save_keeps_redo_the_timer_and_the_assisted_mark() {
    let mut session = midgame();
    session.set_timer(Some(Duration::from_millis(2_500)));
    session.mark_assisted();
    let mut loaded = load(&session.to_json()).unwrap();
    assert_eq!(
        (loaded.timer(), loaded.is_assisted(), loaded.seed()),
        (session.timer(), true, u64::MAX)
    );
    assert_eq!(loaded.redo(), session.redo());
}

#[test]
fn a_save_holds_every_number_of_its_level() {
    let save: Value = serde_json::from_str(&midgame().to_json()).unwrap();
    assert_eq!(save["level"]["stats"]["thrower"], json!({"cost": 2, "armor": 2, "damage": 2}));
    assert_eq!(
        save["commands"],
        json!(["harvester a1 a2", "end", "thrower b3", "end", "harvester a3", "end"])
    );
    assert_eq!(save["checks"].as_array().unwrap().len(), 3);
}

#[test]
fn a_save_that_an_editor_has_reformatted_loads_the_same() {
    let text = midgame().to_json();
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(&text).unwrap()).unwrap();
    assert_eq!(load(&format!("\u{feff}{}", pretty.replace('\n', "\r\n"))).unwrap().to_json(), text);
}

#[test]
fn every_truncation_is_refused_as_cut_short() {
    let text = midgame().to_json();
    for end in 0..text.trim_end().len() {
        assert_eq!(load(&text[..end]).unwrap_err(), SaveError::CutShort, "at {end}");
    }
}

#[test]
fn no_mutation_panics_even_when_play_goes_on() {
    let mut session = Session::new(&Level::standard().with_food(30).unwrap(), 3);
    play_turns(&mut session, &mut Greedy::default(), 6);
    type_in(&mut session, "undo; undo");
    let (text, mut dice, mut opened) = (session.to_json(), Dice::new(1), 0);
    let pieces =
        ["0", "1", "9", "26", "4294967295", "-1", "null", "\"", "a", "end", "", "{}", "[]"];
    for _ in 0..4_000 {
        let (at, mut mutant) = (dice.below(text.len() as u32) as usize, text.clone());
        mutant.replace_range(at..=at, pieces[dice.below(pieces.len() as u32) as usize]);
        let Ok(mut session) = load(&mutant) else { continue };
        opened += 1;
        while session.redo().is_ok() {}
        play_turns(&mut session, &mut Random, 3);
        assert_eq!(load(&session.to_json()).unwrap().colony(), session.colony());
        Replay::new(&session).seek_turn(u32::MAX);
        while session.undo().is_ok() {}
    }
    assert!(opened > 100, "only {opened} mutants were played on");
}

#[test]
fn an_edited_save_is_refused_with_the_cause() {
    let edits = [
        ("/format", json!("chess")),
        ("/version", json!(3)),
        ("/version", json!("one")),
        ("/seed", json!("-4")),
        ("/timer_ms", json!(0)),
        ("/level/size", json!(99)),
        ("/level/stats", json!({"mantis": {"armor": 1}})),
        ("/commands/0", json!("skunk a1")),
        ("/state/food", json!(999)),
        ("/state/size", json!(6)),
        ("/state/queens", json!([true])),
        ("/state/hive/col", json!(0)),
        ("/state/bees_in_hive", json!(50)),
        ("/state/outcome", json!("won")),
        ("/state/next_id", json!(2)),
        ("/state/ants/0/id", json!(2)),
        ("/state/ants/0/row", json!(1)),
        ("/state/ants/0/col", json!(5)),
        ("/state/ants/0/armor", json!(0)),
        ("/state/ants/0/species", json!("bee")),
        ("/state/bees/0/armor", json!(3)),
        ("/state/bees/0", json!({"id": 3, "species": "bee", "row": 0, "col": 0, "armor": 2})),
    ];
    let report = edits.map(|(at, value)| {
        format!("{at} = {value}\n    {}\n", edited(at, value.clone()).unwrap_err())
    });
    insta::assert_snapshot!(report.concat());
    for other in ["size = 5", "[1, 2]", r#"{"name": "notes"}"#] {
        assert_eq!(load(other).unwrap_err(), SaveError::NotASave);
    }
}

#[test]
fn a_chat_says_once_that_its_save_now_goes_otherwise() {
    let mut chat = Chat::of_game(edited("/checks/0", json!("0")).unwrap(), Voice::Prose);
    assert!(chat.opening().starts_with("Warning: turn 1 of this save differs"));
    assert!(!chat.opening().contains("Warning"));
    assert!(!Chat::of_game(midgame(), Voice::Prose).opening().contains("Warning"));
}

#[test]
fn a_game_whose_commands_now_go_otherwise_opens_from_its_final_state() {
    for (at, value, turn) in [
        ("/commands/2", json!("thrower b4"), 2),
        ("/commands/4", json!("harvester a1"), 3),
        ("/checks/0", json!("0"), 1),
        ("/checks", json!([]), 1),
        ("/commands", json!([]), 1),
    ] {
        let (mut session, mut unbroken) = (edited(at, value).unwrap(), midgame());
        assert_eq!((session.diverged_at(), session.can_undo()), (Some(turn), false), "{at}");
        for session in [&mut session, &mut unbroken] {
            type_in(session, "end; end; undo");
        }
        let again = load(&session.to_json()).unwrap();
        assert_eq!((again.colony(), again.diverged_at()), (unbroken.colony(), None));
    }
}

#[test]
fn a_level_with_every_key_survives_a_save() {
    let full = level(
        "name = 'Ünïcode \"q\"'\ncalm = 2\ntimer = 9\ntips.start = 'Go.'\nstats.bee.damage = 0",
    );
    assert_eq!(*load(&Session::new(&full, 1).to_json()).unwrap().level(), full);
}
