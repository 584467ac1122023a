//! `avb invaders` over pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::pipe::{Ran, Sandbox};

/// Runs `avb invaders`, and checks that it stores nothing.
fn invaders(args: &str, input: impl AsRef<[u8]>) -> Ran {
    let sandbox = Sandbox::new();
    let ran = sandbox.run(&format!("invaders {args}"), input);
    assert!(!sandbox.path("home").exists());
    ran
}

fn objects(args: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    let ran = invaders(&format!("--json {args}"), input);
    assert_eq!((ran.status, &*ran.err), (0, ""));
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn xs(state: &Value, kind: &str) -> Vec<i64> {
    let sprites = state["sprites"].as_array().unwrap().iter();
    sprites.filter(|it| it["kind"] == kind).map(|it| it["x"].as_i64().unwrap()).collect()
}

#[test]
fn it_opens_with_the_whole_game() {
    let args = "--mode classic --rows 1 --columns 1 --width 300 --height 200";
    let expected = json!({
        "tick": 0, "status": "playing", "width": 300, "height": 200, "hit_distance": 18,
        "score": 0, "lives": 1, "fleet": 1, "mode": "classic", "seed": "18446744073709551615",
        "sprites": [
            {"id": 1, "kind": "ship", "x": 150, "y": 170, "width": 34, "height": 26},
            {"id": 2, "kind": "alien", "x": 150, "y": 75, "width": 34, "height": 26},
        ],
    });
    assert_eq!(objects(&format!("{args} --seed {}", u64::MAX), ""), [expected]);
}

#[test]
fn each_line_is_one_update_and_one_step_at_most() {
    let states = objects("", "\u{feff}left\n\n  Right   FIRE\r\nleft right fire\nright right fire");
    let seen: Vec<_> =
        states.iter().map(|it| (xs(it, "ship")[0], xs(it, "bullet").len())).collect();
    assert_eq!(seen, [(320, 0), (314, 0), (314, 0), (320, 1), (320, 2), (326, 2)]);
    assert_eq!(states[5]["tick"], 5);
}

#[test]
fn a_bad_line_is_answered_and_changes_nothing() {
    let states = objects("", [b"left fier\n\xff\n", &[b'x'; 70_000][..], b"\nleft\n"].concat());
    let errors: Vec<_> = states.iter().map(|state| state["error"].as_str()).collect();
    let expected = [
        None,
        Some("\"fier\" is not one of left, right and fire"),
        Some("the line is not UTF-8 text"),
        Some("the line is too long: the limit is 64 KiB"),
        None,
    ];
    assert_eq!(errors, expected);
    assert_eq!((&states[3]["sprites"], &states[4]["tick"]), (&states[0]["sprites"], &json!(1)));
}

#[test]
fn a_seed_decides_the_game_which_stops_at_its_end() {
    let play = |seed| objects(&format!("--mode classic --seed {seed}"), "\n".repeat(9_000));
    let game = play(5);
    assert_eq!(game.iter().position(|it| it["status"] == "lost"), Some(game.len() - 1));
    assert_eq!(game, play(5));
    assert_ne!(game.last().unwrap()["sprites"], play(6).last().unwrap()["sprites"]);
}

#[test]
fn a_bot_that_waits_for_each_answer_wins_classic() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("invaders --json --mode classic --no-bombs");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut state) = (child.stdin.take().unwrap(), Value::Null);
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        state = serde_json::from_str(&line.unwrap()).unwrap();
        if state["status"] == "playing" {
            let way = if xs(&state, "alien")[0] < xs(&state, "ship")[0] { "left" } else { "right" };
            writeln!(input, "{way} fire").unwrap();
        }
    }
    assert!(child.wait().unwrap().success());
    assert_eq!((&state["status"], &state["score"]), (&json!("won"), &json!(640)));
}

#[test]
fn wrong_usage_says_what_would_work() {
    for (args, advice) in [
        ("", "use `avb invaders --json`"),
        ("--json --width 100", "needs one at least 538 wide and 360 high"),
        ("--json --height 4000000000", "a side may be at most 8192"),
        ("--json --rows 0", "at least one row and one column"),
        ("--json --mode arcde", "similar value exists: 'arcade'"),
    ] {
        let ran = invaders(args, "");
        assert_eq!((ran.status, &*ran.out), (2, ""), "{args}");
        assert!(ran.err.contains(advice), "{ran:?}");
    }
}
