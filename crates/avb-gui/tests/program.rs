//! The real program, as far as it goes without a display.

use std::process::Command;

/// Its status, and what it wrote to standard output and to standard error.
fn run(options: &[&str]) -> (Option<i32>, String, String) {
    let home = tempfile::tempdir().unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_avb-gui"));
    program.args(options).current_dir(home.path()).env("AVB_HOME", home.path());
    let output = program.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_the_terminal_game() {
    let (status, _, error) = run(&[]);
    assert_eq!(status, Some(1));
    assert!(error.contains("no display") && error.contains("`avb`"), "{error}");
    assert!(!error.contains("panicked"), "{error}");
}

#[test]
fn a_bad_file_is_named_before_any_window_opens() {
    for option in ["--load", "--level", "--replay", "--review"] {
        let (status, _, error) = run(&[option, "missing.file"]);
        assert_eq!(status, Some(1));
        assert!(error.contains("missing.file") && !error.contains("display"), "{error}");
    }
}

#[test]
fn a_file_of_another_kind_is_named_with_the_way_to_open_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.json");
    for (option, format, told) in [
        ("--load", "progress", "it is a file of progress: add it to yours by dropping it"),
        ("--replay", "expedition", "it is an expedition: open it with --load"),
    ] {
        let text = format!(r#"{{"format": "ants-versus-bees-{format}", "version": 1}}"#);
        std::fs::write(&file, text).unwrap();
        let (status, _, error) = run(&[option, file.to_str().unwrap()]);
        assert!(status == Some(1) && error.contains(told), "{error}");
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    for options in [&["--size", "27"][..], &["--replay", "a.json", "--seed", "1"], &["--fly"]] {
        assert_eq!(run(options).0, Some(2), "{options:?}");
    }
}

#[test]
fn a_usage_error_passes_no_escape_code_to_the_terminal() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_avb-gui"));
    let output = program.args(["--size", "\x1b]0;title\x07"]).env("CLICOLOR_FORCE", "1").output();
    let error = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(error.contains("\u{fffd}]0;title\u{fffd}") && !error.contains('\x07'), "{error:?}");
}

#[test]
fn it_carries_the_notices_of_both_fonts() {
    let (status, notices, _) = run(&["--licenses"]);
    assert_eq!(status, Some(0));
    assert!(notices.contains("SIL OPEN FONT LICENSE") && notices.contains("Bitstream Vera"));
}

/// With no display, a command line that is understood fails with 1, and a wrong one with 2.
#[test]
#[cfg(target_os = "linux")]
fn every_flag_of_release_0_1_0_is_understood() {
    for (status, line) in [
        (1, "--level hard --size 4 --bees 9 --food 7 --seed 1 --timer 0.5 --mute"),
        (1, "--load game.json --from-turn 2"),
        (1, "--continue"),
        (1, "--daily"),
        (1, "--daily 2026-12-25"),
        (1, "--replay game.json"),
        (1, "--review game.json"),
        (1, "--invaders --mode classic --seed 1"),
        (1, "--invaders --mode arcade"),
        (0, "--licenses"),
        (0, "--help"),
        (0, "-h"),
        (0, "--version"),
        (0, "-V"),
    ] {
        assert_eq!(run(&line.split(' ').collect::<Vec<_>>()).0, Some(status), "{line}");
    }
}
