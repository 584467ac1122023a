use super::*;
use crate::bot::{Bot, Greedy, Seat};
use crate::campaign::Pack;
use crate::store::{MemoryStorage, Store};
use crate::{Colony, Command, Dice, Ground, LevelSpec, Place};

fn profile() -> Profile {
    let store = Store::new(MemoryStorage::default());
    Profile::new(Roster::new(), store, || 7, || "2026-03-01".parse().unwrap())
}

fn paint(draft: &mut Draft, places: &str, brush: &Brush) {
    places.split(' ').for_each(|place| draft.paint(place.parse().unwrap(), brush, &Roster::new()));
}

fn insect(key: &str) -> Brush {
    Brush::Insect(Roster::new().find(key).unwrap().clone())
}

fn turn(draft: &mut Draft, label: &str, value: u32) {
    let dial = draft
        .size_dials()
        .into_iter()
        .chain(draft.dials())
        .find(|dial| dial.label == label)
        .unwrap();
    draft.turn(&dial, value);
}

#[test]
fn every_built_in_level_is_opened_and_written_as_itself() {
    let roster = Roster::new();
    let packs = Pack::built_in();
    let of_packs = packs.iter().flat_map(|pack| pack.levels()).map(|it| it.level());
    for level in roster.levels().into_iter().chain(of_packs) {
        let text = Draft::of_level(&level, &roster).to_toml();
        assert_eq!(Level::from_toml(&text, &roster).unwrap().to_spec(), level.to_spec(), "{text}");
    }
}

#[test]
fn it_writes_a_tidy_file() {
    let (mut draft, roster) = (Draft::default(), Roster::new());
    paint(&mut draft, "c1 c2", &Brush::Ground(Ground::Water));
    paint(&mut draft, "h5", &Brush::Ground(Ground::Hive));
    paint(&mut draft, "b2 b3 f1", &insect("thrower"));
    paint(&mut draft, "f1 f1", &insect("bee"));
    draft.set_bees(WaveId::first(4, "h5".parse().ok()), "wasp", 2);
    turn(&mut draft, "Columns", 7);
    draft.turn(&draft.dials_of(roster.find("bee").unwrap())[0], 3);
    draft.write(Line::Tip("start"), "Say \"go\".".into());
    let expected = r#"name = "My level"
food = 4
queens_needed = 4
ants = ["harvester", "thrower"]
map = """
. . ~ . . . .
. . ~ . . . .
. . . . . . @
. . . . . . .
. . . . . . @
"""
start = ["thrower b2 b3", "bee f1 f1"]
waves = [
  { turn = 2, bees = { bee = 2 } },
  { turn = 4, bees = { bee = 4 } },
  { turn = 4, from = "g5", bees = { wasp = 2 } },
  { turn = 6, bees = { bee = 7 } },
]

[stats]
bee = { armor = 3 }

[tips]
start = 'Say "go".'
"#;
    assert_eq!(draft.to_toml(), expected);
    paint(&mut draft, "g5", &Brush::Eraser);
    assert!(draft.to_toml().contains("{ turn = 4, bees = { bee = 4, wasp = 2 } }"));
}

#[test]
fn a_position_opens_with_its_wounds_its_dead_queens_and_the_swarm_that_is_left() {
    let roster = Roster::new();
    for level in [Level::hard(), Pack::campaign().levels()[8].level()] {
        let mut colony = Colony::new(&level, 3);
        while colony.board().outcome().is_none() {
            let (board, draft) = (colony.board(), Draft::of_board(colony.board(), &mut profile()));
            let opened = Colony::new(&Level::from_toml(&draft.to_toml(), &roster).unwrap(), 1);
            let seen = |board: &crate::Board| {
                let key =
                    |it: &crate::Body| (board.level()[it.species()].key(), it.place(), it.armor());
                let insects = Vec::from_iter(board.ants().chain(board.bees()).map(key));
                (insects, board.food(), board.queens_alive(), board.bees_in_hive(), board.hive())
            };
            assert_eq!(seen(opened.board()), seen(board));
            Greedy::default().play(&mut Seat::new(&mut colony, &mut Dice::new(1)));
            colony.apply_silently(Command::End).ok();
        }
    }
}

#[test]
fn the_player_is_told_what_a_position_loses_as_a_level() {
    let (mut profile, toml) = (profile(), "start = ['honeypot a1']\nstats.thrower.recharge = 3");
    let level = Level::from_toml(toml, &profile.roster).unwrap();
    let mut colony = Colony::new(&level, 1);
    Draft::of_board(colony.board(), &mut profile);
    assert!(profile.notices().is_empty());
    colony.apply(Command::Place(level.find("thrower").unwrap().id(), Place::new(1, 0))).unwrap();
    colony.apply(Command::End).unwrap();
    Draft::of_board(colony.board(), &mut profile);
    let told = "a level cannot hold food stores and cards' waits, so those begin afresh";
    assert_eq!(profile.notices(), [told]);
}

#[test]
fn a_fault_shows_at_once_and_a_stroke_is_one_undo() {
    let mut profile = profile();
    let mut editor = Editor::new(&mut profile);
    for row in 0..5 {
        let wall = |draft: &mut Draft| {
            draft.paint(Place::new(row, 3), &Brush::Ground(Ground::Rock), &Roster::new())
        };
        editor.edit(Some(Stroke::Paint), &mut profile, wall);
    }
    assert!(editor.level().unwrap_err().contains("would be stuck for ever"));
    editor.save(false, &mut profile);
    assert!(
        profile.notices()[0].starts_with("the level was not saved.")
            && Own::all(&mut profile).is_empty()
    );
    editor.undo(&mut profile);
    assert_eq!((editor.draft(), editor.history()), (&Draft::default(), [false, true]));
    editor.redo(&mut profile);
    assert!(editor.level().is_err());
}

#[test]
fn a_file_is_replaced_only_when_that_is_asked_for() {
    let (mut profile, file) = (profile(), || "my-level.toml".to_owned());
    let mut editor = Editor::new(&mut profile);
    let food =
        |profile: &Profile| profile.store.own_level(&file(), &profile.roster).unwrap().food();
    assert_eq!((editor.save(false, &mut profile), food(&profile)), (None, 4));
    editor.edit(None, &mut profile, |draft| turn(draft, "Food", 9));
    assert_eq!((editor.save(false, &mut profile), food(&profile)), (Some(file()), 4));
    assert_eq!((editor.save(true, &mut profile), food(&profile)), (None, 9));
}

#[test]
fn a_plain_meadow_stays_one_until_its_ground_is_changed() {
    let mut draft = Draft::of_level(&Level::classic(), &Roster::new());
    paint(&mut draft, "a1", &insect("thrower"));
    draft.toggle_script();
    assert!(draft.to_toml().contains("size = 5") && draft.hives().count() == 0);
    paint(&mut draft, "b2", &Brush::Ground(Ground::Flowers));
    assert!(LevelSpec::from(draft).build(&Roster::new()).unwrap().has_map());
}

fn built_in() -> impl Iterator<Item = Draft> {
    let of_packs = Pack::built_in().into_iter().flat_map(|pack| pack.levels().to_vec());
    let levels = Roster::new().levels().into_iter().chain(of_packs.map(|it| it.level()));
    levels.map(|level| Draft::of_level(&level, &Roster::new()))
}

fn warning(draft: &Draft) -> Option<String> {
    draft.warning(&draft.check(&Roster::new()).unwrap(), &Roster::new())
}

fn restarted(draft: &Draft) -> Draft {
    Draft::from_json(&draft.to_json()).unwrap()
}

#[test]
fn what_a_smaller_board_cuts_off_comes_back_with_the_room() {
    for mut draft in built_in() {
        draft.toggle_queen(draft.rows() - 1);
        let (before, rows, cols) = (draft.to_toml(), draft.rows() as u32, draft.cols() as u32);
        for (label, value) in [
            ("Columns", cols - 3),
            ("Rows", rows - 2),
            ("Columns", 26),
            ("Rows", 3),
            ("Columns", cols),
            ("Rows", rows),
        ] {
            turn(&mut draft, label, value);
            assert_eq!(restarted(&draft), draft);
        }
        assert_eq!(draft.to_toml(), before);
    }
}

#[test]
fn a_hive_that_is_cut_off_leaves_its_bees_to_the_others_until_it_is_back() {
    let (mut draft, hive) = (Draft::default(), "h5".parse().ok());
    paint(&mut draft, "h5", &Brush::Ground(Ground::Hive));
    draft.set_bees(WaveId::first(4, hive), "wasp", 3);
    turn(&mut draft, "Rows", 4);
    assert_eq!(draft.bees(WaveId::first(4, None), "wasp"), 3);
    draft.set_bees(WaveId::first(4, None), "wasp", 2);
    draft.shift_waves(4, 1);
    turn(&mut draft, "Rows", 5);
    assert_eq!([hive, None].map(|hive| draft.bees(WaveId::first(5, hive), "wasp")), [2, 0]);
}

#[test]
fn a_waves_exit_moves_with_its_hive_and_comes_back_after_it_was_cut_off() {
    let (mut draft, second) = (Draft::default(), WaveId { index: 1, ..WaveId::first(4, None) });
    draft.set_bees(second, "wasp", 3);
    draft.set_armor(second, Some(5));
    draft.set_exit(second, "h4".parse().ok());
    let before = draft.to_toml();
    let set = |draft: &Draft| draft.wave(second).map(|it| (it.armor, it.exit.clone()));
    turn(&mut draft, "Columns", 6);
    assert_eq!(set(&draft), Some((Some(5), Some("f4".into()))));
    turn(&mut draft, "Rows", 3);
    assert_eq!(set(&draft), Some((Some(5), None)));
    draft = restarted(&draft);
    turn(&mut draft, "Rows", 5);
    turn(&mut draft, "Columns", 8);
    assert_eq!(draft.wave(second).map(|it| it.exit.clone()), Some(Some("h4".into())));
    assert_eq!(draft.bees(WaveId::first(4, None), "bee"), 4);
    let level = crate::Level::from_toml(&before, &Roster::new()).unwrap();
    let wave = &level.waves().unwrap()[2];
    assert_eq!((wave.armor(), wave.exit()), (Some(5), "h4".parse().ok()));
    paint(&mut draft, "h4", &Brush::Ground(Ground::Rock));
    assert_eq!(set(&draft), Some((Some(5), None)));
}

#[test]
fn each_kind_of_waves_comes_back_as_it_was_left() {
    for mut draft in built_in() {
        let (before, cols) = (draft.to_toml(), draft.cols() as u32);
        draft.toggle_script();
        draft.set_bees(WaveId::first(9, None), "wasp", 2);
        turn(&mut draft, "Columns", 3);
        turn(&mut draft, "Columns", cols);
        let other = draft.to_toml();
        for expected in [&before, &other, &before] {
            draft = restarted(&draft);
            draft.toggle_script();
            assert_eq!(draft.to_toml(), *expected);
        }
    }
}

#[test]
fn a_fault_is_told_in_the_words_of_the_workshop() {
    let fault = |change: &dyn Fn(&mut Draft)| {
        let mut draft = Draft::default();
        change(&mut draft);
        draft.check(&Roster::new()).unwrap_err()
    };
    let no_cards = |it: &mut Draft| it.spec.ants = Some(Vec::new());
    assert_eq!(fault(&no_cards), "There are no cards. Choose at least one under Cards.");
    let no_hive = |it: &mut Draft| paint(it, "h3", &Brush::Eraser);
    assert_eq!(fault(&no_hive), "There is no hive. Paint one on the map.");
    let no_bees = |it: &mut Draft| it.spec.waves = Some(Vec::new());
    assert_eq!(fault(&no_bees), "There are no bees. Add some under Waves.");
    let few_rows = |it: &mut Draft| turn(it, "Rows", 3);
    assert_eq!(fault(&few_rows), "The rules need 4 queens alive, and the map has 3.");
    let blocked = |it: &mut Draft| paint(it, "h2", &insect("thrower"));
    assert_eq!(fault(&blocked), "The place h2 is an exit of a hive, and stays open.");

    let mut draft = Draft::default();
    draft.turn(&draft.dials_of(Roster::new().find("skunk").unwrap())[0], 9);
    assert_eq!(warning(&draft).unwrap(), "Skunk is not in this level, so its numbers do nothing.");
}

#[test]
fn dusk_may_be_as_late_as_in_a_file() {
    let mut draft = Draft::default();
    turn(&mut draft, "Dusk, turn", u32::MAX);
    assert_eq!(draft.check(&Roster::new()).unwrap().dusk(), Some(10_000));
}

#[test]
fn a_name_that_is_too_long_is_kept_and_its_limit_is_named() {
    assert!(built_in().all(|draft| warning(&draft).is_none()));
    let (mut draft, name) = (Draft::default(), "é".repeat(44));
    draft.write(Line::Name, name.clone());
    assert_eq!(draft.text(Line::Name), name);
    assert_eq!(warning(&draft).unwrap(), "The name has 44 characters, and the limit is 40.");
}

#[test]
fn powers_and_every_kind_of_goal_are_set_and_outlast_a_file() {
    let roster = Roster::new();
    let level = include_str!("../../../tests/levels/every-twist.toml");
    let level = Level::from_toml(level, &roster).unwrap();
    let mut draft = Draft::of_level(&level, &roster);
    let reread = |draft: &Draft| Level::from_toml(&draft.to_toml(), &roster).unwrap();
    assert_eq!(reread(&draft).to_spec(), level.to_spec());

    draft.twist(draft.power_pickers()[1].options[4].1.clone());
    assert_eq!(reread(&draft).power(0), Some(crate::Power::Rally));
    let goal = |kind: usize| {
        draft.twist(draft.goal_pickers(&roster)[0].options[kind].1.clone());
        assert_eq!(draft.goal_pickers(&roster)[0].chosen, Some(kind));
        draft.goal_dial().inspect(|dial| draft.turn(dial, 9));
        crate::text::goal(&reread(&draft)).unwrap_or_default()
    };
    let goals = [
        "",
        "Keep the driver ant of c2 alive.",
        "Kill every bee by turn 9.",
        "Lose no citronella ant.",
        "Win by turn 9.",
        "Keep every bee out of column a.",
    ];
    assert_eq!(Vec::from_iter((0..6).map(goal)), goals);
}

#[test]
fn a_level_from_a_position_has_no_leaves_no_spent_power_and_the_rest_of_its_goal() {
    let twisted = include_str!("../../../tests/levels/every-twist.toml");
    for (goal, left) in
        [("keep = 'c2'", "Keep the driver ant of c1 alive."), ("win_by = 9", "Win by turn 8.")]
    {
        let mut profile = profile();
        let level =
            Level::from_toml(&twisted.replace("hold = \"b\"", goal), &profile.roster).unwrap();
        let mut colony = Colony::new(&level, 1);
        for line in ["leafcutter a1", "move c2 c1", "power 2 e3", "end"] {
            let input = crate::text::Input::parse(line, &level).unwrap().unwrap();
            colony.apply(input.command().unwrap()).unwrap();
        }
        let draft = Draft::of_board(colony.board(), &mut profile);
        let made = draft.check(&profile.roster).unwrap();
        assert!(draft.places().all(|(_, ground)| ground != Ground::Rock));
        assert_eq!((made.power(0), crate::text::goal(&made).unwrap()), (None, left.to_owned()));
    }
}
