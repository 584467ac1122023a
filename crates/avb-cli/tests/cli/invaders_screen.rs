//! `avb invaders` on a terminal. The fleet's march is the only clock that these tests use.

use avb_core::invaders::Mode;
use avb_core::store::Store;
use tempfile::TempDir;
use vt100::{Color, Screen};

use crate::pty::Pty;

const PEACEFUL: &[&str] = &["invaders", "--mode", "classic", "--no-bombs", "--seed", "1"];
const LEFT: &str = "\x1b[D";

fn start(args: &[&str], reports_releases: bool) -> (Pty, TempDir) {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::avb(home.path(), args);
    pty.reports_releases = reports_releases;
    pty.wait_for("Q quit");
    (pty, home)
}

/// The first column in which anything is drawn, among `rows`.
fn leftmost(screen: &Screen, rows: std::ops::Range<u16>) -> u16 {
    let drawn = |row, column| !screen.cell(row, column).unwrap().contents().trim().is_empty();
    (0..80).find(|&column| rows.clone().any(|row| drawn(row, column))).unwrap_or(80)
}

fn ship(screen: &Screen) -> u16 {
    leftmost(screen, 22..23)
}

fn bullet_in_flight(screen: &Screen) -> bool {
    leftmost(screen, 15..20) < 80
}

/// Lets the fleet march `columns`, which takes four updates each.
fn let_march(pty: &mut Pty, columns: u16) {
    let (mut at, mut marched) = (leftmost(pty.screen(), 1..8), 0);
    pty.wait_until(|screen| {
        marched += std::mem::replace(&mut at, leftmost(screen, 1..8)).abs_diff(at).min(1);
        marched >= columns
    });
}

fn assert_at_rest(pty: &mut Pty) {
    let_march(pty, 4);
    let at = ship(pty.screen());
    let_march(pty, 4);
    assert!(at > 0 && ship(pty.screen()) == at, "it slid from {at} to {}", ship(pty.screen()));
}

#[test]
fn the_whole_arcade_game_is_on_an_80_by_24_screen() {
    let (mut pty, _home) = start(&["invaders", "--no-bombs"], false);
    pty.send("p");
    pty.wait_for("Paused");
    let rows: Vec<_> = pty.screen().rows(0, 80).collect();
    let shapes = |row: usize| rows[row].split_whitespace().count();
    assert!(rows[0].contains("Score 0") && rows[0].contains("Fleet 1   Lives ♥♥♥"));
    assert_eq!((shapes(3), shapes(18), shapes(22)), (11, 4, 1), "{rows:#?}");
}

#[test]
fn without_key_releases_it_fires_while_it_moves_and_does_not_slide() {
    let (mut pty, _home) = start(PEACEFUL, false);
    pty.send(" ");
    pty.wait_until(bullet_in_flight);
    while ship(pty.screen()) > 24 {
        let at = ship(pty.screen());
        pty.send_at_once(LEFT);
        pty.wait_until(|screen| ship(screen) < at);
    }
    // A bullet from where it has moved to, though Space was pressed only once.
    pty.wait_until(|screen| leftmost(screen, 15..20) < 30);
    pty.send("\x1b[B");
    assert_at_rest(&mut pty);
    assert!(!bullet_in_flight(pty.screen()));
}

#[test]
fn with_key_releases_it_moves_and_fires_for_as_long_as_the_keys_are_down() {
    let (mut pty, _home) = start(PEACEFUL, true);
    pty.send("\x1b[1;1:1D\x1b[32;1:1u");
    pty.wait_until(|screen| ship(screen) < 32 && leftmost(screen, 15..20) < 36);
    pty.send("\x1b[1;1:3D\x1b[32;1:3u");
    // Right for a moment, in case a slow machine has let the ship reach the side.
    pty.send("\x1b[1;1:1C");
    let at = ship(pty.screen());
    pty.wait_until(|screen| ship(screen) > at);
    pty.send("\x1b[1;1:3C");
    assert_at_rest(&mut pty);
    assert!(!bullet_in_flight(pty.screen()) && ship(pty.screen()) < 75);

    pty.send("\x1b[113u");
    assert_eq!(pty.finish(), 0);
    let written = String::from_utf8_lossy(&pty.written);
    assert_eq!((written.matches("\x1b[>11u").count(), written.matches("\x1b[<1u").count()), (1, 1));
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_best_score() {
    for way in ["q", "\x03", "TERM", "HUP", "INT"] {
        let (mut pty, home) = start(&["invaders", "--seed", "1"], false);
        pty.send(" ");
        pty.wait_until(|screen| !screen.contents().contains("Score 0"));
        if way.len() == 1 {
            pty.send(way)
        } else {
            pty.signal(way)
        }
        assert_eq!(pty.finish(), 0, "{way}");
        assert!(Store::at(home.path()).records().best_score(Mode::Arcade) > 0, "{way}");
    }
}

#[test]
fn losing_focus_or_room_pauses() {
    let (mut pty, _home) = start(PEACEFUL, false);
    pty.send("\x1b[O");
    pty.wait_for("seed 1");
    pty.send("\r");
    pty.wait_for("keep firing");
    pty.resize(53, 30);
    pty.wait_for("Enlarge the terminal to 54×19");
    pty.resize(54, 19);
    pty.wait_for("Enter resume");
}

#[test]
fn a_game_ends_with_a_verdict_and_another_can_follow() {
    let small = ["--rows", "1", "--columns", "1", "--width", "58", "--height", "200"];
    let home = TempDir::new().unwrap();
    let mut pty = Pty::avb(home.path(), &[PEACEFUL, &small].concat());
    // Typed ahead, because this game lasts only three seconds.
    pty.send(" ");
    pty.wait_for("You win!");
    pty.wait_for("30 points.");
    pty.send("\r");
    pty.wait_for("The swarm has landed.");
    pty.send("m");
    pty.wait_for("Fleet 1");
    pty.send("q");
    assert_eq!(pty.finish(), 0);
    assert_eq!(
        Store::at(home.path()).records().best_score(Mode::Classic),
        0,
        "not a standard game"
    );
}

#[test]
fn it_uses_only_the_colours_that_the_terminal_has() {
    let depth = |color| match color {
        Color::Default => 0,
        Color::Idx(..16) => 16,
        Color::Idx(_) => 256,
        Color::Rgb(..) => 1 << 24,
    };
    for (env, expected) in [
        (&[][..], 1 << 24),
        (&[("COLORTERM", "")], 256),
        (&[("COLORTERM", ""), ("TERM", "linux")], 16),
        (&[("NO_COLOR", "1")], 0),
    ] {
        let home = TempDir::new().unwrap();
        let mut pty = Pty::avb_with(home.path(), PEACEFUL, env);
        pty.wait_for("Q quit");
        let cells = (0..24 * 80).map(|index| pty.screen().cell(index / 80, index % 80).unwrap());
        let deepest = cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).map(depth).max();
        assert_eq!(deepest, Some(expected), "{env:?}");
    }
}
