//! Saves, replays, reviews and level files, through the real binary.

use avb_core::campaign::{Daily, Pack};
use avb_core::store::{Slot, Store};
use avb_core::{Command, Level, Roster, Session};

use crate::pipe::Sandbox;

const CLASSIC: &str = "--json --level classic --seed 3";
const OPENING: &str = "h a1 a2\nend\nh a3\nend\nend\n";

fn with_a_save() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.out(CLASSIC, format!("{OPENING}save game.json"));
    sandbox
}

#[test]
fn a_loaded_game_goes_on_as_if_it_had_never_stopped() {
    let (sandbox, rest) = (with_a_save(), "end\nundo\nundo\nt b1\nend\n");
    let whole = sandbox.json(CLASSIC, format!("{OPENING}{rest}"));
    assert_eq!(sandbox.json("--json --load game.json", rest)[1..], whole[6..]);
    assert_eq!(
        sandbox.json("--json --load game.json --from-turn 2", "")[0]["state"],
        whole[2]["state"]
    );
    let message = sandbox.fails("--load game.json --from-turn 9", 1);
    assert_eq!(message, "error: the save has no turn 9: it runs from turn 1 to turn 4\n");
}

#[test]
fn a_replay_writes_what_the_game_wrote() {
    let sandbox = with_a_save();
    assert_eq!(sandbox.out("replay game.json --json", ""), sandbox.out(CLASSIC, OPENING));
    assert_eq!(
        sandbox.out("replay game.json --verify", ""),
        "game.json: verified, 3 turns as recorded\nOutcome: The game is unfinished.\nHelp: none.\n\
         Level: classic, seed 3, with its usual numbers.\n"
    );
    let shown = sandbox.out("replay game.json", "");
    assert!(
        shown.contains("> harvester a3\n") && shown.ends_with("The game is unfinished.\n"),
        "{shown}"
    );
}

#[test]
fn verifying_names_the_first_turn_that_differs_and_the_game_still_opens() {
    let sandbox = with_a_save();
    sandbox.write("game.json", sandbox.read("game.json").replace("harvester a3", "harvester a4"));
    let message = sandbox.fails("replay game.json --verify", 1);
    assert_eq!(message, "error: game.json: turn 2 differs from what was recorded\n");
    let ran = sandbox.run("--load game.json", "");
    assert!(
        ran.status == 0 && ran.out.contains("Turn 4") && ran.err.starts_with("warning: turn 2"),
        "{ran:?}"
    );
}

#[test]
fn a_failed_save_says_so_and_the_game_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "mine");
    let replies = sandbox.json(CLASSIC, "save notes.txt\nsave no/folder.json\nend");
    let error = |index: usize| replies[index]["error"].as_str().unwrap();
    assert!(
        error(1).ends_with("so it was not overwritten")
            && error(2).starts_with("could not save no/folder.json: ")
    );
    assert_eq!(
        (replies[3]["state"]["turn"].as_u64(), &*sandbox.read("notes.txt")),
        (Some(2), "mine")
    );
}

#[test]
fn a_bad_file_exits_with_1_and_names_the_file_and_the_cause() {
    let sandbox = with_a_save();
    sandbox.write("cut.json", &sandbox.read("game.json")[..200]);
    sandbox.write("typo.toml", "size = 5\nbeez = 9");
    let runs = [
        "--load cut.json",
        "replay typo.toml",
        "review cut.json",
        "--level typo.toml",
        "--level clasic",
        "levels show nope.toml",
        "--continue",
    ];
    let messages = runs
        .map(|args| sandbox.fails(args, 1).split(": use ").next().unwrap().trim_end().to_owned());
    insta::assert_snapshot!(messages.join("\n"));
    assert!(sandbox.fails("simulate --level gone.toml", 1).starts_with("error: gone.toml: "));
}

#[test]
fn a_file_of_another_kind_is_told_with_what_opens_it() {
    let sandbox = with_a_save();
    sandbox.out("expedition --json --seed 1", "save run.json");
    sandbox.out("progress export all.json", "");
    sandbox.write("empty.json", "");
    let of_a_game = ["replay", "review", "--load"];
    let of_a_run = ["replay --battle 1", "review --battle 1", "expedition --load"];
    for (commands, other) in
        [(of_a_game, ("run", "--battle N")), (of_a_run, ("game", "give it alone"))]
    {
        for (file, advice) in [other, ("all", "avb progress import"), ("empty", "file is empty")] {
            for command in commands {
                let error = sandbox.fails(&format!("{command} {file}.json"), 1);
                assert!(error.contains(advice), "{command}: {error}");
            }
        }
    }
    sandbox.write("mine.toml", "bees = 3");
    sandbox.write("pack.toml", "name = 'Mine'");
    for (args, advice) in [
        ("--level game.json", "it is a single game"),
        ("simulate --level run.json", "it is an expedition"),
        ("--level all.json", "avb progress import"),
        ("--load mine.toml", "avb --level"),
        ("replay mine.toml", "avb --level"),
        ("--load pack.toml", "it is a pack"),
        #[cfg(unix)]
        ("replay .", "it is a pack"),
        ("progress import pack.toml", "copy its folder into"),
        ("progress import .", "copy its folder into"),
    ] {
        let error = sandbox.fails(args, 1);
        assert!(error.contains(advice), "{args}: {error}");
    }
}

#[test]
fn a_script_can_continue_an_autosave_but_does_not_change_it() {
    let (sandbox, mut session) = (Sandbox::new(), Session::new(&Level::classic(), 8));
    session.apply(Command::End).unwrap();
    Store::at(sandbox.path("home")).autosave(&mut Slot::default(), &session).unwrap();
    for _ in 0..2 {
        assert_eq!(sandbox.json("--continue --json", "end")[1]["state"]["turn"], 3);
    }
}

#[test]
fn a_script_is_not_told_that_its_moves_are_saved_and_its_hint_marks_the_game() {
    let (sandbox, mut session) = (Sandbox::new(), Session::new(&Level::classic(), 8));
    session.apply(Command::End).unwrap();
    let mut store = Store::at(sandbox.path("home"));
    store.autosave(&mut Slot::default(), &session).unwrap();
    let mut saved = || {
        let games = store.unfinished(&Roster::new()).map(|(_, game)| game).collect::<Vec<_>>();
        games.iter().map(|game| (game.board().turn(), game.is_assisted())).collect::<Vec<_>>()
    };
    assert!(!sandbox.out("--continue", "h a5\ne").contains("saved"));
    assert_eq!(saved(), [(2, false)]);
    sandbox.out("--continue", "e\nhint\ne");
    assert_eq!(saved(), [(2, true)]);
}

#[test]
fn a_script_starts_the_daily_hive_afresh() {
    let (sandbox, mut session) = (Sandbox::new(), "2026-12-25".parse::<Daily>().unwrap().session());
    session.apply(Command::End).unwrap();
    Store::at(sandbox.path("home")).autosave(&mut Slot::default(), &session).unwrap();
    assert_eq!(sandbox.json("--daily 2026-12-25 --json", "")[0]["state"]["turn"], 1);
}

#[test]
fn the_printed_command_has_the_name_that_a_level_now_has() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("home/levels/mine")).unwrap();
    sandbox.write("home/levels/mine/1.toml", "name = 'Old'");
    sandbox.out("--level mine/old --seed 1", "save game.json");
    sandbox.write("home/levels/mine/1.toml", "name = 'New'\nformerly = ['Old']");
    let played = sandbox.out("--load game.json", "end\n".repeat(99));
    assert!(played.contains("Play this seed again: avb --level mine/new --seed 1"), "{played}");
}

#[test]
fn a_campaign_level_takes_a_hand_and_prints_it_for_next_time() {
    let (sandbox, script, pack) = (Sandbox::new(), "end\n".repeat(99), Pack::campaign());
    let slug = pack.levels().iter().find(|level| level.chooses_hand()).unwrap().slug();
    let played = sandbox.out(&format!("--level {slug} --cards Thrower,harvester"), &script);
    let again = played.lines().find_map(|line| line.strip_prefix("Play this seed again: avb "));
    assert!(again.unwrap().contains("--cards thrower,harvester"), "{again:?}");
    assert_eq!(sandbox.out(again.unwrap(), &script), played);
    let refused = sandbox.fails("--level classic --cards thrower", 1);
    assert_eq!(refused, "error: --cards: this level's cards are not chosen\n");
}

#[test]
fn an_ignored_option_says_so() {
    let ran = Sandbox::new().run("--from-turn 3 --seed 1", "");
    assert_eq!((ran.status, &*ran.err), (0, "warning: --from-turn was ignored: it needs --load\n"));
}

#[test]
fn a_nameless_level_does_not_pass_as_classic() {
    let sandbox = Sandbox::new();
    sandbox.write("nameless.toml", "size = 5");
    assert!(sandbox.run("--level nameless.toml", "").out.contains("Bees: Custom level, seed"));
    assert!(sandbox.out("--level classic --size 6", "").contains("Bees: classic, seed"));
}

#[cfg(unix)]
#[test]
fn the_printed_command_works_in_a_shell_whatever_the_file_is_called() {
    let (sandbox, script) = (Sandbox::new(), "end\n".repeat(99));
    for name in ["-x.toml", "no\u{a0}break.toml", "it's $HOME.toml"] {
        sandbox.write(name, "name = 'Odd'");
        let mut avb = assert_cmd::Command::from_std(sandbox.command("--seed 1"));
        let first = avb.arg(format!("--level={name}")).write_stdin(&*script).unwrap().stdout;
        let first = String::from_utf8(first).unwrap();
        let again = first.lines().find_map(|line| line.strip_prefix("Play this seed again: avb"));
        let mut shell = assert_cmd::Command::new("/bin/sh");
        shell.args(["-c", &format!("\"$0\"{}", again.unwrap()), env!("CARGO_BIN_EXE_avb")]);
        shell.current_dir(sandbox.path("")).env_clear().env("AVB_HOME", sandbox.path("home"));
        assert_eq!(shell.write_stdin(&*script).unwrap().stdout, first.as_bytes(), "{name}");
    }
}

#[test]
fn every_listed_level_can_be_shown_and_played_from_its_file() {
    let sandbox = Sandbox::new();
    let levels = sandbox.json("levels --json", "").remove(0);
    let levels = levels.as_array().unwrap();
    assert_eq!(levels.iter().filter(|level| level["campaign"] == false).count(), 6);
    for slug in levels.iter().map(|level| level["slug"].as_str().unwrap()) {
        sandbox.write("shown.toml", sandbox.out(&format!("levels show {slug}"), ""));
        let play = |level| sandbox.out(&format!("--json --seed 1 --level {level}"), "end\nend");
        assert_eq!(play("shown.toml"), play(slug));
    }
}

#[test]
fn no_control_character_in_a_level_reaches_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "odd.toml",
        r#"name = "a\u001b]0;b\u0007"
                                 tips.start = "\u009b2J\r""#,
    );
    let shown = [
        ("--level odd.toml", "end\nsave odd.json"),
        ("replay odd.json", ""),
        ("simulate --games 1 --level odd.toml", ""),
    ];
    for (args, input) in shown {
        let out = sandbox.out(args, input);
        assert!(
            out.contains("a�]0;b�") && !out.contains(|c: char| c.is_control() && c != '\n'),
            "{out:?}"
        );
    }
}

#[test]
fn the_daily_hive_ends_with_the_command_that_plays_it_on_any_day() {
    let (sandbox, script) = (Sandbox::new(), "end\n".repeat(99));
    let today = sandbox.out("--daily", &script);
    let again = today.lines().last().unwrap().strip_prefix("avb ").unwrap();
    assert!(again.starts_with("--daily 2"), "{today}");
    assert_eq!(sandbox.out(again, &script), today);
}

#[test]
fn a_review_marks_the_blunder_and_says_how_to_take_it_back() {
    let sandbox = Sandbox::new();
    sandbox.out(CLASSIC, "t a5\nend\nend\nsave game.json");
    let review = &sandbox.json("review game.json --json", "")[0];
    assert_eq!(
        (&review["costliest"][0], review["turns"].as_array().unwrap().len()),
        (&1.into(), 2)
    );
    let text = sandbox.out("review game.json", "");
    assert!(text.contains("mistake") && text.contains("estimates of a bot's play"), "{text}");
    assert!(text.ends_with("avb --load game.json --from-turn 1\n"), "{text}");
}
