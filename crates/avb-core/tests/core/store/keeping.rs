//! Autosaves, settings and records.

use std::sync::Barrier;

use avb_core::bot::Idle;
use avb_core::store::{Settings, Slot};
use avb_core::{Level, Roster, Session, campaign};

use super::{ended, names, on_every_storage, seeds, started, text, won};
use crate::support::{game, play_turns, type_in};

const NEWER: &str = r#"{"format": "ants-versus-bees", "version": 9}"#;

#[test]
fn a_new_game_does_not_destroy_an_unfinished_one() {
    on_every_storage(|mut store, _| {
        for seed in [1, 1, 2] {
            store.autosave(&mut Slot::default(), &started(seed)).unwrap();
        }
        store.autosave(&mut Slot::default(), &Session::new(&Level::classic(), 3)).unwrap();
        assert_eq!(seeds(store.unfinished(&Roster::new())), [2, 1, 1]);
    });
}

#[test]
fn a_game_keeps_one_file_which_moves_when_it_ends_and_back_on_undo() {
    on_every_storage(|mut store, storage| {
        let files = || ["unfinished", "finished"].map(|folder| names(storage, folder).len());
        let (mut slot, mut session) = (Slot::default(), started(1));
        while session.board().outcome().is_none() {
            store.autosave(&mut slot, &session).unwrap();
            (slot, session) = store.unfinished(&Roster::new()).next().unwrap();
            play_turns(&mut session, &mut Idle, 1);
        }
        store.autosave(&mut slot, &session).unwrap();
        assert_eq!(files(), [0, 1]);
        type_in(&mut session, "undo");
        store.autosave(&mut slot, &session).unwrap();
        assert_eq!(files(), [1, 0]);
    });
}

#[test]
fn programs_that_go_on_with_one_game_at_the_same_moment_each_keep_their_own() {
    on_every_storage(|mut store, _| {
        let mut slot = Slot::default();
        store.autosave(&mut slot, &started(1)).unwrap();
        let (scripts, start) = (["h a2", "h a3", "h a4", "h a5"], Barrier::new(4));
        std::thread::scope(|scope| {
            for script in scripts {
                let (mut store, mut slot, start) = (store.clone(), slot.clone(), &start);
                scope.spawn(move || {
                    let mut session = started(1);
                    type_in(&mut session, script);
                    start.wait();
                    store.autosave(&mut slot, &session).unwrap();
                });
            }
        });
        assert_eq!(seeds(store.unfinished(&Roster::new())), [1; 4]);
    });
}

#[test]
fn damaged_files_are_set_aside_and_newer_ones_left_alone() {
    on_every_storage(|mut store, storage| {
        store.autosave(&mut Slot::default(), &started(1)).unwrap();
        storage.write("unfinished/cut.json", &started(2).to_json()[..99]).unwrap();
        storage.write("unfinished/newer.json", NEWER).unwrap();
        storage.write("settings.json", "volume").unwrap();
        storage.write("records.json", r#"{"version": 9}"#).unwrap();
        storage.write("order.json", "damaged").unwrap();

        assert_eq!(seeds(store.unfinished(&Roster::new())), [1]);
        assert_eq!((store.settings(), store.records()), (Settings::default(), Default::default()));
        assert_eq!((store.take_notices().len(), store.take_notices().len()), (4, 0));
        store.update_settings(|settings| settings.volume = 5).unwrap();
        store.update_records(|_| {}).unwrap_err();

        let left = ["classic_1_1.json", "cut.json.damaged-1", "newer.json"];
        assert_eq!(names(storage, "unfinished"), left);
        assert_eq!(text(storage, "settings.json.damaged-1"), "volume");
        assert_eq!(text(storage, "records.json"), r#"{"version": 9}"#);
        assert_eq!(store.settings().volume, 5);
    });
}

#[test]
fn a_read_only_store_touches_nothing() {
    on_every_storage(|store, storage| {
        storage.write("records.json", "damaged").unwrap();
        let mut store = store.read_only();
        store.autosave(&mut Slot::default(), &ended()).unwrap();
        store.update_settings(|settings| settings.muted = true).unwrap();
        assert_eq!(store.records().levels_open(), 1);
        assert_eq!(text(storage, "records.json"), "damaged");
        for name in ["settings.json", "order.json", ".lock", "finished"] {
            assert!(!storage.exists(name), "{name}");
        }
    });
}

#[test]
fn records_written_at_the_same_time_are_all_kept() {
    let wins: Vec<_> = campaign::levels()[..6].iter().map(won).collect();
    on_every_storage(|mut store, _| {
        let start = Barrier::new(wins.len());
        std::thread::scope(|scope| {
            for win in &wins {
                scope.spawn(|| {
                    start.wait();
                    store.clone().autosave(&mut Slot::default(), win).unwrap();
                });
            }
        });
        let records = store.records();
        assert!(wins.iter().all(|win| records.campaign(win.level()).is_some()));
    });
}

#[test]
fn what_a_later_release_wrote_is_not_pruned_or_dropped() {
    on_every_storage(|mut store, storage| {
        storage.write("finished/newer.json", NEWER).unwrap();
        storage.write("settings.json", r#"{"version": 1, "theme": ["dusk", 1e400]}"#).unwrap();
        (0..53).for_each(|_| store.autosave(&mut Slot::default(), &ended()).unwrap());
        store.update_settings(|settings| settings.ascii = true).unwrap();

        assert_eq!(text(storage, "finished/newer.json"), NEWER);
        assert_eq!(names(storage, "finished").len(), 51);
        assert!(text(storage, "settings.json").contains(r#""theme": ["dusk", 1e400]"#));
        assert!(store.settings().ascii);
    });
}

#[test]
fn discarding_spares_a_game_that_the_other_program_has_played_on() {
    on_every_storage(|mut store, _| {
        let mut slot = Slot::default();
        store.autosave(&mut slot, &started(1)).unwrap();
        let stale = slot.clone();
        store.autosave(&mut slot, &game(&Level::classic(), 1, "h a2; end")).unwrap();
        for (slot, left) in [(stale, 1), (slot, 0)] {
            store.discard(&slot).unwrap();
            assert_eq!(store.unfinished(&Roster::new()).count(), left);
        }
    });
}
