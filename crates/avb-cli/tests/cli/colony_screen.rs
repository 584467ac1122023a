//! Ants versus Bees on a pseudo-terminal.

use std::path::Path;

use avb_core::bot::named;
use avb_core::campaign::Expedition;
use avb_core::store::{Store, write_expedition};
use avb_core::text::{ending, typed};
use avb_core::{Command, Dice, Level, Roster, Session};
use tempfile::TempDir;

use crate::pty::Pty;

const CLASSIC: [&str; 4] = ["--level", "classic", "--seed", "3"];
const ENTER: &str = "\r";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn classic(home: &Path, more: &[&str]) -> Pty {
    Pty::avb(home, &[&CLASSIC, more].concat())
}

fn unfinished(home: &Path) -> Session {
    Store::at(home).unfinished(&Roster::new()).next().expect("an autosave").1
}

fn press(pty: &mut Pty, keys: &str, expected: &str) {
    pty.send(keys);
    pty.wait_for(expected);
}

#[test]
fn a_whole_game_is_played_and_then_replayed_and_reviewed() {
    let home = TempDir::new().unwrap();
    let mut pty = classic(home.path(), &[]);
    pty.wait_for("Turn   1");
    let (mut twin, mut bot) = (Session::new(&Level::classic(), 3), named("greedy").unwrap());
    while twin.board().outcome().is_none() {
        for command in bot.plan(twin.board(), &mut Dice::new(0)) {
            pty.send(&format!(":{}\r", typed(command, twin.level())));
            twin.apply(command).unwrap();
        }
        twin.apply(Command::End).unwrap();
        pty.send(":end\r");
    }
    pty.wait_for("Watch the replay");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    pty.wait_for(&ending(twin.board()).unwrap()[..40]);
    pty.wait_for("avb --level classic --seed 3");
    let (_, saved) = Store::at(home.path()).finished(&Roster::new()).next().unwrap();
    assert_eq!(saved.colony(), twin.colony());

    let mut pty = Pty::avb(home.path(), &["replay"]);
    pty.wait_for("The start of the game.");
    press(&mut pty, &DOWN.repeat(2), "Turn   3");
    press(&mut pty, LEFT, "Turn   2");
    press(&mut pty, RIGHT, "Turn   3");
    pty.send("q");
    assert_eq!(pty.finish(), 0);

    let mut pty = Pty::avb(home.path(), &["review"]);
    pty.wait_for("The bot would have");
    press(&mut pty, &format!("\x1b[H{ENTER}"), "e end turn");
    pty.wait_for("Turn   1");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    let ways: [fn(&mut Pty); 4] = [
        |pty| pty.send("q"),
        |pty| pty.send("\x03"),
        |pty| pty.signal("TERM"),
        |pty| pty.signal("HUP"),
    ];
    for leave in ways {
        let home = TempDir::new().unwrap();
        let mut pty = classic(home.path(), &[]);
        pty.wait_for("Turn   1");
        press(&mut pty, "\ree", "Turn   3");
        leave(&mut pty);
        assert_eq!(pty.finish(), 0);
        pty.wait_for("avb --continue");
        assert_eq!(unfinished(home.path()).board().turn(), 3);
    }
}

#[test]
fn a_killed_game_is_offered_by_the_menu() {
    let home = TempDir::new().unwrap();
    let mut pty = classic(home.path(), &[]);
    pty.wait_for("Turn   1");
    // A click on b2.
    press(&mut pty, "\x1b[<0;23;7M\x1b[<0;23;7m", "You placed a harvester at b2.");
    press(&mut pty, "e", "Turn   2");
    pty.signal("KILL");

    let mut pty = Pty::avb(home.path(), &[]);
    pty.wait_for("classic, turn 2");
    press(&mut pty, ENTER, "In turn 1");
    press(&mut pty, "uur", "You placed a harvester at b2.");
}

#[test]
fn play_resumes_when_a_small_terminal_grows() {
    let home = TempDir::new().unwrap();
    let mut pty = classic(home.path(), &[]);
    pty.wait_for("Turn   1");
    pty.resize(30, 6);
    pty.wait_for("Too small");
    pty.resize(1, 1);
    pty.wait_for("!");
    pty.resize(50, 16);
    pty.wait_for("Turn 1  Food 2+0");
    pty.resize(130, 45);
    press(&mut pty, ENTER, "You placed a harvester");
    pty.wait_until(|screen| screen.rows(0, 130).last().unwrap().contains("? help"));
}

#[test]
fn the_timer_plays_a_game_to_its_end() {
    for (mode, end) in [(&[][..], "The nest has fallen"), (&["--plain"], "every queen is dead")] {
        let home = TempDir::new().unwrap();
        let mut pty = classic(home.path(), &[&["--timer", "0.1"], mode].concat());
        pty.wait_for(end);
        assert_eq!(pty.screen().alternate_screen(), mode.is_empty());
        if mode.is_empty() {
            pty.send("q");
        }
        assert_eq!(pty.finish(), 0);
        assert_eq!(String::from_utf8_lossy(&pty.written).contains("Time is up."), !mode.is_empty());
    }
}

#[test]
fn a_pause_hides_the_board_in_both_modes() {
    let home = TempDir::new().unwrap();
    for (mode, pause, board) in [(&[][..], "p", "hive 50"), (&["--plain"], "pause\r", "HIVE")] {
        let mut pty = classic(home.path(), &[&["--timer", "3600"], mode].concat());
        pty.wait_for("3600 s");
        pty.send(pause);
        pty.wait_until(|screen| {
            screen.contents().contains("Paused") && !screen.contents().contains(board)
        });
        press(&mut pty, ENTER, board);
    }
}

#[test]
fn the_daily_result_is_printed_after_the_screen_is_gone() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::avb(home.path(), &["--daily", "2026-12-25"]);
    pty.wait_for("Turn   1");
    press(&mut pty, &"e".repeat(60), "Watch the replay");
    press(&mut pty, "n", "standard");
    press(&mut pty, "\r", "Turn   1");
    press(&mut pty, "e", "Turn   2");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    let (_, daily) = Store::at(home.path()).finished(&Roster::new()).next().unwrap();
    pty.wait_for(&avb_core::campaign::Daily::share(&daily).unwrap());
}

#[test]
fn the_menu_lends_the_terminal_to_space_invaders() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::avb(home.path(), &[]);
    pty.wait_for("Campaign");
    press(&mut pty, &DOWN.repeat(9), "The other swarm.");
    pty.send(ENTER);
    pty.wait_until(|screen| screen.contents().to_lowercase().contains("score"));
    press(&mut pty, "q", "Campaign");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn a_long_paste_is_read_to_its_end() {
    let home = TempDir::new().unwrap();
    let mut pty = classic(home.path(), &[]);
    pty.wait_for("Turn   1");
    press(&mut pty, &format!(":h{}b2\r", " ".repeat(3_000)), "You placed a harvester at b2.");
}

#[test]
fn a_person_continues_a_later_expedition_and_a_script_the_game() {
    let home = TempDir::new().unwrap();
    let mut pty = classic(home.path(), &[]);
    pty.wait_for("Turn   1");
    press(&mut pty, "\re", "Turn   2");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    let file = home.path().join("run.json");
    write_expedition(&file, &Expedition::new(4, 0, &Roster::new())).unwrap();
    let file = file.to_str().unwrap();
    for args in [&["--load", file][..], &["expedition", "--seed", "3"], &["--continue"]] {
        let mut pty = Pty::avb(home.path(), args);
        pty.wait_for("Choose the next battle");
        pty.send("q");
        assert_eq!(pty.finish(), 0);
    }
    let mut script = assert_cmd::Command::new(env!("CARGO_BIN_EXE_avb"));
    let said = script.env("AVB_HOME", home.path()).arg("--continue").output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&said).contains("Turn 2"));
}
