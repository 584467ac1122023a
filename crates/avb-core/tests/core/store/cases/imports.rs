//! An import adds, takes nothing away, and says truly what it did.

use avb_core::store::{Slot, Storage};

use super::*;
use crate::store::shaky::{DAY, Fault};

fn finish(seeds: std::ops::Range<u64>, storage: &Shaky) {
    let mut store = Store::new(storage.clone());
    seeds.for_each(|seed| store.autosave(&mut Slot::default(), &crate::store::lost(seed)).unwrap());
}

fn finished(storage: &Shaky) -> Vec<u64> {
    let mut store = Store::new(storage.clone());
    store.list_finished(&Roster::new()).map(|game| game.summary().seed()).collect()
}

#[test]
fn an_import_never_pushes_out_my_games_whatever_the_clocks_said() {
    let year = 365 * DAY;
    for (theirs, mine, kept) in
        [(NOON - DAY, NOON, 50), (NOON + year, NOON, 50), (NOON - DAY, NOON - year, 55)]
    {
        let (there, here) = (Shaky::at(theirs), Shaky::at(mine));
        finish(100..150, &there);
        finish(0..5, &here);
        here.set_clock(NOON + DAY);
        assert_eq!(import(&start(&there).export(), &mut start(&here)), "Added 50 games.");
        finish(5..6, &here);
        let games = finished(&here);
        assert!((0..6).all(|seed| games.contains(&seed)) && games.contains(&149), "{games:?}");
        assert_eq!((games[0], games.len()), (5, kept));
    }
}

#[test]
fn the_same_holds_for_runs() {
    let (there, here) = (&mut start(&Shaky::at(NOON - DAY)), &mut new_profile());
    (100..110).for_each(|seed| drop(lose(new_run(seed, there), 0, there)));
    lose(new_run(1, here), 0, here);
    import(&there.export(), here);
    lose(new_run(2, here), 0, here);
    let runs = Shelf::Finished.list(99, here).into_iter().filter(|entry| entry.level().is_none());
    let seeds = Vec::from_iter(runs.map(|run| run.identity.split(',').next().unwrap().to_owned()));
    assert_eq!(
        (&seeds[..3], seeds.len()),
        (&["Seed 2", "Seed 1", "Seed 109"].map(String::from)[..], 10)
    );
}

#[test]
fn each_game_takes_its_place_by_when_it_was_last_played() {
    let (there, here) = (Shaky::at(NOON), Shaky::at(NOON));
    for (seed, storage) in [&there, &here, &there, &here].into_iter().enumerate() {
        storage.set_clock(NOON + DAY * seed as u32);
        finish(seed as u64..seed as u64 + 1, storage);
    }
    let profile = &mut start(&here);
    import(&start(&there).export(), profile);
    import(&file(crate::store::lost(9).to_json()), profile);
    assert_eq!(finished(&here), [3, 2, 1, 0, 9]);
    let identities = Shelf::Finished.list(9, profile).into_iter().map(|it| it.identity).skip(3);
    assert_eq!(Vec::from_iter(identities), ["Seed 0, played 2026-12-25 12:00 UTC", "Seed 9"]);
}

#[test]
fn with_little_room_the_account_is_true_and_the_rest_comes_later() {
    let there = Shaky::at(NOON);
    finish(0..4, &there);
    let file = start(&there).export();
    for room in 0.. {
        let here = Shaky::at(NOON);
        let profile = &mut start(&here);
        here.fail(Fault::From(room));
        let account = profile.import(&file).unwrap();
        here.fail(Fault::None);
        assert_eq!(account.games, finished(&here).len());
        assert_eq!(profile.import(&file).unwrap().games, 4 - account.games);
        match (account.games, &account.failure) {
            (_, None) => return,
            (0, _) => assert!(account.to_string().starts_with("Nothing was added: ")),
            (_, _) => assert!(account.to_string().starts_with("Added only ")),
        }
    }
}

#[test]
fn a_wish_for_calm_is_no_setting_until_the_player_changes_one() {
    let there = &mut new_profile();
    there.set(|settings| settings.volume = 5);
    for changes_one in [false, true] {
        let storage = Shaky::at(NOON);
        let profile = &mut start(&storage);
        profile.prefer_calm();
        assert!(profile.settings.reduced_motion);
        if changes_one {
            profile.set(|settings| settings.volume = 9);
        }
        import(&there.export(), profile);
        let expected = if changes_one { (9, true) } else { (5, false) };
        for settings in [&profile.settings, &start(&storage).settings] {
            assert_eq!((settings.volume, settings.reduced_motion), expected);
        }
    }
}

#[test]
fn a_pack_that_gets_another_folder_takes_its_stars_and_games_along() {
    let [here, there] = ["Ours", "Theirs"].map(|name| {
        let storage = Shaky::at(NOON);
        storage
            .write("levels/week/1.toml", &format!("name = '{name}'\nsize = 3\nbees = 1"))
            .unwrap();
        storage
    });
    let (here, there) = (&mut start(&here), &mut start(&there));
    let level = there.packs().pop().unwrap().levels()[0].level();
    play_out(&mut there.begin(&level), there);
    end_turns(&mut Game::new(Session::new(&level, 1)), 1, there);
    import(&there.export(), here);
    for pack in here.packs().into_iter().filter(|pack| pack.folder().is_some()) {
        let is_theirs = pack.levels()[0].level().name() == "Theirs";
        assert_eq!(here.records().progress(&pack).stars() > 0, is_theirs);
        assert_eq!(here.games_begun(&pack)[0].is_some(), is_theirs);
    }
}
