//! `avb play --json`, and `avb simulate`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::pipe::Sandbox;

const CLASSIC: &str = "play --json --level classic --seed 3";

#[test]
fn every_kind_of_event_and_reply_keeps_its_shape() {
    let script = "h a1\nt b1\nt b1\nthreat\n".to_owned() + &"end\n".repeat(6) + "undo\nquit\nend\n";
    let out = Sandbox::new().out(&format!("{CLASSIC} --size 3 --food 5 --bees 4"), script);
    for kind in [
        "placed",
        "launched",
        "moved",
        "stung",
        "struck",
        "died",
        "reached_queen",
        "harvested",
        "ended",
    ] {
        assert!(out.contains(&format!(r#""type":"{kind}""#)), "no {kind} in {out}");
    }
    insta::assert_snapshot!(out);
}

#[test]
fn bad_input_is_refused_and_changes_nothing_not_even_the_dice() {
    let (sandbox, long) = (Sandbox::new(), "x".repeat(200_000));
    let bad: [&[u8]; 7] = [
        b"throwr b3",
        b"t z9",
        b"t a1 a2",
        b"t \xff\xfe",
        long.as_bytes(),
        b"redo",
        b"# old Mac\rend",
    ];
    let noisy = sandbox.json(CLASSIC, [&bad.join(&b'\n')[..], b"\nend\nend"].concat());
    let errors = noisy[1..=7].iter().map(|reply| {
        assert_eq!((&reply["ok"], &reply["state"]), (&json!(false), &noisy[0]["state"]));
        format!("{}\n", reply["error"].as_str().unwrap())
    });
    insta::assert_snapshot!(errors.collect::<String>());
    assert_eq!(noisy[8..], sandbox.json(CLASSIC, "end\nend\n")[1..]);
}

#[test]
fn a_script_as_windows_saves_it_plays_the_same() {
    let sandbox = Sandbox::new();
    let untidy = b"\xef\xbb\xbfH  A1 ,a2\r\n\r\n  # caf\xe9\r\n\tEND \r\n";
    assert_eq!(sandbox.out(CLASSIC, untidy), sandbox.out(CLASSIC, "h a1 a2\nend"));
}

#[test]
fn a_line_may_be_exactly_64_kib() {
    let oks = |length: usize, ending: &str| -> Vec<Value> {
        let script = format!("end{}{ending}end\n", " ".repeat(length - 3));
        Sandbox::new().json(CLASSIC, script)[1..].iter().map(|reply| reply["ok"].clone()).collect()
    };
    for ending in ["\n", "\r\n"] {
        assert_eq!(
            (oks(65_536, ending), oks(65_537, ending)),
            (vec![json!(true); 2], vec![json!(false), json!(true)])
        );
    }
}

#[test]
fn each_reply_is_flushed_and_following_the_hints_wins() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&format!("{CLASSIC} --bees 12"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    lines.next();
    let mut send = |command: &str| {
        writeln!(input, "{command}").unwrap();
        let reply: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(reply["ok"], true, "{reply}");
        reply
    };
    let outcome = loop {
        for placement in send("hint")["hint"].as_array().unwrap() {
            send(placement.as_str().unwrap());
        }
        if let Some(outcome) = send("end")["state"]["outcome"].as_str() {
            break outcome.to_owned();
        }
    };
    assert_eq!(outcome, "won");
    send("save won.json");
    assert_eq!(send("undo")["state"]["outcome"], Value::Null);
    drop(input);
    assert!(
        child.wait().unwrap().success() && sandbox.read("won.json").contains(r#""assisted":true"#)
    );
}

#[test]
fn any_seed_is_shown_whole() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.json("--json --seed 18446744073709551615", "")[0]["seed"],
        "18446744073709551615"
    );
    let random = sandbox.json("--json", "end\nend");
    assert_eq!(
        sandbox.json(&format!("--json --seed {}", random[0]["seed"].as_str().unwrap()), "end\nend"),
        random
    );
}

#[test]
fn simulated_counts_do_not_depend_on_threads_and_add_up_over_seeds() {
    let counts = |args: &str| {
        let counts = &Sandbox::new().json(&format!("simulate --json --bot random {args}"), "")[0];
        assert!(counts["seconds"].as_f64().unwrap() > 0.0);
        let keys = [
            "games",
            "won",
            "queens_lost",
            "starved",
            "unfinished",
            "perfect",
            "queens_saved",
            "turns",
        ];
        keys.map(|key| counts[key].as_u64().unwrap())
    };
    let whole = counts("--games 1500 --threads 1");
    assert_eq!((whole, whole[1..5].iter().sum()), (counts("--games 1500 --threads 3"), 1_500));
    let (first, rest) = (counts("--games 401"), counts("--games 1099 --seed 401"));
    assert_eq!(whole, std::array::from_fn(|index| first[index] + rest[index]));
    assert_eq!(
        counts("--games 5 --max-turns 1 --seed 18446744073709551614"),
        [5, 0, 0, 0, 5, 0, 0, 5]
    );
}

#[test]
fn a_simulation_is_reported_with_intervals_and_a_histogram() {
    let report =
        Sandbox::new().out("simulate --level classic --bees 9 --bot baseline --games 500", "");
    insta::assert_snapshot!(report.split_once('\n').unwrap().1);
}

#[test]
fn a_timed_level_played_with_no_clock_is_assisted() {
    let sandbox = Sandbox::new();
    for (level, assisted) in [("against-the-clock", true), ("classic", false)] {
        sandbox.out(&format!("--json --level {level}"), "end\nsave game.json");
        assert!(sandbox.read("game.json").contains(&format!(r#""assisted":{assisted}"#)));
    }
}

#[test]
fn a_turn_of_too_many_events_is_summarised() {
    let sandbox = Sandbox::new();
    let level =
        "size = 3\nbees = 400\nwave = [400, 400]\nstart = ['skunk b1', 'skunk b2', 'skunk b3']
        stats.skunk = { armor = 1000, damage = 1 }\nstats.bee = { armor = 1000, damage = 1 }";
    sandbox.write("burst.toml", level);
    let replies = sandbox.json("--json --level burst.toml --seed 1", "e\ne");
    let events = replies[2]["events"].as_array().unwrap();
    let summary = events.iter().find(|event| event["type"] == "summarised").unwrap();
    assert!(events.len() < 101_000 && summary["events"].as_u64() > Some(50_000), "{summary}");
    assert!(sandbox.out("--level burst.toml --seed 1", "e\ne").contains("more events"));
}
