use super::*;
use crate::bot::{Bot, Greedy, Seat};
use crate::campaign::Pack;
use crate::store::{MemoryStorage, Store};
use crate::{Colony, Command, Dice, Ground, Place};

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
    let dial = draft.dials().into_iter().find(|dial| dial.label == label).unwrap();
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
    draft.add_bees(Launch { turn: 4, hive: "h5".parse().ok() }, "wasp", 2);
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
        editor.edit(Some("paint"), &mut profile, wall);
    }
    assert!(editor.level().unwrap_err().to_string().contains("would be stuck for ever"));
    assert_eq!(editor.save(false, &mut profile), Saving::Failed);
    editor.undo(&mut profile);
    assert_eq!((editor.draft(), editor.history()), (&Draft::default(), [false, true]));
    editor.redo(&mut profile);
    assert!(editor.level().is_err());
}

#[test]
fn unsaved_work_outlasts_the_window_and_the_opening_of_another_level() {
    let mut profile = profile();
    Editor::new(&mut profile).edit(None, &mut profile, |it| it.write(Line::Name, "Ford".into()));
    let mut editor = Editor::new(&mut profile);
    assert!(editor.is_unsaved() && editor.file_name() == "ford.toml");
    editor.open(Draft::of_level(&Level::hard(), &profile.roster), &mut profile);
    let mut editor = Editor::new(&mut profile);
    assert!(!editor.is_unsaved() && editor.file_name() == "hard.toml");
    editor.undo(&mut profile);
    assert_eq!(editor.file_name(), "ford.toml");
}

#[test]
fn a_file_is_replaced_only_when_that_is_asked_for() {
    let (mut profile, file) = (profile(), || "my-level.toml".to_owned());
    let mut editor = Editor::new(&mut profile);
    let food =
        |profile: &Profile| profile.store.own_level(&file(), &profile.roster).unwrap().food();
    assert_eq!(editor.save(false, &mut profile), Saving::Saved(file()));
    editor.edit(None, &mut profile, |draft| turn(draft, "Food", 9));
    assert_eq!((editor.save(false, &mut profile), food(&profile)), (Saving::Exists(file()), 4));
    assert_eq!((editor.save(true, &mut profile), food(&profile)), (Saving::Saved(file()), 9));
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
