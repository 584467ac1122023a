//! What saves hold beyond the first release's games.

use avb_core::bot::Idle;
use avb_core::campaign::{self, Pack};
use avb_core::{InsectStatus, Level, Position, Replay, Roster, SaveError, Session, Stats};
use serde_json::{Value, json};

use crate::double::Double;
use crate::support::{game, level, play_turns, type_in};

fn save(session: &Session) -> Value {
    serde_json::from_str(&session.to_json()).unwrap()
}

fn load(save: &Value) -> Result<Session, SaveError> {
    Session::from_json(&save.to_string(), &Roster::new())
}

/// A classic game that starts with one bee out, slowed for so many turns.
fn hand_built(slowed: Option<u8>) -> Session {
    let level = Level::classic();
    let mut position = Position::empty(&level);
    position.bees_in_hive = 9;
    let bee = position.add(level.find("bee").unwrap(), "c2".parse().unwrap());
    bee.statuses.extend(slowed.map(|turns| (InsectStatus::Slowed, turns)));
    Session::from_board(&position.to_board(&level).unwrap(), 5)
}

#[test]
fn a_game_of_the_first_release_is_written_in_the_newest_format() {
    let released = include_str!("../saves/v1-unfinished.json");
    let session = Session::from_json(released, &Roster::new()).unwrap();
    assert!(released.contains(r#""version":1"#));
    assert_eq!(save(&session)["version"], 2);
}

#[test]
fn each_later_key_survives_a_save() {
    for key in [
        "food = 0",
        "queens_needed = 2",
        "dismiss = true",
        "start = ['thrower b2']",
        "waves = [{ turn = 3, bees = { bee = 2 } }]",
        r#"map = "....\n...@\n....""#,
        "stats.thrower.recharge = 1",
        "stats.harvester.income = 2",
        "ants = ['skunk']\nstats.skunk.reach = 3",
    ] {
        let session = game(&level(key), 1, "end");
        assert_eq!(load(&save(&session)).unwrap().to_json(), session.to_json(), "{key}");
    }
}

#[test]
fn a_hand_built_position_is_saved_undone_and_replayed_but_earns_nothing() {
    for slowed in [None, Some(1)] {
        let (start, mut session) = (hand_built(slowed), hand_built(slowed));
        type_in(&mut session, "h a1 a2; end; end; end");
        let mut loaded = load(&save(&session)).unwrap();
        assert_eq!((loaded.diverged_at(), loaded.can_set_records()), (None, false));
        assert_eq!(Replay::new(&loaded).board(), start.board());
        while loaded.undo().is_ok() {}
        assert_eq!(loaded.colony(), start.colony());
    }
    let mut late = Position::empty(&Level::classic());
    late.turn = u32::MAX;
    late.to_board(&Level::classic()).unwrap_err();
}

#[test]
fn dismissing_is_undone_redone_and_replayed_after_a_save() {
    let session = game(&level("dismiss = true\nfood = 9"), 1, "t b2; end; dismiss b2; h b2; undo");
    let mut loaded = load(&save(&session)).unwrap();
    assert_eq!(save(&loaded)["commands"], json!(["thrower b2", "end", "dismiss b2"]));
    let mut replay = Replay::new(&loaded);
    let ants: Vec<_> =
        std::iter::from_fn(|| replay.forward().map(|_| replay.board().ants().count())).collect();
    assert_eq!(ants, [1, 1, 0]);
    type_in(&mut loaded, "undo");
    assert_eq!((loaded.board().ants().count(), loaded.is_assisted()), (1, false));
    type_in(&mut loaded, "redo");
    assert_eq!(loaded.colony(), session.colony());
}

#[test]
fn the_queens_that_a_level_needs_count_as_one_towards_stars() {
    let level = level("queens_needed = 3");
    let stars = [3, 4, 5].map(|alive| {
        let mut position = Position::empty(&level);
        position.bees_in_hive = 0;
        position.queens[alive..].fill(false);
        let mut session = Session::from_board(&position.to_board(&level).unwrap(), 1);
        play_turns(&mut session, &mut Idle, 1);
        campaign::stars(session.board())
    });
    assert_eq!(stars, [1, 2, 3]);
}

#[test]
fn a_level_of_the_greatest_length_survives_a_save() {
    for letter in ["x", "\t"] {
        let long = level(&format!("description = 'x{}x'", letter.repeat(Level::MAX_BYTES - 20)));
        assert_eq!(load(&save(&Session::new(&long, 1))).unwrap().level(), &long);
    }
}

#[test]
fn a_programs_own_species_is_never_taken_for_a_built_in_one_of_its_key() {
    let theirs = Roster::new().with_ant(Double::new("wood", Stats::ant(1, 1, 0))).unwrap();
    for (keys, version) in [("", 1), ("", 2), ("dismiss = true", 2)] {
        let own = Level::from_toml(&format!("ants = ['wood']\n{keys}"), &theirs).unwrap();
        let session = game(&own, 1, "wood a1; end");
        let mut save = save(&session);
        if version == 1 {
            (save["version"], save["own_species"]) = (json!(1), json!([]));
        }
        assert_eq!(load(&save).unwrap_err(), SaveError::UnknownSpecies("wood".into()));
        assert_eq!(Session::from_json(&save.to_string(), &theirs).unwrap().level(), &own);
    }
    let built_in = game(&level("ants = ['wood']\nfood = 99"), 1, "wood a1; end; end; end");
    assert_eq!(save(&built_in)["version"], 2);
    let loaded = Session::from_json(&built_in.to_json(), &theirs).unwrap();
    assert_eq!((loaded.diverged_at(), loaded.colony()), (None, built_in.colony()));
}

#[test]
fn a_campaign_keeps_its_built_in_species_in_a_program_that_has_taken_their_keys() {
    let own = |key| Double::new(key, Stats::ant(1, 1, 0));
    let theirs = Roster::new().with_bee(own("wood")).unwrap().with_ant(own("wasp")).unwrap();
    let pack = Pack::campaign();
    for (index, listed) in pack.levels().iter().enumerate() {
        let played = game(&theirs.level(listed.slug()).unwrap(), 1, "end; end; end");
        let loaded = Session::from_json(&played.to_json(), &theirs).unwrap();
        assert_eq!((loaded.diverged_at(), pack.position(loaded.level())), (None, Some(index)));
    }
}
