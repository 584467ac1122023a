//! The arena as a teacher uses it: many entrants on several levels, and students' mistakes.

use std::collections::HashMap;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::arena::{IDLE, SMALL, command, json, text};
use crate::pipe::Sandbox;

fn rows(sandbox: &Sandbox, file: &str) -> Vec<HashMap<String, String>> {
    let mut file = csv::Reader::from_path(sandbox.path(file)).unwrap();
    file.deserialize().map(Result::unwrap).collect()
}

#[test]
fn named_entrants_are_ranked_over_several_levels() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "size = 4");
    let options = "--level against-the-clock --level mine.toml --games 10 --seed 3 --csv games.csv \
        --summary grades.csv --entrant ada idle random --entrant bo greedy --entrant cy nowhere";
    let results = json(&sandbox, options, &[IDLE]);
    let names = results["bots"].as_array().unwrap().iter().map(|bot| &bot["name"]);
    assert_eq!(Vec::from_iter(names), ["ada", "random", "bo", "cy", IDLE]);
    assert_eq!((&results["ranking"][0], &results["ranking"][4]), (&json!(2), &json!(3)));
    assert_eq!(results["bots"][3]["reasons"], json!({"it could not be started": 20}));
    assert_eq!(results["bots"][4]["turns"], results["bots"][0]["turns"]);

    let games = rows(&sandbox, "games.csv");
    let of_bo = games.iter().filter(|row| row["entrant"] == "bo" && row["level"] == "mine.toml");
    let queens: u64 = of_bo.map(|row| row["queens"].parse::<u64>().unwrap()).sum();
    let simulated = sandbox.json("simulate --json --level mine.toml --games 10 --seed 3", "");
    assert_eq!((games.len(), json!(queens)), (100, simulated[0]["queens_saved"].clone()));

    let grades = rows(&sandbox, "grades.csv");
    let best = ["rank", "entrant", "games", "verdict"].map(|key| &grades[0][key]);
    assert_eq!((grades.len(), best.map(String::as_str)), (5, ["1", "bo", "20", "better"]));
    assert_eq!(grades[0]["queens in mine.toml"], format!("{:.4}", queens as f64 / 10.0));
}

#[test]
fn a_pack_is_played_by_its_name_or_its_folder() {
    let sandbox = Sandbox::new();
    assert_eq!(json(&sandbox, "--pack original --games 2", &["idle"])["bots"][0]["games"], 28);
    std::fs::create_dir(sandbox.path("week")).unwrap();
    sandbox.write("week/1.toml", "name = 'One'");
    sandbox.write("week/2.toml", "name = 'Two'");
    assert_eq!(json(&sandbox, "--pack week --games 1", &["idle"])["levels"], json!(["one", "two"]));
    sandbox.write("week/2.toml", "sise = 4");
    assert!(sandbox.fails("arena idle --pack week", 1).contains("2.toml"));
}

#[test]
fn a_large_class_takes_a_line_each_and_few_open_files() {
    let sandbox = Sandbox::new();
    let script = format!("ulimit -n 100; exec \"$@\" arena {SMALL} --games 2 --threads 2 $0");
    let bots = format!("{} idle", "./bot ".repeat(59));
    sandbox.write("idle.sh", IDLE);
    let script = format!("cp idle.sh bot; chmod +x bot; {script}");
    let mut class = Command::new("sh");
    class.args(["-c", &script, &bots, env!("CARGO_BIN_EXE_avb")]).current_dir(sandbox.path(""));
    let report = String::from_utf8(class.output().unwrap().stdout).unwrap();
    assert_eq!(report.lines().count(), 60 + 7, "{report}");

    let results = json(&sandbox, &format!("{SMALL} --games 2"), &["idle"; 11]);
    assert_eq!(results["pairs"].as_array().unwrap().len(), 10);
}

#[test]
fn a_stray_line_costs_one_game_however_it_is_timed() {
    let options = format!("{SMALL} --games 6 --threads 1 --csv rows.csv");
    for stray in ["echo 'Hi there'; sleep 0.3", r"read l; printf 'end\nHi there\n'"] {
        let sandbox = Sandbox::new();
        let bot = format!("[ -e said ] || {{ : > said; {stray}; }}; {IDLE}");
        let report = text(&sandbox, &options, &[&bot, "idle"]);
        assert!(
            report.contains("forfeited 1 game: it wrote a line that is no command"),
            "{report}"
        );
        assert!(
            report.contains("'Hi there'. Print all but commands to standard error"),
            "{report}"
        );
        let rows = rows(&sandbox, "rows.csv");
        let played = Vec::from_iter(rows.iter().map(|row| (&row["outcome"], &row["turns"])));
        assert_eq!(played[1..6], played[7..]);
    }
}

#[test]
fn a_stray_line_after_the_end_of_a_game_is_told_and_costs_nothing() {
    let bot = r#"while read -r it; do case $it in *'"ended"'*) echo Bye; esac; echo end; done"#;
    let report = text(&Sandbox::new(), &format!("{SMALL} --games 3 --threads 1"), &[bot]);
    assert!(report.contains("It wrote 'Bye'") && !report.contains("forfeited"), "{report}");
}

#[test]
fn questions_run_on_the_game_clock_and_are_no_commands() {
    let repeating = |line: &str| format!("while read -r it; do {line}; done");
    let legal = r#"echo '{"ask": "legal"}'"#;
    let plans = vec!["[]"; 1000].join(",");
    let endless = format!(r#"echo '{{"ask": "rollouts", "count": 1000000, "plans": [{plans}]}}'"#);
    for line in ["sleep 0.05; echo threat", legal, &endless] {
        let options = format!("{SMALL} --games 1 --game-time 0.3");
        let results = json(&Sandbox::new(), &options, &[&repeating(line)]);
        assert_eq!(results["bots"][0]["reasons"], json!({"it used up the game time": 1}), "{line}");
    }
    let curious = format!("for i in $(seq 2100); do read -r it; {legal}; done; {IDLE}");
    let results = json(&Sandbox::new(), &format!("{SMALL} --games 1"), &[&curious]);
    assert_eq!(results["bots"][0]["forfeits"], 0);
}

#[test]
fn every_game_is_kept_and_its_replay_tells_what_went_wrong() {
    let sandbox = Sandbox::new();
    let bot = "ls all >> seen; for it in end 'thrower z9' end Oops; do read -r l; echo $it; done";
    text(&sandbox, &format!("{SMALL} --games 4 --keep-all all --entrant a/b idle"), &[bot]);
    assert_eq!((sandbox.path("all").read_dir().unwrap().count(), &*sandbox.read("seen")), (8, ""));
    assert!(sandbox.out("replay --verify all/bot-1-a-b-seed-8.json", "").contains("verified"));

    let replay = sandbox.out("replay all/bot-2-seed-5.json", "");
    let told =
        ["> end", "'thrower z9' was refused: z9 is off", "> end", "forfeited: it wrote", "'Oops'"];
    let rest = told.iter().try_fold(&*replay, |rest, words| Some(rest.split_once(words)?.1));
    assert!(rest.is_some(), "{replay}");
    let lines = sandbox.json("replay --json all/bot-2-seed-5.json", "");
    assert_eq!(lines[1]["refused"][0]["command"], "thrower z9");
    assert_eq!(lines[2]["forfeit"]["line"], "Oops");
}

/// Ctrl-C, once a bot has made the file `hangs`.
fn interrupted(sandbox: &Sandbox, options: &str, bots: &[&str]) -> Value {
    let options = format!("--level classic --threads 1 --move-time 60 --json {options}");
    let arena = command(sandbox, &options, bots).stdout(Stdio::piped()).spawn().unwrap();
    while std::fs::remove_file(sandbox.path("hangs")).is_err() {
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -s INT {}", arena.id())]).status().unwrap();
    let ran = arena.wait_with_output().unwrap();
    let results: Value = serde_json::from_slice(&ran.stdout).unwrap();
    assert_eq!((ran.status.code(), &results["interrupted"]), (Some(130), &json!(true)));
    results
}

const HANGS: &str = "touch hangs; sleep 60";

#[test]
fn an_interrupted_arena_ranks_by_the_games_that_all_played_and_keeps_every_one() {
    let sandbox = Sandbox::new();
    let bot =
        format!("echo >> starts; [ $(wc -l < starts) = 4 ] && {{ {HANGS}; }}; read l; echo quit");
    let options = "--seed 1 --csv rows.csv --summary grades.csv --keep-all all";
    let results = interrupted(&sandbox, options, &["habit", &bot, "habit"]);
    assert_eq!([0, 1, 2].map(|bot| &results["bots"][bot]["games"]), [3, 3, 3]);
    let grades = rows(&sandbox, "grades.csv");
    assert_eq!([0, 1, 2].map(|row| &*grades[row]["rank"]), ["1", "1", "3"]);
    let rows = rows(&sandbox, "rows.csv");
    assert_eq!((rows.len(), &json!(rows[0]["seed"])), (10, &results["seed"]));
    assert_eq!(sandbox.path("all").read_dir().unwrap().count(), 10);
}

#[test]
fn only_a_whole_contest_replaces_a_file_and_only_one_of_its_own_kind() {
    let (sandbox, files) = (Sandbox::new(), "--csv rows.csv --summary grades.csv");
    sandbox.write("mine.toml", "size = 4");
    for games in [1, 2] {
        text(&sandbox, &format!("{SMALL} --games {games} {files}"), &["idle"]);
        assert_eq!(rows(&sandbox, "rows.csv").len(), games);
    }
    let contents = || ["mine.toml", "rows.csv", "grades.csv"].map(|file| sandbox.read(file));
    let before = contents();
    for wrong in ["--csv mine.toml", "--summary ./mine.toml", "--csv grades.csv"] {
        let error = sandbox.fails(&format!("arena idle --level mine.toml {wrong}"), 1);
        assert!(error.contains("was not overwritten"), "{error}");
    }
    interrupted(&sandbox, files, &[HANGS]);
    assert!(!sandbox.path("grades.interrupted-1.csv").exists());
    interrupted(&sandbox, files, &["idle", HANGS]);
    assert_eq!((contents(), rows(&sandbox, "rows.interrupted-1.csv").len()), (before, 1));
}

#[test]
fn two_contests_are_not_kept_in_one_folder() {
    let sandbox = Sandbox::new();
    text(&sandbox, &format!("{SMALL} --games 1 --keep-all ."), &["idle"]);
    let ran = command(&sandbox, "--games 1 --keep-all .", &[": > started"]).output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stderr).contains("kept games of another contest"));
    assert_eq!((ran.status.code(), sandbox.path("started").exists()), (Some(1), false));
}

#[test]
fn a_name_may_be_any_text_that_no_other_row_has() {
    let sandbox = Sandbox::new();
    let options = format!("{SMALL} --entrant -x idle --entrant --json idle --games 1");
    let bots = &json(&sandbox, &options, &[])["bots"];
    assert_eq!([&bots[0]["name"], &bots[1]["name"]], ["-x", "--json"]);
    for wrong in [["", "idle", "idle"], ["greedy", "idle", "greedy"], ["ada", "--json", "idle"]] {
        let ran = sandbox.command("arena --entrant").args(wrong).output().unwrap();
        assert!(String::from_utf8_lossy(&ran.stderr).contains("Usage: avb arena"), "{wrong:?}");
        assert_eq!(ran.status.code(), Some(2));
    }
}

#[test]
fn a_run_that_was_forfeited_before_its_first_battle_tells_why() {
    let sandbox = Sandbox::new();
    let bot = r#"read l; echo '{"command": "pik 1"}'; read l; echo Oops >&2; exit 3"#;
    let report = text(&sandbox, "--expedition --games 1 --keep-all all", &[bot]);
    let to_see = report.lines().find_map(|line| line.split_once("To see one: avb ")).unwrap().1;
    for command in [to_see.to_owned(), to_see.replace("replay", "review")] {
        let told = sandbox.out(&command, "");
        let facts = ["'pik 1' was refused", "status 3", "Oops"];
        assert!(facts.iter().all(|fact| told.contains(fact)), "{told}");
    }
    assert_eq!(sandbox.json(&format!("{to_see} --json"), "")[0]["forfeit"]["stderr"], "Oops\n");
    assert!(sandbox.fails(&to_see.replace("battle 1", "battle 2"), 1).contains("no battle 2"));
}

#[test]
fn an_expedition_shows_no_seed_and_counts_as_in_a_simulation() {
    let spy = r#"import json
for line in open(0):
    print(line, end="", file=open("heard", "a"))
    print("pick 1" if json.loads(line)["expedition"]["choices"] else "end", flush=True)"#;
    let sandbox = Sandbox::new();
    sandbox.write("spy.py", spy);
    let games = "--expedition --games 2 --seed 987654321";
    let options = format!("{games} --threads 1 --keep-all all");
    let bots = &json(&sandbox, &options, &["python3 spy.py", "habit"])["bots"];
    assert_eq!((&bots[0]["forfeits"], &bots[0]["unfinished"]), (&json!(0), &json!(0)));
    let simulated = &sandbox.json(&format!("simulate --json --bot habit {games}"), "")[0];
    assert!(["won", "queens_lost", "turns"].iter().all(|&key| bots[1][key] == simulated[key]));

    let (heard, battle) = (
        sandbox.read("heard"),
        sandbox.json("replay --json --battle 1 all/bot-1-seed-987654321.json", ""),
    );
    for secret in ["\"seed\"", "98765432", battle[0]["seed"].as_str().unwrap()] {
        assert!(!heard.contains(secret), "{secret}");
    }
    assert!(heard.contains(r#""colony":"raft""#) && !heard.contains(r#""colony":"farm""#));
    json(&sandbox, "--expedition --colony farm --games 1", &["python3 spy.py"]);
    assert!(sandbox.read("heard").contains(r#""colony":"farm""#));
}
