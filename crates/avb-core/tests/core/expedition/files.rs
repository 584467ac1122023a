use avb_core::campaign::{Expedition, ExpeditionError, Phase};
use avb_core::{Command, Roster};
use serde_json::{Value, json};

use super::run_that;

/// A run in the middle of a battle, as format version 1 wrote it.
const SAMPLE: &str = include_str!("../../expeditions/v1.json");

fn load(text: &str) -> Result<Expedition, ExpeditionError> {
    Expedition::from_json(text, &Roster::new())
}

fn edited(pointer: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(SAMPLE).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    file.to_string()
}

#[test]
fn the_sample_opens_whole_with_its_own_numbers() {
    let mut run = load(SAMPLE).unwrap();
    let [mut written, stored] = [&*run.to_json(), SAMPLE].map(|it| it.parse::<Value>().unwrap());
    for battle in written["battles"].as_array_mut().unwrap() {
        battle.as_object_mut().unwrap().remove("rulings").expect("each battle names its rulings");
    }
    assert!(["run", "check", "battles"].iter().all(|&key| written[key] == stored[key]));
    assert!(run.battles().iter().all(|battle| battle.diverged_at().is_none()));
    let battle = run.battle().unwrap().level().to_toml();
    while !run.is_over() {
        run.apply(Command::End).map(drop).or_else(|_| run.pick(0)).unwrap();
    }
    insta::assert_snapshot!([battle, run.story().join("\n"), run.share().unwrap()].join("\n"));
}

#[test]
fn a_file_as_an_editor_saves_it_reads_the_same() {
    let pretty = format!("\u{feff}{:#}", serde_json::from_str::<Value>(SAMPLE).unwrap());
    assert_eq!(
        load(&pretty.replace('\n', "\r\n")).unwrap().to_json(),
        load(SAMPLE).unwrap().to_json()
    );
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let save = load(SAMPLE).unwrap().battles()[0].to_json();
    let files = [
        (SAMPLE[..SAMPLE.len() / 2].to_owned(), "is cut short"),
        (String::new(), "is cut short"),
        ("[1]".to_owned(), "not an Ants versus Bees expedition"),
        (save.clone(), "not an Ants versus Bees expedition"),
        (" ".repeat(Expedition::MAX_BYTES + 1), "up to 4 MiB"),
        (edited("/version", json!(4)), "version 4, from a newer release"),
        (edited("/version", json!("one")), "not a whole number from 1"),
        (edited("/run/rank", json!(4)), "does not match its check value"),
        (edited("/run/kit/hand/0/stats/cost", json!(1)), "does not match its check value"),
        (edited("/run/phase", json!("\u{1b}[2J")), "unknown variant `\u{fffd}[2J`"),
        (edited("/battles", json!([])), "one save for each battle"),
        (edited("/battles/0/state/food", json!(999)), "in battle 1, the save is damaged"),
        (edited("/battles/1", serde_json::from_str(&save).unwrap()), "battle 2 is not the one"),
    ];
    for (text, cause) in files {
        let refusal = load(&text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// `text` with the check value of its run as it now is.
fn with_check_mended(text: &str) -> String {
    let (start, end) = (text.find(r#""run":"#).unwrap() + 6, text.find(r#","check":""#).unwrap());
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let check = text[start..end].bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    format!(r#"{},"check":"{check:016x}{}"#, &text[..end], &text[end + 26..])
}

#[test]
fn an_impossible_run_is_refused_even_if_its_check_value_agrees() {
    let text = run_that("Battle", |run| run.phase() == Phase::Reward).to_json();
    assert_eq!(with_check_mended(&text), text);
    let edits = [
        (r#""phase":"reward""#, r#""phase":"battle""#),
        (r#""phase":"reward""#, r#""phase":"won""#),
        (r#""site":0"#, r#""site":7"#),
        (r#""queens":["#, r#""queens":[true,"#),
        (r#""key":"thrower""#, r#""key":"harvester""#),
        (r#""key":"thrower""#, r#""key":"bee""#),
        (r#""rank":0"#, r#""rank":255"#),
        (
            r#""spoils":[["#,
            &format!(r#""spoils":[[{}"#, r#"{"upgrade":["thrower","cost"]},"#.repeat(9)),
        ),
        ("@", "?"),
        (r#""next":[0,1]"#, r#""next":[0,9]"#),
        (r#""spoils":[["#, r#""spoils":[[{"trait":["thrower","wings",1]},"#),
        (r#""upgrades":0}"#, r#""upgrades":0,"traits":{"wings":1}}"#),
    ];
    for (from, to) in edits {
        let refusal = load(&with_check_mended(&text.replacen(from, to, 1))).map(drop);
        assert!(
            matches!(&refusal, Err(ExpeditionError::Damaged(why)) if !why.contains("check")),
            "{to}: {refusal:?}"
        );
    }
}
