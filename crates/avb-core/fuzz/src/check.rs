//! What must hold of anything that a parser has taken or refused.

use std::fmt::Display;

use avb_core::bot::{Bot, Random};
use avb_core::chat::{Chat, Voice};
use avb_core::{Command, Dice, Session};

use crate::ROSTER;

/// It names a cause, and cannot steer a terminal.
pub fn refusal(cause: impl Display) {
    let cause = cause.to_string();
    assert!(!cause.is_empty());
    shown(&cause);
}

/// It cannot steer a terminal.
pub fn shown(text: &str) {
    assert!(!text.contains(|it: char| it.is_control() && it != '\n'), "{text:?}");
}

/// Its save opens as the same game.
pub fn saves(session: &Session) {
    let save = session.to_json();
    let again = Session::from_json(&save, &ROSTER).expect("a game's own save opens");
    assert_eq!(again.diverged_at(), None);
    assert_eq!(again.to_json(), save);
}

/// It plays some turns, can be shown in each voice, and saves.
pub fn plays(mut session: Session) {
    let mut dice = Dice::new(1);
    for _ in 0..4 {
        // A horde is only slow.
        if session.board().outcome().is_some() || session.board().bees().count() > 500 {
            break;
        }
        for command in Random.plan(session.board(), &mut dice) {
            session.apply(command).expect("a bot's move is lawful");
        }
        session.apply(Command::End).expect("a turn can end");
    }
    if session.board().bees().count() <= 500 {
        saves(&session);
        for voice in [Voice::Grid, Voice::Prose, Voice::Json] {
            shown(&Chat::of_game(session.clone(), voice).opening());
        }
    }
}
