//! Levels with a map, a start or scripted waves, right and wrong.

use avb_core::{Colony, Command, Level, Roster, Session, agent, conformance, wire};

use crate::support::{game, level};

const MAP: &str = "map = '''\n. . ~ . . . .\n. . ~ # . . @\n* . . . . . .\n'''\n";
const REST: &str = "food = 9\ndismiss = true\nqueens_needed = 2\nstats.thrower.recharge = 2\n\
    start = ['thrower b2', 'killer e3:5']\n\
    waves = [\n{ turn = 2, bees = { bee = 3 } },\n{ turn = 4, from = 'g2', bees = { killer = 2 } },\n]";

fn whole() -> Level {
    level(&format!("{MAP}{REST}"))
}

#[test]
fn it_survives_being_written_out_and_saved_on_windows() {
    assert_eq!(level(&whole().to_toml()), whole());
    assert_eq!(level(&format!("\u{feff}{MAP}{REST}").replace('\n', "\r\n")), whole());
    assert_eq!(level(&format!("{}{REST}", MAP.replace(". .", ".\t."))), whole());
}

#[test]
fn it_is_saved_undone_and_replayed_like_any_other() {
    assert_eq!(conformance::check(&Roster::new(), &whole(), 0..4), Ok(()));
}

#[test]
fn a_wrong_map_start_or_wave_is_refused_with_its_line_and_its_place_or_turn() {
    let maps = [
        ". . .\n. . @",
        ". . .\n. . @\n. .",
        ". . .\n. x @\n. . .",
        ". . .\n. . .\n. . .",
        ". . #\n. . @\n. . #",
        ". # . .\n. # . @\n. # . .",
        ". . # . .\n. . # . .\n. . . . @\n. . . . .",
    ];
    let others = [
        "size = 5",
        "start = ['thrower']",
        "start = ['throwr b2']",
        "start = [\n'thrower b2',\n'killer e4']",
        "start = ['thrower d2']",
        "start = ['thrower c1']",
        "start = ['thrower g1']",
        "start = ['thrower b2', 'bee b2']",
        "start = ['thrower b2:3']",
        "start = ['thrower b2:']",
        "queens_needed = 4",
        "bees = 3\nwaves = [{ turn = 1, bees = { bee = 1 } }]",
        "waves = []",
        "waves = [{ turn = 0, bees = { bee = 1 } }]",
        "waves = [{ turn = 3, bees = {} }]",
        "waves = [{ turn = 3, bees = { wsp = 1 } }]",
        "waves = [{ turn = 3, bees = { bee = 1001 } }]",
        "waves = [{ turn = 3, from = 'g1', bees = { bee = 1 } }]",
        "[[waves]]\nturn = 3\nbees = { bee = 1 }\narmor = 0",
        "waves = [{ turn = 3, bees = { bee = 1 }, armor = 1001 }]",
        "waves = [{ turn = 3, bees = { bee = 1 }, armor = 'five' }]",
        "waves = [{ turn = 3, bees = { bee = 1 }, armour = 5 }]",
        "[[waves]]\nturn = 3\nbees = { bee = 1 }\nexit = 'f1'",
        "waves = [{ turn = 3, bees = { bee = 1 }, exit = 1 }]",
    ];
    let refusal = |shown: &str, text: String| {
        let error = Level::from_toml(&text, &Roster::new()).expect_err(shown);
        format!("{}\n    {error}\n", shown.replace('\n', " ⏎ "))
    };
    let maps = maps.map(|map| refusal(map, format!("map = '''\n{map}\n'''")));
    let others = others.map(|keys| refusal(keys, format!("{MAP}{keys}")));
    insta::assert_snapshot!(maps.concat() + &others.concat());
}

#[test]
fn a_board_comes_back_from_the_wire_and_plays_on_alike() {
    let session = game(&whole(), 1, "thrower a1; end");
    let state: wire::State =
        serde_json::from_str(&serde_json::to_string(session.board()).unwrap()).unwrap();
    let board = state.position.to_board(&whole()).unwrap();
    assert_eq!(board.to_position(), session.board().to_position());
    let mut resumed = Session::from_board(&board, 5);
    resumed.apply(Command::End).unwrap();
    let loaded = Session::from_json(&resumed.to_json(), &Roster::new()).unwrap();
    assert_eq!(loaded.board(), resumed.board());
}

#[test]
fn a_mask_is_the_legal_commands_and_an_episode_is_truncated() {
    let level = whole();
    let board = Colony::new(&level, 1).board().clone();
    let masked = agent::mask(&board).into_iter().enumerate().filter(|&(_, legal)| legal);
    let mut masked: Vec<_> =
        masked.filter_map(|(action, _)| agent::command(&level, action)).collect();
    let mut legal: Vec<_> = board.legal_commands().collect();
    masked.sort();
    legal.sort();
    assert_eq!(masked, legal);

    let mut environment = agent::Environment::new(&level, 2);
    let steps = [0, 0].map(|end| environment.step(end).unwrap());
    assert_eq!(
        steps.map(|step| (step.terminated, step.truncated)),
        [(false, false), (false, true)]
    );
}
