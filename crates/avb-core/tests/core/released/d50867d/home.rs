//! A whole data folder, and its progress file.
//!
//! Drafts and importing have no public API. Their calls may follow `front`, but not what they find.

use std::fs;
use std::path::Path;

use avb_core::campaign::Daily;
use avb_core::front::Profile;
use avb_core::front::editor::Editor;
use avb_core::store::{self, Store};
use avb_core::{Command, Level, LevelSpec, Roster};
use serde_json::Value;
use tempfile::TempDir;

use super::{contents, lines, path, sample};

/// The folder also has this game at turn 2, which need not be listed beside its later stage.
const EARLIER_STAGE: &str = "unfinished hard, seed 6 ";
const LEVEL_FILES: [&str; 4] =
    ["the-ford.toml", "garden/pack.toml", "garden/01-lawn.toml", "garden/02-pond.toml"];

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        match from.is_dir() {
            true => copy(&from, &to),
            false => drop(fs::copy(from, to).unwrap()),
        }
    }
}

fn released_home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    copy(&path("home"), home.path());
    home
}

fn games_and_runs(store: &mut Store) -> Vec<String> {
    let (roster, mut all) = (&Roster::new(), Vec::new());
    let run = |it| contents::run(&it).join("; ");
    all.extend(store.unfinished(roster).map(|it| format!("unfinished {}", contents::game(&it.1))));
    all.extend(store.finished(roster).map(|it| format!("finished {}", contents::game(&it.1))));
    all.extend(store.unfinished_expeditions(roster).map(|it| format!("unfinished {}", run(it.1))));
    all.extend(store.finished_expeditions(roster).map(|it| format!("finished {}", run(it.1))));
    all.retain(|line| !(line.starts_with(EARLIER_STAGE) && line.contains("to turn 2 ")));
    all.sort();
    all
}

fn assert_whole(home: &Path) {
    let (mut store, roster) = (Store::at(home), Roster::new());
    assert_eq!(games_and_runs(&mut store), lines("home-games.txt"));

    let pack = store::read_pack(home.join("levels/garden"), &roster).unwrap();
    assert_eq!((pack.name(), pack.levels().len()), ("My garden", 2));
    assert_eq!(contents::records(&store.records(), &pack), lines("home-records.txt"));
    let is_of_pond = |level: &Level| pack.position(level) == Some(1);
    assert!(store.list_unfinished(&roster).any(|game| is_of_pond(game.summary().level())));
    for file in LEVEL_FILES.map(|file| format!("levels/{file}")) {
        assert_eq!(fs::read_to_string(home.join(&file)).unwrap(), sample(&format!("home/{file}")));
    }

    let it = store.settings();
    assert_eq!((it.volume, it.music, it.animation_speed), (35, 15, 150));
    assert!(it.muted && it.reduced_motion && it.full_screen && !it.threat_map && it.ascii);
    let (_, daily) = store.daily_game(christmas(), &roster);
    assert_eq!((daily.board().turn(), daily.is_retry()), (4, false));
    assert_eq!(store.take_notices(), [""; 0]);
}

fn christmas() -> Daily {
    "2026-12-25".parse().unwrap()
}

#[test]
fn the_data_folder_opens_whole_at_each_start() {
    let home = released_home();
    assert_whole(home.path());
    assert_whole(home.path());
}

#[test]
fn the_progress_file_opens_whole_in_a_new_folder_and_in_its_own() {
    for home in [tempfile::tempdir().unwrap(), released_home()] {
        Store::at(home.path()).import(&sample("progress.json"), &Roster::new()).unwrap();
        assert_whole(home.path());
    }
}

#[test]
fn each_unfinished_game_plays_to_its_end_and_is_found_after_a_restart() {
    let (home, roster) = (released_home(), Roster::new());
    let mut store = Store::at(home.path());
    let games = Vec::from_iter(store.unfinished(&roster).filter(|it| it.1.board().turn() > 2));
    assert!(games.len() >= 6);
    for (mut slot, mut game) in games {
        while game.apply(Command::End).is_ok() {}
        store.autosave(&mut slot, &game).unwrap();
        let ended = format!("finished {}", contents::game(&game));
        assert!(games_and_runs(&mut Store::at(home.path())).contains(&ended), "{ended}");
    }
}

#[test]
fn the_workbench_keeps_its_draft_and_the_one_that_was_set_aside() {
    let (home, roster) = (released_home(), Roster::new());
    let bench: Value = serde_json::from_str(&sample("home/workbench.json")).unwrap();
    let stored = ["draft", "set_aside"].map(|key| {
        let spec: LevelSpec = serde_json::from_value(bench[key].clone()).unwrap();
        spec.build(&roster).unwrap()
    });
    assert_eq!(stored.each_ref().map(Level::name), ["On the bench", "Set aside"]);

    let mut profile = Profile::new(roster, Store::at(home.path()), || 7, christmas);
    let mut editor = Editor::new(&mut profile);
    assert_eq!(editor.level(), Ok(&stored[0]));
    let drafts = Editor::drafts(&mut profile);
    editor.resume(&drafts[1].id, &mut profile);
    assert_eq!(editor.level(), Ok(&stored[1]));
}
