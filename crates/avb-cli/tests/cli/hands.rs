//! One intention is one action, whatever the hand, the keyboard and its layout.

use std::time::Duration;

use avb_core::Roster;
use avb_core::store::Store;
use tempfile::TempDir;

use crate::pty::Pty;

const F1: &str = "\x1bOP";
const F2: &str = "\x1bOQ";
const F3: &str = "\x1bOR";
const F5: &str = "\x1b[15~";
const F6: &str = "\x1b[17~";
const F7: &str = "\x1b[18~";
const F10: &str = "\x1b[21~";
const BACKSPACE: &str = "\x7f";

/// The turn and the number of ants that `play` leaves a game with.
fn after(play: impl FnOnce(&mut Pty)) -> (u32, usize) {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::avb(home.path(), &["--level", "classic", "--seed", "3", "--timer", "3600"]);
    pty.wait_for("? help");
    play(&mut pty);
    pty.send(F10);
    assert_eq!(pty.finish(), 0);
    let game = Store::at(home.path()).unfinished(&Roster::new()).next();
    game.map_or((1, 0), |(_, game)| (game.board().turn(), game.board().ants().count()))
}

fn click_on(pty: &Pty, text: &str) -> String {
    let mut rows = pty.screen().rows(0, 80).zip(1..);
    let (x, y) = rows.find_map(|(row, y)| Some((row.find(text)? + 1, y))).unwrap();
    format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
}

#[test]
fn a_held_key_ends_one_turn_and_a_paste_ends_several() {
    let hold = |pty: &mut Pty| {
        pty.send("e");
        pty.wait_for("Turn   2");
        for _ in 0..12 {
            pty.send_at_once("e");
            std::thread::sleep(Duration::from_millis(30));
        }
    };
    assert_eq!(after(hold), (2, 0));
    assert_eq!(after(|pty| pty.send("eee")), (4, 0));
}

#[test]
fn a_double_click_ends_one_turn() {
    assert_eq!(after(|pty| pty.send(&click_on(pty, "end turn").repeat(2))), (2, 0));
}

#[test]
fn caps_lock_changes_nothing_and_a_chord_does_nothing() {
    assert_eq!(after(|pty| pty.send("E")), (2, 0));
    // Alt+Enter, Alt+E, Ctrl+Space, Ctrl+E and Ctrl+F5.
    assert_eq!(after(|pty| pty.send("\x1b\r\x1be\0\x05\x1b[15;5~")), (1, 0));
}

#[test]
fn a_game_is_played_on_a_russian_layout() {
    let play = |pty: &mut Pty| {
        for (keys, shown) in [
            ("у", "need a Latin layout"),
            (F3, "The threat map is off"),
            ("\r", "You placed"),
            (BACKSPACE, "Taken back"),
            (F6, "You placed"),
            (F7, "Paused"),
            (F1, "Move the cursor"),
            (F1, "Paused"),
            (F7, "end turn"),
            (F2, "to accept"),
            (F2, "would now end the turn"),
            (F5, "Turn   2"),
        ] {
            pty.send(keys);
            pty.wait_for(shown);
        }
    };
    assert_eq!(after(play), (2, 2));
}

#[test]
fn space_invaders_is_played_on_a_russian_layout_and_ignores_chords() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::avb(home.path(), &["invaders", "--no-bombs"]);
    pty.wait_for("Q quit");
    for (keys, shown) in [
        ("\x1bq\x11з", "need a Latin layout"),
        (F7, "Tab play classic"),
        ("\t", "Classic"),
        ("P", "M play arcade"),
        (F6, "keep firing"),
    ] {
        pty.send(keys);
        pty.wait_for(shown);
    }
    pty.send(F10);
    assert_eq!(pty.finish(), 0);
}
