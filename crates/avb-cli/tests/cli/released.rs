//! The commands, flags and JSON of release 0.1.0. A failure here is a broken promise.
//!
//! Each line of `released.jsonl` is a run of that release: its `args`, its `input`, and for JSON
//! its `replies`. The runs share a folder, so a later one may read what an earlier one saved.

use serde_json::Value;

use crate::pipe::Sandbox;

/// Wording, times and what the bots think may change. Their fields stay, and keep their types.
const FREE: &str =
    "error help caveat description tips seconds hint chance margin advised mistake costliest";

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

#[test]
fn each_released_run_ends_as_it_did_and_keeps_its_json() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "name = 'Mine'\nwave = [2, 2]\n[stats.bee]\narmor = 3");
    for line in include_str!("released.jsonl").lines() {
        let run: Value = serde_json::from_str(line).unwrap();
        let args = run["args"].as_str().unwrap();
        let ran = sandbox.run(args, run["input"].as_str().unwrap());
        assert_eq!(ran.status, run["status"], "avb {args}: {}", ran.err);
        let Some(released) = run.get("replies") else { continue };
        let mut replies: Value =
            ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
        if let Some(levels) = replies[0].as_array_mut() {
            // The list of levels may grow.
            let known = released[0].as_array().unwrap();
            levels.retain(|level| known.iter().any(|known| known["slug"] == level["slug"]));
        }
        assert_extends(&replies, released, &format!("avb {args}"));
    }
}
