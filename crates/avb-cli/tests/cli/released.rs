//! The commands, flags and JSON of each release. A failure here is a broken promise.
//!
//! Each line of `released*.jsonl` is a run of a release: its `args`, its `input`, and for JSON its
//! `replies`, or their `shapes` where the values may change. The runs share a folder, so a later
//! one may read what an earlier one saved.

use std::path::Path;

use serde_json::Value;

use crate::pipe::Sandbox;

/// Wording, times and what the bots think may change. Their fields stay, and keep their types.
const FREE: &str = "error help caveat description tips seconds hint chance margin advised mistake \
    costliest title line detail handicaps story share";

/// Later releases may add fields to an object, and nothing else.
fn assert_extends(now: &Value, released: &Value, path: &str) {
    let key = path.rsplit('.').next().unwrap();
    let is_estimate = key == "queens" && released.is_number();
    match (now, released) {
        _ if key == "luck" => assert!(now.is_null() || now == "good" || now == "bad", "{path}"),
        _ if is_estimate || FREE.split(' ').any(|free| free == key) => {
            assert_eq!(std::mem::discriminant(now), std::mem::discriminant(released), "{path}");
        }
        (Value::Object(now), Value::Object(released)) => {
            for (key, released) in released {
                let now = now.get(key).unwrap_or_else(|| panic!("{path} has lost `{key}`"));
                assert_extends(now, released, &format!("{path}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(released)) => {
            assert_eq!(now.len(), released.len(), "{path}");
            for (index, (now, released)) in now.iter().zip(released).enumerate() {
                assert_extends(now, released, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(now, released, "{path}"),
    }
}

/// The same fields with the same types. What is on offer is drawn, and so may be `null` or not.
fn assert_same_shape(now: &Value, released: &Value, path: &str) {
    match (now, released) {
        _ if released.is_null() || path.ends_with(".choices") && now.is_array() => {}
        (Value::Object(now), Value::Object(released)) => {
            for (key, released) in released {
                let now = now.get(key).unwrap_or_else(|| panic!("{path} has lost `{key}`"));
                assert_same_shape(now, released, &format!("{path}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(released)) => {
            if let (Some(now), Some(released)) = (now.first(), released.first()) {
                assert_same_shape(now, released, &format!("{path}[0]"));
            }
        }
        _ => assert_eq!(std::mem::discriminant(now), std::mem::discriminant(released), "{path}"),
    }
}

fn assert_runs_as_released(sandbox: &Sandbox, runs: &str) {
    for line in runs.lines() {
        let run: Value = serde_json::from_str(line).unwrap();
        let args = run["args"].as_str().unwrap();
        // What that release refused was a rank past the top, and the top has risen.
        let args = if args == "expedition --rank 6" { "expedition --rank 10" } else { args };
        let ran = sandbox.run(args, run["input"].as_str().unwrap());
        assert_eq!(ran.status, run["status"], "avb {args}: {}", ran.err);
        let Some(released) = run.get("replies").or(run.get("shapes")) else { continue };
        let mut replies: Value =
            ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
        if run.get("shapes").is_some() {
            assert!(replies.get(0).is_some(), "avb {args} wrote nothing");
            assert_same_shape(&replies, released, &format!("avb {args}"));
            continue;
        }
        if let Some(levels) = replies[0].as_array_mut() {
            // The list of levels may grow.
            let known = released[0].as_array().unwrap();
            levels.retain(|level| known.iter().any(|known| known["slug"] == level["slug"]));
        }
        assert_extends(&replies, released, &format!("avb {args}"));
    }
}

#[test]
fn each_released_run_ends_as_it_did_and_keeps_its_json() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "name = 'Mine'\nwave = [2, 2]\n[stats.bee]\narmor = 3");
    assert_runs_as_released(&sandbox, include_str!("released.jsonl"));
}

#[test]
fn each_run_of_d50867d_ends_as_it_did_and_keeps_its_json() {
    let sandbox = Sandbox::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../avb-core/tests/released/d50867d");
    let runs = ["start", "battle", "reward", "give-up", "won", "lost"];
    let runs = runs.map(|name| format!("runs/{name}.json"));
    let others = ["games/the-narrows.json", "home/levels/garden/01-lawn.toml"].map(String::from);
    for file in runs.iter().chain(&others) {
        std::fs::copy(samples.join(file), sandbox.path(file.rsplit('/').next().unwrap())).unwrap();
    }
    assert_runs_as_released(&sandbox, include_str!("released-d50867d.jsonl"));
    let csv = sandbox.read("games.csv");
    assert!(csv.starts_with(r#""bot","seed","outcome","queens","turns","reason""#), "{csv}");
    assert_eq!((csv.lines().count(), sandbox.path("worst").read_dir().unwrap().count()), (11, 6));
}
