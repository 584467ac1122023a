//! The arena, against real programs: shell scripts that behave, and ones that do not.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::pipe::Sandbox;

pub const IDLE: &str = "while read -r line; do echo end; done";
pub const SMALL: &str = "--level classic --size 3 --bees 4 --seed 5";

pub fn command(sandbox: &Sandbox, options: &str, bots: &[&str]) -> Command {
    let mut command = sandbox.command(&format!("arena {options}"));
    command.arg("--").args(bots).env("PATH", std::env::var_os("PATH").unwrap());
    command
}

#[track_caller]
pub fn text(sandbox: &Sandbox, options: &str, bots: &[&str]) -> String {
    let ran = command(sandbox, options, bots).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

#[track_caller]
pub fn json(sandbox: &Sandbox, options: &str, bots: &[&str]) -> Value {
    serde_json::from_str(&text(sandbox, &format!("--json {options}"), bots)).unwrap()
}

#[test]
fn a_program_and_a_built_in_bot_count_as_in_a_simulation_on_any_number_of_threads() {
    let (sandbox, games) = (Sandbox::new(), format!("{SMALL} --games 20"));
    for threads in [1, 3] {
        let arena =
            json(&sandbox, &format!("{games} --threads {threads}"), &[IDLE, "random", "greedy"]);
        for (index, name) in ["idle", "random", "greedy"].into_iter().enumerate() {
            let simulated = &sandbox.json(&format!("simulate --json {games} --bot {name}"), "")[0];
            for (key, count) in simulated.as_object().unwrap() {
                assert!(key == "seconds" || arena["bots"][index][key] == *count, "{name}: {key}");
            }
            assert_eq!(arena["bots"][index]["forfeits"], 0);
        }
    }
}

#[test]
fn the_report_reads_as_it_should() {
    let bots = [
        "greedy",
        IDLE,
        "idle",
        "read line; echo 'raft b2'; read line; echo 'Oops\x1b[2J' >&2; exit 3",
    ];
    let report = text(&Sandbox::new(), &format!("{SMALL} --games 20"), &bots);
    insta::assert_snapshot!(report.split_once('\n').unwrap().1);
}

#[test]
fn a_bot_that_misbehaves_forfeits_with_the_reason_and_the_run_goes_on() {
    for (bot, reason) in [
        ("exit 0", "status 0"),
        ("sleep 60 & exit 4", "status 4"),
        ("echo hello", "no command"),
        ("printf '\\377\\n'; sleep 60", "no command"),
        ("read line; kill -9 $$", "killed"),
        ("sleep 60", "move time"),
        ("yes end", "more than one"),
        ("cat /dev/zero", "more than one"),
        ("cat /dev/zero >&2", "move time"),
        ("python3 -uc 'for line in open(0): print()'", "never ended"),
        ("read line; echo quit; read line", "quit"),
    ] {
        let limit = if reason == "move time" { 0.1 } else { 30.0 };
        let options = format!("{SMALL} --games 2 --move-time {limit}");
        let bots = &json(&Sandbox::new(), &options, &[bot, "idle"])["bots"];
        assert_eq!((&bots[0]["forfeits"], &bots[0]["won"]), (&2.into(), &0.into()), "{bot}");
        assert!(bots[0]["reasons"].to_string().contains(reason), "{bot}: {bots}");
        assert_eq!((&bots[1]["games"], &bots[1]["forfeits"]), (&2.into(), &0.into()));
    }
}

#[test]
fn a_bot_is_started_again_after_a_crash_and_after_an_unfinished_game() {
    let crashes_once = format!("[ -e crashed ] || {{ : > crashed; exit 1; }}; {IDLE}");
    let bot = &json(&Sandbox::new(), &format!("{SMALL} --games 4 --threads 1"), &[&crashes_once])["bots"]
        [0];
    assert_eq!((&bot["games"], &bot["forfeits"]), (&4.into(), &1.into()));

    let (sandbox, options) =
        (Sandbox::new(), format!("{SMALL} --games 3 --threads 1 --max-turns 1"));
    let bot = &json(&sandbox, &options, &[&format!("echo >> starts; {IDLE}")])["bots"][0];
    assert_eq!((&bot["unfinished"], sandbox.read("starts").len()), (&3.into(), 3));
}

#[test]
fn no_seed_hint_undo_or_save_reaches_a_bot() {
    let spy = "for answer in hint undo 'save stolen.json' '' threat; do
        read -r line; printf '%s\\n' \"$line\" >> heard; echo $answer; done
        while read -r line; do printf '%s\\n' \"$line\" >> heard; echo end; done";
    let sandbox = Sandbox::new();
    let drawn = json(&sandbox, "--level classic --games 2 --threads 1", &[spy]);
    let (seed, heard) = (drawn["seed"].as_str().unwrap(), sandbox.read("heard"));
    assert!(
        !heard.contains("seed") && !heard.contains(seed) && !sandbox.path("stolen.json").exists()
    );
    let heard: Vec<Value> = heard.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let oks = heard[..6].iter().map(|object| object["ok"] == true);
    assert_eq!(Vec::from_iter(oks), [true, false, false, false, false, true]);
    assert!(heard[4]["error"].as_str().unwrap().contains("blank line"));
    assert_eq!(heard.iter().filter(|object| object["species"].is_array()).count(), 2);

    let again = json(&sandbox, &format!("--level classic --games 2 --seed {seed}"), &["idle"]);
    assert_eq!(again["bots"][0]["turns"], drawn["bots"][0]["turns"]);
}

#[test]
fn the_rows_and_the_worst_games_are_kept() {
    let (sandbox, formula) = (Sandbox::new(), format!("=cmd,\"x\" || {IDLE}"));
    let options = format!("{SMALL} --games 5 --csv rows.csv --keep-worst worst");
    text(&sandbox, &options, &["greedy", &formula]);
    let mut rows = csv::Reader::from_path(sandbox.path("rows.csv")).unwrap();
    let rows: Vec<(String, u64, String, u32, u32)> = rows.deserialize().flatten().collect();
    assert_eq!((rows.len(), &*rows[0].0, rows[4].1), (10, "greedy", 9));
    assert_eq!(rows[5].0, format!("'{formula}"));

    assert_eq!(std::fs::read_dir(sandbox.path("worst")).unwrap().count(), 6);
    let worst = rows[5..].iter().min_by_key(|row| (row.3, row.4)).unwrap();
    let verified = sandbox.out(&format!("replay --verify worst/bot-2-seed-{}.json", worst.1), "");
    assert!(verified.contains(&format!("verified, {} turns", worst.4)), "{verified}");
}

#[test]
fn a_wrong_name_or_path_stops_the_run_at_once() {
    let sandbox = Sandbox::new();
    assert!(sandbox.fails("arena gredy", 1).contains("'gredy' is not a built-in bot"));
    assert!(sandbox.fails("arena idle gredy randum --csv rows.csv", 1).contains("'gredy'"));
    assert!(!sandbox.path("rows.csv").exists());
    assert!(sandbox.fails("arena idle --pack campain", 1).contains("try campaign"));
    assert!(
        sandbox.fails("arena idle --level hard --level Hard", 1).contains("hard is named twice")
    );
    assert!(sandbox.fails("arena --entrant a idle --entrant a idle", 2).contains("its own"));
    assert!(sandbox.fails("arena idle --csv no/rows.csv", 1).contains("no/rows.csv"));
    assert!(sandbox.fails("arena idle --move-time 0", 2).contains("--move-time"));
}

#[test]
fn no_process_outlives_the_arena_however_it_ends() {
    // A shell's background job ignores Ctrl-C, and the arena would inherit that. No handler is inherited.
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
    // The bot's child shares the arena's standard error, which closes only when all have ended.
    let bot = "trap '' INT TERM; sleep 60 & : > started; sleep 60";
    for signal in [None, Some("INT"), Some("KILL")] {
        let (sandbox, limit) = (Sandbox::new(), if signal.is_some() { 60.0 } else { 0.2 });
        let mut arena =
            command(&sandbox, &format!("--games 1 --show-stderr --move-time {limit}"), &[bot]);
        let arena =
            arena.process_group(0).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        if let Some(signal) = signal {
            while !sandbox.path("started").exists() {
                std::thread::sleep(Duration::from_millis(10));
            }
            let kill = format!("kill -s {signal} -- -{}", arena.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        }
        let (ended, end) = std::sync::mpsc::channel();
        std::thread::spawn(move || ended.send(arena.wait_with_output().is_ok()));
        assert_eq!(end.recv_timeout(Duration::from_secs(30)), Ok(true), "{signal:?}");
    }
}

#[test]
fn the_python_example_is_clearly_better_than_random() {
    let sandbox = Sandbox::new();
    sandbox.write("bot.py", include_str!("../../examples/bot.py"));
    for level in ["standard", "crosswind"] {
        let options = format!("--level {level} --games 12 --seed 1 --move-time 30");
        let arena = json(&sandbox, &options, &["python3 bot.py", "random"]);
        assert_eq!(arena["bots"][0]["forfeits"], 0, "{arena}");
        assert!(arena["pairs"][0]["queens"]["low"].as_f64().unwrap() > 0.0, "{level}: {arena}");
    }
}

#[test]
fn a_kept_game_replaces_only_that_of_the_same_bot() {
    let sandbox = Sandbox::new();
    let keep = |bot| text(&sandbox, &format!("{SMALL} --games 1 --keep-worst ."), &[bot]);
    sandbox.json("--json --level classic --seed 1", "end\nsave bot-1-seed-5.json");
    let mine = sandbox.read("bot-1-seed-5.json");
    for bot in ["idle", "random", "idle"] {
        keep(bot);
    }
    assert_eq!(sandbox.read("bot-1-seed-5.json"), mine);
    assert!(sandbox.read("bot-1-seed-5.2.json").contains(r#""entrant":"idle""#));
    assert!(sandbox.read("bot-1-seed-5.3.json").contains(r#""entrant":"random""#));
    assert!(!sandbox.path("bot-1-seed-5.4.json").exists());
}
