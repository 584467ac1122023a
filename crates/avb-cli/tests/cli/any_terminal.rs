//! Terminals that know only ASCII, keep a scrollback, or have no shell to suspend to.

use avb_core::store::Store;
use tempfile::TempDir;

use crate::pipe::Sandbox;
use crate::pty::Pty;

const FOREIGN: &str = "name = 'Щит 蜂🐝'\ndescription = 'Déjà vu'\n[tips]\nstart = '“Ça va”'";
/// Each game, and what shows that it is running.
const GAMES: [(&str, &str); 2] =
    [("--level classic --timer 3600", "Turn   1"), ("invaders --no-bombs", "Q quit")];

#[test]
fn ascii_holds_for_every_subcommand_wherever_it_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("é.toml", FOREIGN);
    let played =
        sandbox.out("--level é.toml --seed 1 --ascii", "ü\ne\nthreat\nhelp\nsave é.json\n");
    assert!(played.is_ascii() && played.contains("Shchit") && played.contains("\"Ca va\""));
    for args in [
        "--ascii replay é.json",
        "replay é.json --verify --ascii",
        "review --ascii é.json",
        "simulate --level é.toml --games 10 --ascii",
        "levels --ascii show classic",
        "--ascii levels",
        "rules --ascii",
        "completions bash --ascii",
        "invaders --json --ascii",
        "--help --ascii",
    ] {
        assert!(sandbox.out(args, "é\n").is_ascii(), "avb {args}");
    }
    assert!(sandbox.fails("--ascii --load ü.json", 1).is_ascii());
    assert!(sandbox.fails("--flé --ascii", 2).is_ascii());
}

#[test]
fn ascii_is_a_setting_too() {
    let sandbox = Sandbox::new();
    sandbox.write("level.toml", FOREIGN);
    assert!(!sandbox.out("--level level.toml", "").is_ascii());
    Store::at(sandbox.path("home")).update_settings(|settings| settings.ascii = true).unwrap();
    assert!(sandbox.out("--level level.toml", "").is_ascii());
}

#[test]
fn ascii_json_holds_the_same_values() {
    let (sandbox, typed) = (Sandbox::new(), "蜂🐝 a1\n");
    assert!(!sandbox.out("--json --seed 1", typed).is_ascii());
    assert!(sandbox.out("--json --seed 1 --ascii", typed).is_ascii());
    assert_eq!(
        sandbox.json("--json --seed 1 --ascii", typed),
        sandbox.json("--json --seed 1", typed)
    );
}

#[test]
fn ascii_holds_for_every_screen() {
    let home = TempDir::new().unwrap();
    let level = home.path().join("level.toml");
    std::fs::write(&level, FOREIGN).unwrap();
    let args = ["--ascii", "--seed", "1", "--level", level.to_str().unwrap()];
    let mut pty = Pty::avb(home.path(), &args);
    for (keys, shown) in [
        ("", "Shchit Feng"),
        ("?", "Move the cursor"),
        ("q:ж", ": zh"),
        (&format!("\r{}", "e".repeat(60)), "The nest has fallen"),
        ("w", "The start of the game"),
        ("v", "> next"),
        ("\x1b", "The start of the game"),
        ("\x18\x1b", "The nest has fallen"),
        ("\x18\x1b", "Space Invaders"),
        ("\x1b[F\x1b[A\r", "Lives ***"),
        ("p", "Paused"),
    ] {
        pty.send(keys);
        pty.wait_for(shown);
    }
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);
    assert!(pty.written.is_ascii());
}

#[test]
fn a_usage_error_passes_no_escape_code_on() {
    for args in [&["--\x1b]0;x\x07"][..], &["--seed", "\x1b]0;x\x07"], &["\x1b]0;x\x07"]] {
        let home = TempDir::new().unwrap();
        let mut pty = Pty::avb(home.path(), args);
        assert_eq!(pty.finish(), 2);
        let written = String::from_utf8_lossy(&pty.written);
        assert!(written.contains("]0;x") && !written.contains("\x1b]"), "{written:?}");
    }
}

#[test]
fn a_pause_leaves_the_scrollback_alone() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::avb(home.path(), &["--plain", "--timer", "3600"]);
    pty.send("pause\r");
    pty.wait_for("Paused");
    assert!(!String::from_utf8_lossy(&pty.written).contains("\x1b[3J"));
}

#[test]
fn ctrl_z_stops_a_wrapper_script_too_and_fg_comes_back_paused() {
    for (args, running) in GAMES {
        let home = TempDir::new().unwrap();
        let job = format!("/bin/sh -c '\"$AVB\" {args}; exit'");
        let mut pty = Pty::shell(home.path(), &format!("set -m; {job}; echo prompt; read go; fg"));
        pty.wait_for(running);
        pty.send("\x1a");
        pty.wait_for("prompt");
        assert!(!pty.screen().alternate_screen() && !pty.screen().hide_cursor());
        pty.send("\r");
        pty.wait_for("Paused");
        pty.send("q");
        assert_eq!(pty.finish(), 0);
    }
}

#[test]
fn ctrl_z_with_no_shell_to_go_back_to_only_pauses() {
    for (args, running) in GAMES {
        let home = TempDir::new().unwrap();
        let mut pty = Pty::avb(home.path(), &args.split(' ').collect::<Vec<_>>());
        pty.wait_for(running);
        pty.send("\x1a");
        pty.wait_for("Paused");
        pty.send("q");
        assert_eq!(pty.finish(), 0);
    }
}
