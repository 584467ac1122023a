//! Finding saved games.

use avb_core::bot::Idle;
use avb_core::campaign::{self, Daily};
use avb_core::store::Slot;
use avb_core::{Outcome, Roster};

use super::{ended, names, on_every_storage, seeds, started};
use crate::support::{game, play_turns, type_in};

#[test]
fn the_latest_game_is_the_one_saved_last() {
    on_every_storage(|mut store, storage| {
        let mut slots = vec![Slot::default(); 4];
        for seed in [2, 3, 1, 3] {
            store.autosave(&mut slots[seed], &started(seed as u64)).unwrap();
        }
        assert_eq!(seeds(store.unfinished(&Roster::new())), [3, 1, 2]);
        storage.write("unfinished/copied.json", &started(4).to_json()).unwrap();
        assert_eq!(seeds(store.unfinished(&Roster::new())), [4, 3, 1, 2]);
    });
}

#[test]
fn a_listing_tells_how_each_game_stands() {
    on_every_storage(|mut store, _| {
        let (mut slot, session) = (Slot::default(), ended());
        store.autosave(&mut slot, &session).unwrap();
        let listed = store.list_finished(&Roster::new()).next().unwrap();
        let summary = listed.summary();
        assert_eq!((listed.slot(), summary.level()), (&slot, session.level()));
        assert_eq!(
            (summary.seed(), summary.turn(), summary.queens_alive(), summary.outcome()),
            (3, 3, 5, Some(Outcome::Starved))
        );
        let (opened, loading) = store.begin_loading(&listed, &Roster::new()).unwrap();
        assert_eq!((opened, loading.finish().colony()), (slot, session.colony()));
    });
}

#[test]
fn a_listing_leaves_the_commands_to_the_load() {
    on_every_storage(|mut store, storage| {
        let save = started(1).to_json().replace("harvester a1", "nonsense");
        storage.write("unfinished/game.json", &save).unwrap();
        let listed = store.list_unfinished(&Roster::new()).next().unwrap();
        let error = store.begin_loading(&listed, &Roster::new()).unwrap_err();
        assert!(error.to_string().ends_with("'nonsense' is not a command of its level"));
        assert_eq!(names(storage, "unfinished"), ["game.json.damaged-1"]);
    });
}

#[test]
fn a_game_with_other_insects_is_left_to_its_own_program_in_silence() {
    let theirs = crate::random_play::outsider::roster().unwrap();
    on_every_storage(|mut store, _| {
        store.autosave(&mut Slot::default(), &game(&theirs.default_level(), 4, "end")).unwrap();
        assert_eq!(store.list_unfinished(&Roster::new()).count(), 0);
        assert_eq!(store.take_notices(), [""; 0]);
        assert_eq!(seeds(store.unfinished(&theirs)), [4]);
    });
}

#[test]
fn every_daily_hive_and_campaign_level_goes_on_however_long_ago_it_was_left() {
    let (roster, levels) = (Roster::new(), campaign::levels());
    let [today, tomorrow] = ["2026-12-25", "2026-12-26"].map(|day| day.parse().unwrap());
    on_every_storage(|mut store, _| {
        let (mut slot, mut daily) = store.daily_game(today, &roster);
        type_in(&mut daily, "end");
        store.autosave(&mut slot, &daily).unwrap();
        assert!(store.campaign_game(&roster).is_none());
        let games = [1, 2].map(|index| game(&levels[index], index as u64, "end"));
        for game in games.into_iter().chain((0..12).map(started)) {
            store.autosave(&mut Slot::default(), &game).unwrap();
        }
        let turn = |day| store.daily_game(day, &roster).1.board().turn();
        assert_eq!([today, tomorrow].map(turn), [2, 1]);
        assert_eq!(store.campaign_game(&roster).unwrap().0, 2);
    });
}

#[test]
fn a_daily_hive_that_was_lost_or_thrown_away_comes_back_as_a_retry() {
    let (roster, daily) = (Roster::new(), "2026-12-25".parse().unwrap());
    for turns in [1, 99] {
        on_every_storage(|mut store, _| {
            let (mut slot, mut first) = store.daily_game(daily, &roster);
            play_turns(&mut first, &mut Idle, turns);
            store.autosave(&mut slot, &first).unwrap();
            store.discard(&slot).unwrap();
            assert!(!first.is_retry());

            let (mut slot, mut second) = store.daily_game(daily, &roster);
            type_in(&mut second, "end");
            store.autosave(&mut slot, &second).unwrap();
            let mut second = store.daily_game(daily, &roster).1;
            play_turns(&mut second, &mut Idle, 99);
            assert!(Daily::share(&second).unwrap().contains("Lost in 7 turns, on a retry\n"));
        });
    }
}
