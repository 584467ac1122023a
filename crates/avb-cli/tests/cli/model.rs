//! The forward model and `avb env`, as a program in another language meets them.

use avb_core::{Level, agent};
use serde_json::{Value, json};

use crate::pipe::Sandbox;

fn lines(requests: &[Value]) -> String {
    let line = |it: &Value| it.as_str().map_or(it.to_string(), str::to_owned) + "\n";
    requests.iter().map(line).collect()
}

fn replies(options: &str, requests: &[Value]) -> Vec<Value> {
    Sandbox::new().json(&format!("play --json {options}"), lines(requests)).split_off(1)
}

#[test]
fn no_answer_depends_on_the_real_dice_or_changes_them() {
    let ends = ["end"; 4];
    let questions = [
        json!({"ask": "fork", "into": 0, "seed": 7}),
        json!({"ask": "play", "copy": 0, "commands": ends}),
        json!({"ask": "fork", "into": 1}),
        json!({"ask": "play", "copy": 1, "commands": ends}),
        json!({"ask": "rollouts", "count": 20}),
    ];
    // The level's hive has a fixed place, so every seed opens alike.
    let asked = replies("--level crosswind --seed 7", &questions);
    assert!(asked.iter().all(|reply| reply["ok"] == true), "{asked:?}");
    assert_eq!(asked, replies("--level crosswind --seed 8", &questions));

    let ends = ends.map(Value::from);
    let real = replies("--level crosswind --seed 7", &ends);
    assert_eq!(real, replies("--level crosswind --seed 7", &[&questions[..], &ends].concat())[5..]);
    assert_ne!(real[3]["state"], asked[1]["state"], "a copy with the game's seed has other dice");
}

#[test]
fn a_wrong_question_is_refused_with_its_cause() {
    for (question, cause) in [
        (json!({"ask": "dice"}), "expected one of `legal`"),
        (json!({"ask": "legal", "cpy": 1}), "unknown field `cpy`"),
        (json!({"ask": "legal", "copy": 1}), "no copy 1"),
        (json!({"ask": "play", "commands": ["end"]}), "missing field `copy`"),
        (json!({"ask": "fork", "into": 10_000}), "from 0 to 9999"),
        (json!({"ask": "rollouts", "count": 0}), "'count' is from 1"),
        (json!({"ask": "rollouts", "count": 1, "bot": "search"}), "habit, greedy"),
        (json!({"ask": "rollouts", "count": 1, "plans": [["t z9"]]}), "off the board"),
    ] {
        let reply = &replies("--seed 1", &[question])[0];
        assert!(reply["error"].as_str().unwrap().contains(cause), "{reply}");
    }
}

#[test]
fn the_block_of_numbers_holds_what_the_core_gives() {
    let requests = [json!({"step": [0]}), json!({"reset": [7, 8]}), json!({"step": [0, 1]})];
    let sandbox = Sandbox::new();
    let mut env = assert_cmd::Command::from_std(sandbox.command("env --games 2"));
    let out = env.write_stdin(lines(&requests)).output().unwrap().stdout;

    let (level, mut expected) = (Level::standard(), Vec::new());
    let games = [(7, 0), (8, 1)].map(|(seed, action)| {
        let mut game = agent::Environment::new(&level, 1_000);
        game.reset(seed);
        game.step(action).unwrap();
        expected.extend(seed.to_le_bytes());
        game
    });
    let planes = games.iter().flat_map(|game| agent::observe(game.board()));
    expected.extend([0.0; 2].into_iter().chain(planes).flat_map(f32::to_le_bytes));
    expected.extend(games.iter().flat_map(|game| agent::mask(game.board())).map(u8::from));
    expected.extend([0; 6]);
    let head = format!("{{\"ok\":true,\"bytes\":{}}}\n", expected.len());
    assert!(out.ends_with(&[head.as_bytes(), &expected].concat()));
    assert!(String::from_utf8_lossy(&out).contains("give one action for each game: 2, and not 1"));
}
