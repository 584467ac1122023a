//! Games that arrive as a link or a file.

use avb_core::campaign::{Daily, Pack};
use avb_core::front::{Arrival, File, Link, Route, Share};
use avb_core::store::{MemoryStorage, Slot, Store};
use avb_core::{Command, Level, Roster, Session};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use crate::support::Opened;

fn profile() -> Opened {
    let store = Store::new(MemoryStorage::default());
    Opened::new(Roster::new(), store, || 7, || "2026-03-01".parse().unwrap())
}

fn file(text: &str) -> File {
    File { name: "all.json".into(), text: text.into() }
}

fn followed(address: &str) -> Session {
    match profile().follow(address) {
        Some(Route::Play(game)) => game.session().clone(),
        other => panic!("{address} gave {other:?}"),
    }
}

/// A game of `level` after `turns` turns, or fewer if it ends, which `profile` has saved.
fn play(profile: &mut Opened, level: &Level, turns: usize) -> Session {
    let mut session = Session::new(level, 3);
    (0..turns).for_each(|_| drop(session.apply(Command::End)));
    profile.store.autosave(&mut Slot::default(), &session).unwrap();
    session
}

#[test]
fn a_shared_link_starts_the_same_game() {
    let roster = Roster::new();
    let own = Level::from_toml("name = 'Mine & <b>'\nsize = 4\nbees = 9", &roster).unwrap();
    let mut timed = Session::new(&Level::hard(), u64::MAX);
    timed.set_timer(Some(std::time::Duration::from_millis(2500)));
    let daily: Daily = "2026-12-25".parse().unwrap();
    for (session, start) in [
        (daily.session(), "#daily=2026-12-25"),
        (timed, "#level=hard&seed=18446744073709551615&timer=2.5"),
        (Session::new(&own, 1), "#custom="),
        (Session::new(&Level::hard().with_food(40).unwrap(), 1), "#custom="),
    ] {
        let link = Share::of(&session, &mut profile()).unwrap().link;
        assert!(link.starts_with(start) && link.len() < 1000, "{link}");
        let again = followed(&format!("https://example.org/a/game/?from=chat{link}"));
        assert_eq!(again.to_json(), session.to_json());
    }
}

#[test]
fn every_built_in_level_goes_by_its_name_with_any_hand() {
    for pack in Pack::built_in() {
        for entry in pack.levels() {
            let first = entry.level().ants()[0].key().to_owned();
            for level in entry.with_hand(&[&first]).into_iter().chain([entry.level()]) {
                let link = Link::of_level(&level, &Roster::new()).unwrap();
                assert!(link.starts_with("#level="), "{link}");
                assert_eq!(followed(&link).level().to_toml(), level.to_toml());
            }
        }
    }
}

#[test]
fn an_address_may_leave_things_out_or_use_a_query() {
    assert_eq!(followed("#daily").level().name(), "Daily hive 2026-03-01");
    assert_eq!(followed("#level=classic").seed(), 7);
    assert_eq!(followed("/?utm_source=x&level=cl%61ssic&seed=2").seed(), 2);
    for title in ["", "#", "https://example.org/?utm_source=x"] {
        assert_eq!(Link::parse(title, &Roster::new()).unwrap(), None);
    }
}

#[test]
fn an_expedition_goes_by_a_link_and_with_all_progress() {
    for address in ["#expedition=12&rank=2&colony=raft", "#week=2026-W52"] {
        let (mut there, mut here) = (profile(), profile());
        let Some(Route::Camp(camp)) = there.follow(address) else { panic!() };
        let run = camp.run();
        assert_eq!(Link::of_run(run), address);
        here.open_file(&file(&there.store.export())).unwrap();
        let (_, moved) = here.store.unfinished_expeditions(&Roster::new()).next().unwrap();
        assert_eq!(moved.to_json(), run.to_json());
    }
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    let packed = |text: &str| {
        let bytes = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6);
        format!("#custom={}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
    };
    let whole = packed("name = 'A level whose link has been cut'");
    for (address, cause) in [
        ("#top", "names no game"),
        ("#daily=2026-13-01", "is not a date"),
        ("#week=2026-W60", "is not a week"),
        ("#expedition=1&rank=200", "is not a rank"),
        ("#daily&seed=1", "'seed' has no place"),
        ("#level=hard&level=classic", "a second level"),
        ("#level=hart", "'hart' is not a level"),
        ("#level=hard&seed=-1", "'-1' is not a seed"),
        ("#level=hard&timer=NaN", "from 0.1 to 3600"),
        ("#level=hard&seed=%1b[2J", "is not a seed"),
        (&whole[..whole.len() - 8], "cut short"),
        (&packed("size = 99"), "size"),
        (&packed(&" ".repeat(Link::MAX_LEVEL + 1)), "over 64 KiB"),
        (&format!("#custom={}", "A".repeat(Link::MAX_LENGTH)), "over 8000 characters"),
    ] {
        let mut profile = profile();
        assert!(profile.follow(address).is_none());
        let notice = profile.take_notices().concat();
        assert!(notice.contains(cause) && !notice.contains('\x1b'), "{notice}");
    }
}

#[test]
fn a_link_goes_on_with_its_unfinished_game() {
    let mut profile = profile();
    play(&mut profile, &Level::hard(), 2);
    let mut turn = |link| crate::front::game_at(profile.follow(link).unwrap()).board().turn();
    assert_eq!([turn("#level=hard&seed=3"), turn("#level=hard&seed=4")], [3, 1]);
}

#[test]
fn a_save_that_is_opened_twice_is_kept_once() {
    let text = format!("\u{feff}{}", play(&mut profile(), &Level::hard(), 2).to_json());
    let mut profile = profile();
    for _ in 0..2 {
        let Some(Arrival::Route(route)) = profile.open_file(&file(&text)) else { panic!() };
        assert_eq!(crate::front::game_at(route).board().turn(), 3);
    }
    assert_eq!(profile.store.list_unfinished(&Roster::new()).count(), 1);
}

#[test]
fn progress_moves_to_another_store_and_takes_nothing_from_it() {
    let records = |cleared: &str, queens: u32, score: u32| {
        let best = format!(r#"{{"2026-01-01": {{"stars": 1, "queens": {queens}, "turns": 9}}}}"#);
        let text = format!(
            r#"{{"cleared": [{cleared}], "daily": {best}, "invaders": {{"arcade": {score}}}}}"#
        );
        serde_json::from_str::<avb_core::campaign::Records>(&text).unwrap()
    };
    let (mut there, mut here) = (profile(), profile());
    there.store.update_records(|own| *own = records(r#""a""#, 4, 10)).unwrap();
    here.store.update_records(|own| *own = records(r#""b""#, 2, 30)).unwrap();
    play(&mut there, &Level::hard(), 2);
    play(&mut there, &Level::classic(), 200);
    play(&mut here, &Level::hard(), 1);
    let (text, before) = (there.store.export(), here.store.export());

    for bad in
        [&text[..text.len() / 2], "{}", &text.replace("\"version\": 1,\n", "\"version\": 9,")]
    {
        assert!(here.open_file(&file(bad)).is_none());
        assert_eq!((here.take_notices().len(), here.store.export()), (1, before.clone()));
    }
    assert_eq!(
        here.store.import(&text, &Roster::new()).unwrap().to_string(),
        "Added 1 game, later moves of 1 saved game and the records."
    );
    let again = here.store.import(&text, &Roster::new()).unwrap();
    assert_eq!(again.to_string(), "Nothing was added: all of it is here already.");
    assert_eq!(here.store.list_unfinished(&Roster::new()).count(), 1);
    let (merged, best) = (here.store.records(), records(r#""a", "b""#, 4, 30));
    let json = |records| serde_json::to_value(records).unwrap();
    for key in ["cleared", "daily", "invaders"] {
        assert_eq!(json(&merged)[key], json(&best)[key]);
    }
}

#[test]
fn levels_move_with_progress_but_never_over_another_or_out_of_their_folder() {
    let (mut there, mut here) = (profile(), profile());
    for file in ["new.toml", "same.toml", "stray.toml"] {
        there.store.save_level(file, "name = 'Theirs'", false).unwrap();
    }
    here.store.save_level("same.toml", "name = 'Ours'", false).unwrap();
    here.open_file(&file(&there.store.export().replace("stray.toml", "../stray.toml")));
    let levels = here.store.own_levels(&Roster::new());
    assert_eq!(Vec::from_iter(levels.iter().map(|it| it.1.name())), ["Theirs", "Theirs", "Ours"]);
    assert_eq!(here.take_notices().iter().filter(|it| it.contains("was left out")).count(), 1);
}

#[test]
fn a_game_that_cannot_be_filed_is_left_out_and_stops_no_import() {
    let mut there = profile();
    play(&mut there, &Level::hard(), 2);
    play(&mut there, &Level::classic(), 2);
    let text = there.store.export().replacen(r#"\"name\":\"classic\","#, "", 1);
    let account = profile().import(&file(&text)).unwrap();
    assert_eq!((account.games, account.left_out), (1, 1));
    assert!(account.failure.is_none());
}
