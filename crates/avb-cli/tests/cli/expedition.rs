//! `avb expedition` over pipes, and `avb simulate --expedition`.

use serde_json::json;

use crate::pipe::Sandbox;

/// A run in its second battle, with a gift and an upgrade.
const SAMPLE: &str = include_str!("../../../avb-core/tests/expeditions/v1.json");

/// Takes the first choice and does nothing, until any run is lost.
fn idling() -> String {
    format!("pick 1\n{}", "end\n".repeat(25)).repeat(8)
}

#[test]
fn a_script_picks_a_battle_and_fights_it_with_the_usual_commands() {
    let sandbox = Sandbox::new();
    let said =
        sandbox.json("expedition --seed 4 --json", "end\npick 4\npick 2\npick 1\nthrower a1\n");
    assert_eq!(
        Vec::from_iter(said.iter().map(|it| it["ok"] == true)),
        [true, false, false, true, false, true]
    );
    let (opening, battle) = (&said[0], &said[3]);
    assert_eq!(
        (&opening["expedition"]["phase"], &opening["state"]),
        (&json!("route"), &json!(null))
    );
    assert_eq!(said[2]["error"], "pick a number from 1 to 3");
    assert_eq!(battle["level"], opening["expedition"]["choices"][1]["level"]);
    assert_eq!(said[4]["error"], "there is nothing to pick until this battle is over");
    assert_eq!(said[5]["events"][0]["type"], "placed");
    assert!(!sandbox.path("home").exists(), "a script changes no file");
}

#[test]
fn a_lost_run_ends_with_its_story_in_both_modes() {
    let sandbox = Sandbox::new();
    let said = sandbox.json("expedition --seed 4 --rank 2 --json", idling());
    let end = &said.last().unwrap()["expedition"];
    assert_eq!((&end["phase"], &end["choices"]), (&json!("lost"), &json!([])));
    let share = end["share"].as_str().unwrap();
    assert!(share.ends_with("avb expedition --colony mound --seed 4 --rank 2"));
    assert!(sandbox.out("expedition --seed 4 --rank 2", idling()).ends_with(&format!("{share}\n")));
    assert!(sandbox.out("expedition --seed 4 --prose --ascii", idling()).is_ascii());
}

#[test]
fn line_mode_tells_of_dusk_and_of_the_choices() {
    let sandbox = Sandbox::new();
    sandbox.write("run.json", SAMPLE);
    let text = sandbox.out("expedition --load run.json", "quit\n");
    assert!(text.contains("Dusk falls in turn 16"), "{text}");
    let text = sandbox.out("expedition --week 2026-W52", "help\nquit\n");
    assert!(
        text.starts_with("Choose the next battle") && text.contains("(fierce battle)"),
        "{text}"
    );
}

#[test]
fn a_run_that_is_continued_is_saved_after_every_command() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.fails("expedition --continue", 1),
        "error: there is no unfinished expedition to continue\n"
    );
    std::fs::create_dir_all(sandbox.path("home/expeditions")).unwrap();
    sandbox.write("home/expeditions/run.json", SAMPLE);
    let before = sandbox.json("expedition --continue --json", "end\nsave copy.json\n");
    for args in ["--continue", "--load copy.json"] {
        let after = &sandbox.json(&format!("expedition {args} --json"), "")[0];
        assert_eq!(
            (&after["state"], &after["expedition"]),
            (&before[1]["state"], &before[1]["expedition"])
        );
    }
    assert!(sandbox.out("replay --battle 1 --verify", "").contains("verified"));
    assert!(
        sandbox.fails("replay copy.json --battle 3", 1).contains("no battle 3: it has begun 2")
    );
}

#[test]
fn a_battle_that_no_longer_plays_as_recorded_is_told_of_however_the_run_is_opened() {
    for args in ["expedition --load run.json", "expedition --continue"] {
        let (sandbox, run) =
            (Sandbox::new(), SAMPLE.replace("9b51b4b66c77d82f", "0000000000000000"));
        std::fs::create_dir_all(sandbox.path("home/expeditions")).unwrap();
        sandbox.write(
            if args.ends_with("json") { "run.json" } else { "home/expeditions/run.json" },
            run,
        );
        let ran = sandbox.run(args, "quit\n");
        assert!(
            ran.status == 0 && ran.err.starts_with("warning: turn 2 of this save"),
            "{args}: {ran:?}"
        );
    }
}

#[test]
fn bad_files_and_options_are_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("run.json", SAMPLE.replacen(r#""rank":1"#, r#""rank":0"#, 1));
    assert!(
        sandbox.fails("expedition --load run.json", 1).contains("does not match its check value")
    );
    sandbox.write("notes.txt", "mine");
    assert_eq!(sandbox.json("expedition --json", "save notes.txt\n")[1]["ok"], false);
    assert_eq!(sandbox.read("notes.txt"), "mine");
    for args in [
        "expedition --rank 10",
        "expedition --colony hive",
        "expedition --colony raft --week",
        "simulate --colony raft",
        "expedition --week soon",
        "simulate --rank 1",
        "simulate --expedition --level hard",
    ] {
        sandbox.fails(args, 2);
    }
}

#[test]
fn a_simulation_counts_whole_runs_alike_on_any_number_of_threads() {
    let counts = |threads| {
        let args = format!(
            "simulate --expedition --random-choices --bot habit --games 4 --json --threads {threads}"
        );
        let mut counts = Sandbox::new().json(&args, "").remove(0);
        counts["seconds"].take();
        counts
    };
    let alone = counts(1);
    assert_eq!(alone, counts(3));
    let lost: u64 = alone["lost_in"].as_array().unwrap().iter().flat_map(|it| it.as_u64()).sum();
    assert_eq!(lost + alone["won"].as_u64().unwrap(), 4);
    let games = ["mound", "raft", "pyre", "farm"].map(|key| &alone["colonies"][key]["games"]);
    assert_eq!(games, [1; 4]);
    assert!(alone["placed"]["thrower"].as_u64() > Some(0));
}

#[test]
fn a_bot_that_does_nothing_has_only_empty_turns() {
    let args = "simulate --expedition --colony pyre --random-choices --bot idle --games 2 --json";
    let counts = Sandbox::new().json(args, "").remove(0);
    assert_eq!(counts["colonies"], json!({"pyre": {"games": 2, "won": 0}}));
    assert_eq!((&counts["empty_turns"], &counts["placed"]), (&counts["turns"], &json!({})));
}

#[test]
fn a_route_shows_its_exits_and_its_waves_and_has_a_kind() {
    let sandbox = Sandbox::new();
    let choices = sandbox.json("expedition --seed 4 --json", "")[0]["expedition"]["choices"].take();
    let mut kinds =
        Vec::from_iter(choices.as_array().unwrap().iter().flat_map(|it| it["kind"].as_str()));
    kinds.sort_unstable();
    assert_eq!(kinds, ["battle", "battle", "fierce_battle"]);
    let waves = (0..3).map(|nth| choices[nth]["level"]["waves"].as_array().unwrap().len());
    let text = sandbox.out("expedition --seed 4 --plain", "quit\n");
    assert_eq!(text.matches("Turn").count(), waves.sum::<usize>(), "{text}");
    assert!(text.contains("[.]") && text.contains("a  b  c"), "{text}");
}
