//! Links and files that arrive, and a player who comes and goes.

use super::*;
use crate::ui::{Answer, Errand, File};

impl Player {
    fn hear(&mut self, answer: Answer) {
        self.app.hear([answer]);
        self.send(&[]);
    }

    /// Whether the window is still drawing after this many more seconds.
    fn is_awake_after(&mut self, seconds: u32) -> bool {
        (0..seconds).for_each(|_| self.wait(1.0));
        self.frame.interval.is_some()
    }
}

#[test]
fn a_link_opens_its_game_and_a_bad_one_the_title() {
    let mut player = Player::new("--link https://example.org/game/#level=hard&seed=5");
    player.press(&[KeyCode::Space]);
    assert_eq!((player.saved().level().name(), player.saved().seed()), (Level::hard().name(), 5));
    player.hear(Answer::Link("#level=<b>".into()));
    assert_eq!(player.frame.requests.errands, [Errand::ForgetLink]);
    player.expect("The link was not opened");
    player.expect("Daily hive");
}

#[test]
fn a_file_that_no_screen_takes_is_played() {
    let mut session = Session::new(&Level::hard(), 5);
    session.apply(avb_core::Command::End).unwrap();
    let mut player = Player::new("");
    player.hear(Answer::Opened(File { name: "a.json".into(), text: session.to_json() }));
    player.press(&[KeyCode::Space]);
    assert_eq!(player.saved().board().turn(), 3);
    player.hear(Answer::Opened(File { name: "b.json".into(), text: "{".into() }));
    player.expect("b.json was not opened: the save is cut short");
}

#[test]
fn the_window_moves_until_it_is_untouched_for_two_minutes_or_unfocused() {
    let mut player = Player::new("--seed 5");
    assert!(player.is_awake_after(110) && !player.is_awake_after(10));
    player.send(&[Input::Move(Vec2::ZERO)]);
    assert!(player.is_awake_after(10));
    player.send(&[Input::FocusLost, Input::Move(Vec2::ONE)]);
    assert!(!player.is_awake_after(2));
    player.send(&[Input::FocusGained]);
    assert!(player.is_awake_after(10));
}

#[test]
fn the_replay_of_an_arena_game_shows_what_was_refused_and_why_it_was_forfeited() {
    let mut session = Session::new(&Level::classic(), 1);
    session.apply(avb_core::Command::End).unwrap();
    let remarks = r#","arena":{"entrant":"ada","left_out":0,
        "refused":[{"after":0,"turn":1,"command":"t z9","error":"no such place"}],
        "forfeit":{"reason":"it ran out of time","line":null,"stderr":""}}}"#;
    let player = Player::new("");
    let file = player
        .file(&(session.to_json().trim_end().strip_suffix('}').unwrap().to_owned() + remarks));
    let mut player = player.restart(&format!("--replay {file}"));
    player.expect("'t z9' was refused: no such place");
    player.press(&[KeyCode::End]);
    player.expect("ada forfeited: it ran out of time.");
    assert!(!player.sees("was refused"));
}
