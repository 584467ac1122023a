//! A terminal with `TERM=dumb`, such as an editor's shell, would show escape codes as text.

use tempfile::TempDir;

use crate::pty::Pty;

const DUMB: (&str, &str) = ("TERM", "dumb");
const ESCAPE: u8 = 0x1b;

#[test]
fn it_gets_line_mode_with_no_colour_unless_that_is_forced() {
    for (variable, coloured) in [
        (None, false),
        (Some(("CI", "true")), false),
        (Some(("CLICOLOR", "1")), false),
        (Some(("CLICOLOR_FORCE", "")), false),
        (Some(("CLICOLOR_FORCE", "1")), true),
    ] {
        let home = TempDir::new().unwrap();
        let env: Vec<_> = [DUMB].into_iter().chain(variable).collect();
        let mut pty = Pty::avb_with(home.path(), &[], &env);
        pty.wait_for("to end the turn");
        pty.send("quit\r");
        assert_eq!(pty.finish(), 0);
        assert_eq!(pty.written.contains(&ESCAPE), coloured, "{variable:?}");
    }
}

#[test]
fn a_pause_scrolls_the_board_away() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::avb_with(home.path(), &["--level", "classic", "--timer", "3600"], &[DUMB]);
    pty.wait_for("3600 s");
    assert!(pty.screen().contents().contains("HIVE"));
    pty.send("pause\r");
    pty.wait_for("Paused. Press Enter to go on.");
    assert_eq!(pty.screen().contents().trim(), "Paused. Press Enter to go on.");
    pty.send("quit\r");
    assert_eq!(pty.finish(), 0);
    assert!(!pty.written.contains(&ESCAPE));
}

#[test]
fn every_other_command_writes_plain_text() {
    let home = TempDir::new().unwrap();
    let run = |args: &str, input: &str, status: u32, text: &str| {
        let words: Vec<_> = args.split_whitespace().collect();
        let mut pty = Pty::avb_with(home.path(), &words, &[DUMB, ("CLICOLOR", "1")]);
        pty.send(input);
        assert_eq!(pty.finish(), status, "avb {args}");
        let written = String::from_utf8_lossy(&pty.written);
        assert!(written.contains(text), "avb {args}: {written}");
        assert!(!pty.written.contains(&ESCAPE), "avb {args}: {written}");
    };
    run("invaders", "q", 2, "avb invaders --json");
    run("--level classic --seed 1", &"end\r".repeat(100), 0, "--seed 1");
    run("replay", "", 0, "Turn 2");
    run("review", "", 0, "estimates");
    run("simulate --games 100", "", 0, "100 games");
    run("rules", "", 0, "harvester");
    run("levels", "", 0, "classic");
    run("--help", "", 0, "Usage");
    run("--fly", "", 2, "--fly");
    run("--load missing.json", "", 1, "missing.json");
}
