//! The text game over a pipe.

use std::io::Write;
use std::process::Stdio;

use crate::pipe::Sandbox;

const CLASSIC: &str = "--level classic --seed 3";

#[test]
fn a_short_game_reads_as_it_should() {
    let script =
        "h a1\nthrowr c2\nend\nt c1 c2\ne\nt c2\nthreat\nu\nredo\ne\nhelp\ne\ne\ne\ne\ne\ne\n";
    insta::assert_snapshot!(Sandbox::new().out(&format!("{CLASSIC} --food 6 --bees 6"), script));
}

/// Every kind of ground, two hives, scripted waves, a recharge, dismissing and queens that must live.
pub const FORD: &str = "
    name = 'Ford'
    food = 9
    queens_needed = 3
    dismiss = true
    start = ['harvester a4', 'bee d1']
    waves = [
        { turn = 1, from = 'g1', bees = { bee = 2 } },
        { turn = 3, from = 'g4', bees = { bee = 1, killer = 1 } },
    ]
    map = '''
    . . # . . . @
    . . . ~ . . .
    . * . ~ . . .
    * . . # . . @
    '''
    stats.thrower.recharge = 2";

#[test]
fn a_level_with_a_map_reads_as_it_should() {
    let sandbox = Sandbox::new();
    sandbox.write("ford.toml", FORD);
    let script = "t c2\nt b2\nh d2\nthreat\ne\ndismiss c2\ne\ne\n".to_owned() + &"e\n".repeat(9);
    insta::assert_snapshot!(sandbox.out("--level ford.toml --seed 1", script));
}

#[test]
fn a_level_with_a_map_is_saved_undone_replayed_and_reviewed() {
    let sandbox = Sandbox::new();
    sandbox.write("ford.toml", FORD);
    let (args, moves) = ("--json --level ford.toml --seed 1", "t c2\ne\ndismiss c2\nh b3\ne\n");
    let played = sandbox.json(args, format!("{moves}save ford.json\nu\nu\nu\nhint"));
    assert!(played.iter().all(|reply| reply["ok"] == true));
    let state = &played[1]["state"];
    assert_eq!((&state["size"], &state["cols"]), (&4.into(), &7.into()));
    assert_eq!(
        (&state["ground"][0], &state["recharge"]["thrower"]),
        (&"..#...@".into(), &2.into())
    );
    assert_eq!(state["next_wave"]["bees"]["bee"], 2);
    assert_eq!(played[3]["events"][0]["type"], "dismissed");
    assert_eq!(played[9]["state"], played[2]["state"]);

    assert_eq!(sandbox.json("--json --load ford.json", "u\nu\nu")[3]["state"], played[2]["state"]);
    assert_eq!(sandbox.out("replay ford.json --json", ""), sandbox.out(args, moves));
    assert!(sandbox.out("replay ford.json", "").contains("> dismiss c2\n"));
    let review = &sandbox.json("review ford.json --json", "")[0];
    assert_eq!(review["turns"][1]["played"], serde_json::json!(["harvester b3", "dismiss c2"]));
}

#[test]
fn a_number_that_does_nothing_is_told() {
    let sandbox = Sandbox::new();
    sandbox.write("my.toml", "stats.harvester.damage = 3");
    let ran = sandbox.run("--level my.toml", "");
    assert!(ran.status == 0 && ran.err.starts_with("warning:") && ran.err.contains("harvester"));
    assert_eq!(sandbox.run("simulate --games 1 --level my.toml", "").err, ran.err);
}

#[test]
fn each_ending_says_why_and_gives_a_command_that_plays_it_again() {
    let sandbox = Sandbox::new();
    sandbox.write("my.toml", "size = 3\nwave = [9, 9]");
    for (args, first, ending) in [
        ("--bees 1", "", "You won! The last bee is gone after 6 turns, and 4 of 5 queens lived."),
        ("--level my.toml --bees 99", "", "You lost: every queen is dead, all 3 of them"),
        (CLASSIC, "t d1\n", "You lost: the colony starved"),
    ] {
        let script = first.to_owned() + &"end\n".repeat(99);
        let game = sandbox.out(args, &script);
        assert!(game.contains(ending), "{game}");
        let again =
            game.lines().last().unwrap().strip_prefix("Play this seed again: avb ").unwrap();
        assert_eq!(sandbox.out(again, &script), game);
    }
    assert!(!sandbox.path("home").exists(), "a game over a pipe keeps nothing");
}

#[test]
fn the_opening_screen_suggests_a_move_that_works_on_every_level() {
    let sandbox = Sandbox::new();
    for level in sandbox.json("levels --json", "")[0].as_array().unwrap() {
        let args = format!("--level {} --seed 1", level["slug"].as_str().unwrap());
        let opening = sandbox.out(&args, "");
        let suggested = opening.split_once("\nType ").unwrap().1.split_once(" to ").unwrap().0;
        let done = sandbox.out(&args, suggested);
        let deeds = ["You placed a", "You moved a", "The queen of row"];
        assert!(deeds.iter().any(|deed| done.contains(deed)), "{opening}");
        assert!(opening.lines().all(|line| line.chars().count() <= 80), "{opening}");
    }
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
    let sandbox = Sandbox::new();
    let coloured = |variables: &[&str]| {
        let mut command = sandbox.command(CLASSIC);
        command.envs(variables.iter().map(|name| (name, "1")));
        command.output().unwrap().stdout.contains(&0x1b)
    };
    let cases = [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]];
    assert_eq!(cases.map(coloured), [false, true, false]);
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let sandbox = Sandbox::new();
    sandbox.out(CLASSIC, "end\nsave game.json");
    let quick =
        ["", "--json", "rules", "levels", "completions bash", "--help", "simulate --games 1"];
    for args in quick.into_iter().chain(["replay game.json", "review game.json --json"]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "avb {args}");
    }
}

#[test]
fn the_timer_ends_turns_while_the_prompt_waits() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("--level classic --seed 3 --bees 1 --timer 0.1");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut open_input = child.stdin.take().unwrap();
    open_input.write_all(b"# and then nothing\n").unwrap();
    let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(out.matches("Time is up.").count(), 6, "{out}");
    assert!(out.ends_with("--seed 3 --timer 0.1\n"), "{out}");
}

#[test]
fn every_wound_of_a_crowded_board_can_be_had_and_dead_queens_are_not_counted() {
    let sandbox = Sandbox::new();
    let rows = "a1 a2 a3 a4 a5 a6 a7 a8 a9";
    let start = format!("['thrower {rows}', 'wasp {}']", rows.replace('a', "b"));
    let numbers = "stats.wasp.armor = 9\nstats.thrower.armor = 9";
    sandbox.write("crowd.toml", format!("size = 9\ndead_queens = [2]\nstart = {start}\n{numbers}"));
    let out = sandbox.out("--level crowd.toml --seed 1 --plain", "end\nboard\n").replace('\n', " ");
    let (short, full) = out.split_once("> board").unwrap();
    assert!(
        short.contains("and 3 more: type board for all") && !short.contains("wasp b9 7"),
        "{out}"
    );
    assert!((1..=9).all(|row| full.contains(&format!("wasp b{row} 7"))), "{full}");
    assert!(out.contains("Queens 8/8"), "{out}");
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_flag() {
    let sandbox = Sandbox::new();
    for (args, named) in [
        ("--size 2", "--size"),
        ("play --size 27", "3..=26"),
        ("--bees 0", "--bees"),
        ("--food -1", "--food"),
        ("--seed 18446744073709551616", "--seed"),
        ("--timer 0", "--timer"),
        ("--timer NaN", "--timer"),
        ("--timer 5 --json", "--json"),
        ("--load a.json --seed 1", "--seed"),
        ("--continue --daily", "--daily"),
        ("--daily 2026-13-01", "is not a date"),
        ("--from-turn 2", "--load"),
        ("simulate --bot clever", "greedy"),
        ("simulate --games 0", "--games"),
        ("simulate --threads 0", "--threads"),
        ("replay", "FILE"),
        ("plya", "'play'"),
    ] {
        let message = sandbox.fails(args, 2);
        assert!(message.contains(named), "avb {args}: {message}");
    }
}

#[test]
fn the_rules_and_the_completions_cover_the_game() {
    let sandbox = Sandbox::new();
    let rules = sandbox.out("rules", "");
    assert!(avb_core::Roster::new().species().iter().all(|species| rules.contains(species.key())));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(sandbox.out(&format!("completions {shell}"), "").contains("max-turns"));
    }
}
