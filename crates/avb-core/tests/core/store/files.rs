//! What only files can do: links, dates, pipes, drafts, and paths that the player chose.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use avb_core::store::{Cause, Slot, Store, read_level, read_save, write_save};
use avb_core::{Roster, campaign};
use tempfile::tempdir;

use super::{ended, lost, seeds, started};

const DAY: Duration = Duration::from_secs(86_400);

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|e| e.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn date(path: impl AsRef<Path>, time: SystemTime) {
    File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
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
fn saves_dated_in_the_future_neither_push_out_a_new_game_nor_come_before_it() {
    let (home, roster) = (tempdir().unwrap(), Roster::new());
    let (mut store, future) = (Store::at(home.path()), SystemTime::now() + 365 * DAY);
    let plant = |name: String, save: String| {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, save).unwrap();
        date(path, future);
    };
    (10..60).for_each(|seed| plant(format!("finished/{seed}.json"), lost(seed).to_json()));
    let (mut won, mut older) = (Slot::default(), Slot::default());
    store.autosave(&mut won, &ended()).unwrap();
    assert_eq!(store.finished(&roster).next().unwrap().0, won);
    assert_eq!(names(&home.path().join("finished")).len(), 50);

    store.autosave(&mut older, &started(1)).unwrap();
    store.autosave(&mut Slot::default(), &started(2)).unwrap();
    date(older.path().unwrap(), future);
    plant("unfinished/copied.json".into(), started(3).to_json());
    assert_eq!(seeds(store.unfinished(&roster)), [2, 1, 3]);
}

#[test]
fn a_game_that_does_not_say_when_it_was_played_has_the_date_of_its_file() {
    let home = tempdir().unwrap();
    let (mut store, mut slot) = (Store::at(home.path()), Slot::default());
    store.autosave(&mut slot, &started(1)).unwrap();
    write_save(slot.path().unwrap(), &started(1)).unwrap();
    date(slot.path().unwrap(), SystemTime::UNIX_EPOCH + DAY + Duration::from_secs(3_725));
    let game = store.list_unfinished(&Roster::new()).next().unwrap();
    assert_eq!(game.modified(), Some(DAY + Duration::from_secs(3_725)));
}

#[cfg(unix)]
#[test]
fn linked_settings_stay_linked_even_before_their_file_exists() {
    let (home, dotfiles) = (tempdir().unwrap(), tempdir().unwrap());
    let (link, file) = (home.path().join("settings.json"), dotfiles.path().join("avb.json"));
    std::os::unix::fs::symlink(&file, &link).unwrap();
    for volume in [5, 6] {
        Store::at(home.path()).update_settings(|settings| settings.volume = volume).unwrap();
        assert!(link.is_symlink());
        assert!(fs::read_to_string(&file).unwrap().contains(&format!("\"volume\": {volume}")));
    }
}

#[test]
fn the_drafts_of_killed_programs_are_removed_and_nothing_else() {
    let (home, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let unfinished = home.path().join("unfinished");
    fs::create_dir(&unfinished).unwrap();
    for folder in [home.path(), &unfinished, elsewhere.path()] {
        for name in [".avb-draft-old", ".avb-draft-new", ".tmpAb12Cd"] {
            fs::write(folder.join(name), "{").unwrap();
        }
        date(folder.join(".avb-draft-old"), SystemTime::now() - DAY);
    }
    Store::at(home.path()).autosave(&mut Slot::default(), &started(1)).unwrap();
    write_save(elsewhere.path().join("game.json"), &started(1)).unwrap();
    assert_eq!(names(&unfinished), ["classic_1_1.json"]);
    assert_eq!(names(home.path()), [".lock", ".tmpAb12Cd", "order.json", "unfinished"]);
    // Outside the data folder there is no lock, so a new draft may be another program's.
    assert_eq!(names(elsewhere.path()), [".avb-draft-new", ".tmpAb12Cd", "game.json"]);
}

#[test]
fn a_folder_that_cannot_be_locked_still_keeps_one_save_and_the_record() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join(".lock")).unwrap();
    let (mut store, mut slot) = (Store::at(home.path()), Slot::default());
    let win = super::won(&campaign::levels()[0]);
    for game in [&started(1), &started(2), &win] {
        store.autosave(&mut slot, game).unwrap();
    }
    let count = |folder| names(&home.path().join(folder)).len();
    assert_eq!((count("unfinished"), count("finished")), (0, 1));
    assert!(store.records().campaign(win.level()).is_some());
}

#[cfg(unix)]
#[test]
fn a_pipe_in_the_data_folder_is_never_opened() {
    let home = tempdir().unwrap();
    let mut store = Store::at(home.path());
    store.autosave(&mut Slot::default(), &started(1)).unwrap();
    let pipes = ["unfinished/pipe.json", "settings.json"].map(|name| home.path().join(name));
    assert!(std::process::Command::new("mkfifo").args(pipes).status().unwrap().success());
    assert_eq!(store.list_unfinished(&Roster::new()).count(), 1);
    assert_eq!(store.settings().volume, 70);
    assert!(store.take_notices()[0].ends_with("settings.json: it is not an ordinary file"));
}

#[test]
fn a_file_in_the_way_of_a_folder_is_an_error() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("unfinished"), "").unwrap();
    let error = Store::at(home.path()).autosave(&mut Slot::default(), &started(1)).unwrap_err();
    assert!(error.to_string().ends_with("unfinished: not a directory"), "{error}");
}
