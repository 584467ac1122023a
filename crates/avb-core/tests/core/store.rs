//! Files: nothing is lost, whatever is found on the disk.

use std::fs;
use std::path::Path;

use avb_core::bot::{Greedy, Idle};
use avb_core::store::{Cause, Settings, Slot, Store, read_level, read_save, write_save};
use avb_core::{Level, Roster, Session, campaign};
use tempfile::tempdir;

use crate::support::{game, play_turns, played_out, type_in};

fn started(seed: u64) -> Session {
    game(&Level::classic(), seed, "h a1; end")
}

fn seeds(games: impl Iterator<Item = (Slot, Session)>) -> Vec<u64> {
    let mut seeds: Vec<_> = games.map(|(_, session)| session.seed()).collect();
    seeds.sort_unstable();
    seeds
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|e| e.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_save_replaces_only_a_save() {
    let folder = tempdir().unwrap();
    let (ours, theirs) = (folder.path().join("game.json"), folder.path().join("notes.json"));
    write_save(&ours, &started(1)).unwrap();
    write_save(&ours, &started(2)).unwrap();
    assert_eq!(read_save(&ours, &Roster::new()).unwrap().seed(), 2);

    fs::write(&theirs, r#"{"version": 1}"#).unwrap();
    for path in [&*theirs, folder.path()] {
        assert!(matches!(write_save(path, &started(1)).unwrap_err().cause(), Cause::Occupied));
    }
    assert_eq!(fs::read_to_string(&theirs).unwrap(), r#"{"version": 1}"#);
    assert_eq!(names(folder.path()), ["game.json", "notes.json"]);
}

#[test]
fn a_save_that_cannot_be_written_leaves_the_old_one_whole() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.json");
    write_save(&path, &started(1)).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    write_save(&path, &started(2)).unwrap_err();
    assert_eq!(read_save(&path, &Roster::new()).unwrap().seed(), 1);

    let error = write_save(folder.path().join("no/such/folder.json"), &started(1)).unwrap_err();
    assert!(matches!(error.cause(), Cause::Io(_)) && error.to_string().contains("folder.json: "));
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let folder = tempdir().unwrap();
    let (file, link) = (folder.path().join("game.json"), folder.path().join("link.json"));
    write_save(&file, &started(1)).unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    write_save(&link, &started(2)).unwrap();
    assert!(link.is_symlink() && read_save(&file, &Roster::new()).unwrap().seed() == 2);
}

#[test]
fn a_file_past_its_limit_or_not_utf8_is_refused_by_name() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("level.toml");
    let cause = || {
        read_level(&path, &Roster::new())
            .unwrap_err()
            .to_string()
            .split_once("level.toml: ")
            .unwrap()
            .1
            .to_owned()
    };
    fs::write(&path, b"size = 5\nname = 'caf\xe9'").unwrap();
    assert_eq!(cause(), "line 2 is not UTF-8 text: save the file as UTF-8");
    fs::File::create(&path).unwrap().set_len(1 << 30).unwrap();
    assert_eq!(cause(), "the file is too large: the limit is 1 MiB");
    assert!(matches!(read_save(&path, &Roster::new()).unwrap_err().cause(), Cause::TooLarge(_)));
}

#[test]
fn a_new_game_does_not_destroy_an_unfinished_one() {
    let (home, roster) = (tempdir().unwrap(), Roster::new());
    let mut store = Store::at(home.path());
    for seed in [1, 1, 2] {
        store.autosave(&mut Slot::default(), &started(seed)).unwrap();
    }
    store.autosave(&mut Slot::default(), &Session::new(&Level::classic(), 3)).unwrap();
    assert_eq!(seeds(store.unfinished(&roster)), [1, 1, 2]);
}

#[test]
fn a_game_keeps_one_file_which_moves_when_it_ends_and_back_on_undo() {
    let (home, roster) = (tempdir().unwrap(), Roster::new());
    let (mut store, mut slot, mut session) = (Store::at(home.path()), Slot::default(), started(1));
    while session.board().outcome().is_none() {
        store.autosave(&mut slot, &session).unwrap();
        (slot, session) = Store::at(home.path()).unfinished(&roster).next().unwrap();
        play_turns(&mut session, &mut Idle, 1);
    }
    store.autosave(&mut slot, &session).unwrap();
    assert_eq!(
        (seeds(store.unfinished(&roster)), seeds(store.finished(&roster))),
        (vec![], vec![1])
    );
    type_in(&mut session, "undo");
    store.autosave(&mut slot, &session).unwrap();
    assert_eq!(
        (seeds(store.unfinished(&roster)), seeds(store.finished(&roster))),
        (vec![1], vec![])
    );
}

#[test]
fn two_programs_that_continue_one_game_each_keep_their_own() {
    let (home, roster) = (tempdir().unwrap(), Roster::new());
    let mut store = Store::at(home.path());
    store.autosave(&mut Slot::default(), &started(1)).unwrap();
    let continued = store.unfinished(&roster).next().unwrap();
    for script in ["h a2", "end"] {
        let (mut slot, mut session) = continued.clone();
        type_in(&mut session, script);
        store.autosave(&mut slot, &session).unwrap();
    }
    assert_eq!(seeds(store.unfinished(&roster)), [1, 1]);
}

#[test]
fn damaged_files_are_set_aside_and_newer_ones_left_alone() {
    let (home, roster) = (tempdir().unwrap(), Roster::new());
    let (mut store, unfinished) = (Store::at(home.path()), home.path().join("unfinished"));
    store.autosave(&mut Slot::default(), &started(1)).unwrap();
    fs::write(unfinished.join("cut.json"), &started(2).to_json()[..99]).unwrap();
    fs::write(unfinished.join("newer.json"), r#"{"format": "ants-versus-bees", "version": 9}"#)
        .unwrap();
    fs::write(home.path().join("settings.json"), "volume").unwrap();
    fs::write(home.path().join("records.json"), r#"{"version": 9}"#).unwrap();

    assert_eq!(seeds(store.unfinished(&roster)), [1]);
    assert_eq!((store.settings(), store.records()), (Settings::default(), Default::default()));
    assert_eq!((store.take_notices().len(), store.take_notices().len()), (4, 0));
    store.update_settings(|settings| settings.volume = 5).unwrap();
    store.update_records(|_| {}).unwrap_err();

    assert_eq!(names(&unfinished), ["classic_1_1.json", "cut.json.damaged-1", "newer.json"]);
    let text = |name| fs::read_to_string(home.path().join(name)).unwrap();
    assert_eq!(
        [text("settings.json.damaged-1"), text("records.json")],
        ["volume", r#"{"version": 9}"#]
    );
    assert_eq!(store.settings().volume, 5);
}

#[test]
fn a_read_only_store_touches_nothing() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("records.json"), "damaged").unwrap();
    let mut store = Store::at(home.path()).read_only();
    store.autosave(&mut Slot::default(), &played_out(&Level::classic(), 1, &mut Idle)).unwrap();
    store.update_settings(|settings| settings.muted = true).unwrap();
    assert_eq!(store.records().levels_open(), 1);
    assert_eq!(names(home.path()), ["records.json"]);
}

#[test]
fn records_written_at_the_same_time_are_all_kept() {
    let (home, levels) = (tempdir().unwrap(), &campaign::levels()[..6]);
    let win = |level| {
        let mut games = (0..).map(|seed| played_out(level, seed, &mut Greedy::default()));
        games.find(|game| campaign::stars(game.board()) > 0).unwrap()
    };
    let (wins, start): (Vec<_>, _) = (levels.iter().map(win).collect(), std::sync::Barrier::new(6));
    std::thread::scope(|scope| {
        for win in &wins {
            scope.spawn(|| {
                start.wait();
                Store::at(home.path()).autosave(&mut Slot::default(), win).unwrap();
            });
        }
    });
    let records = Store::at(home.path()).records();
    assert!(levels.iter().all(|level| records.campaign(level).is_some()));
}

#[test]
fn version_1_settings_and_records_open_whole() {
    let mut store =
        Store::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/home-v1")).read_only();
    let (settings, records) = (store.settings(), store.records());
    assert_eq!(
        (settings.volume, settings.animation_speed, settings.reduced_motion),
        (40, 150, true)
    );
    let record = records.campaign(&campaign::levels()[0]).unwrap();
    assert_eq!(
        (records.levels_open(), record.stars(), record.queens(), record.turns()),
        (3, 3, 4, 15)
    );
    assert_eq!(records.daily("2026-12-25".parse().unwrap()).unwrap().queens(), 2);
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn what_a_later_release_wrote_is_not_overwritten_pruned_or_dropped() {
    let (home, newer) = (tempdir().unwrap(), r#"{"format": "ants-versus-bees", "version": 2}"#);
    let (mut store, finished) = (Store::at(home.path()), home.path().join("finished"));
    fs::create_dir(&finished).unwrap();
    fs::write(finished.join("newer.json"), newer).unwrap();
    fs::write(home.path().join("settings.json"), r#"{"version": 1, "theme": "dusk"}"#).unwrap();

    write_save(finished.join("newer.json"), &started(1)).unwrap_err();
    let ended = game(&Level::classic(), 3, "t d1; end; end");
    (0..53).for_each(|_| store.autosave(&mut Slot::default(), &ended).unwrap());
    store.update_settings(|settings| settings.muted = true).unwrap();

    assert_eq!(fs::read_to_string(finished.join("newer.json")).unwrap(), newer);
    assert!((50..=51).contains(&names(&finished).len()));
    assert!(fs::read_to_string(home.path().join("settings.json")).unwrap().contains("dusk"));
    assert!(store.settings().muted);
}

#[test]
fn discarding_spares_a_game_that_the_other_program_has_played_on() {
    let (home, roster) = (tempdir().unwrap(), Roster::new());
    let (mut store, mut slot) = (Store::at(home.path()), Slot::default());
    store.autosave(&mut slot, &started(1)).unwrap();
    let stale = slot.clone();
    store.autosave(&mut slot, &game(&Level::classic(), 1, "h a1; end; end")).unwrap();
    for (slot, left) in [(stale, 1), (slot, 0)] {
        store.discard(&slot).unwrap();
        assert_eq!(store.unfinished(&roster).count(), left);
    }
}

#[test]
fn a_game_with_other_insects_is_left_to_its_own_program_in_silence() {
    let (home, theirs) = (tempdir().unwrap(), crate::random_play::outsider::roster().unwrap());
    let mut store = Store::at(home.path());
    store.autosave(&mut Slot::default(), &game(&theirs.default_level(), 4, "end")).unwrap();
    assert_eq!((seeds(store.unfinished(&Roster::new())), store.take_notices()), (vec![], vec![]));
    assert_eq!(seeds(store.unfinished(&theirs)), [4]);
}

#[test]
fn the_daily_hive_and_a_campaign_level_go_on_where_they_were_left() {
    let (home, roster) = (tempdir().unwrap(), Roster::new());
    let (mut store, [today, tomorrow]) =
        (Store::at(home.path()), ["2026-12-25", "2026-12-26"].map(|day| day.parse().unwrap()));
    let (mut slot, mut daily) = store.daily_game(today, &roster);
    type_in(&mut daily, "end");
    store.autosave(&mut slot, &daily).unwrap();
    assert!(store.campaign_game(&roster).is_none());
    store.autosave(&mut Slot::default(), &game(&campaign::levels()[2], 1, "end")).unwrap();
    assert_eq!(
        [today, tomorrow].map(|day| store.daily_game(day, &roster).1.board().turn()),
        [2, 1]
    );
    assert_eq!(store.campaign_game(&roster).unwrap().0, 2);
}
