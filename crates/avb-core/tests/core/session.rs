//! Undo, redo, replays and the countdown.

use std::time::Duration;

use avb_core::bot::Greedy;
use avb_core::{Colony, Command, Countdown, Level, Refusal, Replay, Roster, Session};
use proptest::prelude::*;

use crate::support::{cases, game, level, played_out, type_in};

#[test]
fn undo_takes_back_one_typed_command_however_many_ants() {
    let mut session = game(&level("food = 9"), 1, "t b1; h a1 a2 a3; undo");
    assert_eq!((session.board().ants().count(), session.board().food()), (1, 7));
    type_in(&mut session, "undo");
    assert_eq!(session.undo(), Err(Refusal::NothingToUndo));
    type_in(&mut session, "redo; redo");
    assert_eq!((session.board().ants().count(), session.redo()), (4, Err(Refusal::NothingToRedo)));
}

#[test]
fn several_ants_are_placed_all_or_none() {
    let mut session = game(&level("food = 5"), 1, "h a1");
    let (before, thrower) = (session.colony().clone(), session.level().ants()[1].id());
    for (places, reason) in [
        ("b1 a1", "a1 already holds a harvester"),
        ("b1 b1", "b1 is named twice"),
        ("b1 b2 b3", "3 thrower ants cost 6 food, and you have 4"),
    ] {
        let places: Vec<_> = places.split(' ').map(|place| place.parse().unwrap()).collect();
        assert_eq!(session.place_all(thrower, &places).unwrap_err().to_string(), reason);
        assert_eq!(*session.colony(), before);
    }
}

#[test]
fn a_new_command_ends_redo_but_a_refused_one_does_not() {
    let mut session = game(&Level::classic(), 1, "h a1; h a2; undo");
    let harvester = session.level().ants()[0].id();
    session.apply(Command::Place(harvester, "a1".parse().unwrap())).unwrap_err();
    assert!(session.can_redo());
    type_in(&mut session, "h a3");
    assert!(!session.can_redo());
}

#[test]
fn only_undoing_an_ended_turn_marks_the_game_as_assisted() {
    assert!(!game(&Level::classic(), 1, "end; h a1; undo").is_assisted());
    assert!(game(&Level::classic(), 1, "end; undo; redo").is_assisted());
}

#[test]
fn more_time_than_the_level_allows_marks_the_game_as_assisted() {
    for (seconds, assisted) in [(Some(5), false), (Some(10), false), (Some(11), true), (None, true)]
    {
        let mut session = Session::new(&level("timer = 10"), 1);
        session.set_timer(seconds.map(Duration::from_secs));
        assert_eq!(
            (session.is_assisted(), session.restarted(2).is_assisted()),
            (assisted, assisted)
        );
    }
}

#[test]
fn a_replay_steps_both_ways_and_can_be_taken_up_at_any_turn() {
    let session = played_out(&Level::classic(), 3, &mut Greedy::default());
    let mut replay = Replay::new(&session);
    let mut boards = vec![replay.board().clone()];
    while replay.forward().is_some() {
        boards.push(replay.board().clone());
    }
    assert_eq!((replay.board(), replay.last_command().unwrap()), (session.board(), "end".into()));
    assert!(!replay.resume().is_assisted());
    for board in boards.iter().rev() {
        assert_eq!(replay.board(), board);
        replay.back();
    }
    for turn in [7, 1, 4] {
        replay.seek_turn(turn);
        assert_eq!(Some(replay.resume().board()), boards.iter().find(|board| board.turn() == turn));
        assert!(replay.resume().is_assisted());
    }
}

#[test]
fn a_countdown_pauses_and_does_not_catch_up() {
    let mut countdown = Countdown::new(Duration::from_secs(5));
    assert!(!countdown.advance(Duration::from_secs(4)));
    countdown.set_paused(true);
    assert!(!countdown.advance(Duration::from_secs(60)));
    countdown.set_paused(false);
    assert_eq!(countdown.left(), Duration::from_secs(1));
    assert!(countdown.advance(Duration::from_secs(3_600)));
    countdown.restart();
    assert!(!countdown.advance(Duration::from_secs(4)));
}

proptest! {
    #![proptest_config(cases(12))]

    /// Long enough to thin the checkpoints out twice.
    #[test]
    fn history_agrees_with_keeping_every_position(
        seed: u64,
        runs in prop::collection::vec((0..4_u8, 1..300_usize), 16),
    ) {
        let endless = level("size = 26\nbees = 1000000\nwave = [1, 1]\ncalm = 1000");
        let mut session = Session::new(&endless, seed);
        let (mut positions, mut at) = (vec![Colony::new(&endless, seed)], 0);
        for (kind, length) in runs {
            for _ in 0..length {
                match kind {
                    0 if session.undo().is_ok() => at -= 1,
                    1 if session.redo().is_ok() => at += 1,
                    2.. if session.apply(Command::End).is_ok() => {
                        positions.truncate(at + 1);
                        positions.push(positions[at].clone());
                        at += 1;
                        positions[at].apply(Command::End).unwrap();
                    }
                    _ => {}
                }
                prop_assert_eq!(session.colony(), &positions[at]);
            }
        }
    }
}

#[test]
fn commands_of_several_species_are_one_undo_even_after_a_save() {
    let mut session = game(&level("food = 9"), 1, "h a5");
    let place = |key, at: &str| {
        Command::Place(session.level().find(key).unwrap().id(), at.parse().unwrap())
    };
    let plan = [place("harvester", "a1"), place("harvester", "a2"), place("thrower", "b1")];
    let reload =
        |session: &Session| Session::from_json(&session.to_json(), &Roster::new()).unwrap();
    let ants = |session: &Session| session.board().ants().count();

    session.apply_all(&[plan[0], plan[2], plan[0]]).unwrap_err();
    assert_eq!((ants(&session), session.apply_all(&plan).unwrap().len()), (1, 3));
    let typed = r#""commands":["harvester a5","harvester a1","harvester a2","thrower b1"]"#;
    assert!(session.to_json().contains(typed));
    for (script, left) in [("undo", 1), ("redo", 4), ("undo; t c1; t c2; undo", 2)] {
        session = reload(&session);
        type_in(&mut session, script);
        assert_eq!(ants(&session), left, "{script}");
    }
    assert!(!session.undo_reopens_a_turn());
    session.apply_all(&[Command::End, plan[0]]).unwrap();
    assert!(session.undo_reopens_a_turn());
}

#[test]
fn the_same_seed_is_a_retry_once_a_turn_has_ended() {
    let retry = |script, seed| game(&Level::classic(), 1, script).restarted(seed).is_retry();
    assert_eq!([retry("h a1", 1), retry("end", 1), retry("end", 2)], [false, true, false]);
}
