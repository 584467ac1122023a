use avb_core::campaign::Pack;
use avb_core::front::editor::Own;
use avb_core::front::pages::packs::PackEntry;
use avb_core::front::{Action, Choice, Game, Route};
use avb_core::store::Storage;
use avb_core::{Place, Roster};

use super::{Home, profile};

use crate::support::Opened;

const ONE: &str = "# Mine.\nname = 'One' # The first.\nsize = 3\nbees = 1\nfood = 99\n";
const TWO: &str = "name = 'Two'";
const OTHER: &str = "name = 'Other'";

/// Each level and pack, as its path and its name.
fn listed(home: &Home) -> Vec<String> {
    let all = Own::all(&mut home.start());
    all.iter().map(|own| format!("{} {}", own.path(), own.name)).collect()
}

fn rename(home: &Home, from: &str, to: &str) -> Result<(), String> {
    let profile = &mut home.start();
    Own::all(profile).iter().find(|own| own.name == from).unwrap().rename(to, profile)
}

/// The game of the first level of the first pack, as it was left.
fn game(profile: &mut Opened) -> Game {
    let pack = &profile.store.own_packs(&Roster::new())[0];
    let Route::Play(game) = profile.open_level(pack, 0) else { panic!("no hand is chosen") };
    *game
}

/// That game, with six throwers placed.
fn defended(profile: &mut Opened) -> Game {
    let mut game = game(profile);
    let thrower = game.board().level().find("thrower").unwrap().id();
    let places = (0..6).map(|index| Place::new(index % 3, index / 3)).collect();
    game.act(Action::Place(thrower, places), profile).unwrap();
    game
}

fn stars(profile: &mut Opened) -> u32 {
    let pack = &profile.store.own_packs(&Roster::new())[0];
    profile.store.records().progress(pack).stars()
}

#[test]
fn a_renamed_level_or_pack_keeps_its_stars_and_its_unfinished_game() {
    let home = Home::new(&[("levels/p/1.toml", ONE), ("levels/p/2.toml", TWO)]);
    let profile = &mut home.start();
    defended(profile);
    let old = home.export();
    for (from, to) in [("One", "Uno"), ("p", "The \"best\" pack"), ("Uno", "Eins")] {
        rename(&home, from, to).unwrap();
    }
    let profile = &mut home.start();
    let mut left = game(profile);
    assert_eq!(left.board().ants().count(), 6);
    while left.act(Action::EndTurn, profile).is_ok() {}
    assert_eq!(stars(profile), 3);

    rename(&home, "Eins", "Un").unwrap();
    assert_eq!(rename(&home, "Un", "two").unwrap_err(), "p/2.toml has that name.");
    assert_eq!(stars(&mut home.start()), 3);
    let text = home.read("levels/p/1.toml", 999).unwrap();
    assert!(
        text.starts_with("formerly = [\"One\", \"Uno\", \"Eins\"]\n# Mine.\nname = \"Un\" # The")
    );

    let other = Home::new(&[]);
    assert!(other.import(&old) && other.import(&home.export()) && home.import(&old));
    let expected = ["p/ The \"best\" pack", "p/1.toml Un", "p/2.toml Two"];
    assert_eq!([listed(&home), listed(&other)], [expected; 2]);
    assert_eq!(stars(&mut other.start()), 3);
}

/// As a file manager would.
fn move_folder(home: &Home, from: &str, to: &str) {
    for file in home.list(&format!("levels/{from}")) {
        home.rename(&file.name, &file.name.replace(&format!("/{from}/"), &format!("/{to}/")))
            .unwrap();
    }
}

/// A pack in `p`, whose first level has been won once and begun again.
fn played_pack() -> Home {
    let home = Home::new(&[("levels/p/1.toml", ONE), ("levels/p/2.toml", TWO)]);
    for is_finished in [true, false] {
        let profile = &mut home.start();
        let mut game = defended(profile);
        while is_finished && game.act(Action::EndTurn, profile).is_ok() {}
    }
    home
}

#[test]
fn a_renamed_folder_keeps_its_stars_and_its_unfinished_game_whichever_write_fails() {
    for writes in 0..6 {
        let home = played_pack();
        move_folder(&home, "p", "q");
        home.fail_after(writes);
        home.start();
        home.mend();
        let profile = &mut home.start();
        assert_eq!((stars(profile), game(profile).board().ants().count()), (3, 6), "{writes}");

        move_folder(&home, "q", "p");
        assert_eq!((stars(profile), game(profile).board().ants().count()), (3, 6), "while it runs");
    }
}

/// The stars of each of the player's own packs, as the list of packs shows them.
fn all_stars(profile: &mut Opened) -> Vec<u32> {
    let own = PackEntry::all(profile).into_iter().skip(Pack::built_in().len());
    own.map(|entry| entry.stars()[..1].parse().unwrap()).collect()
}

fn write_pack(home: &Home, folder: &str, texts: [&str; 2]) {
    for (index, text) in texts.into_iter().enumerate() {
        home.write(&format!("levels/{folder}/{}.toml", index + 1), text).unwrap();
    }
}

const EDITED: [&str; 2] = ["name = 'One'", "name = 'Two'\nbees = 9"];

#[test]
fn a_copy_of_a_pack_takes_its_stars_only_once_the_pack_is_gone() {
    let home = played_pack();
    write_pack(&home, "a", [ONE, TWO]);
    assert_eq!(all_stars(&mut home.start()), [0, 3]);
    move_folder(&home, "p", "a");
    assert_eq!(all_stars(&mut home.start()), [3]);
}

#[test]
fn a_pack_that_is_copied_and_then_reworded_keeps_its_game() {
    let home = played_pack();
    write_pack(&home, "z", [ONE, TWO]);
    write_pack(&home, "p", [&format!("{ONE}# Better."), &format!("{TWO} # Better.")]);
    assert_eq!(game(&mut home.start()).board().ants().count(), 6);
}

#[test]
fn a_folder_is_followed_while_half_of_its_levels_are_unchanged() {
    for (texts, stars) in [([EDITED[0], TWO], 3), (EDITED, 0)] {
        let home = played_pack();
        let profile = &mut home.start();
        move_folder(&home, "p", "q");
        write_pack(&home, "q", texts);
        assert_eq!(all_stars(profile), [stars]);
    }
}

#[test]
fn a_folder_that_may_have_been_renamed_or_copied_and_edited_loses_no_stars_either_way() {
    let home = played_pack();
    move_folder(&home, "p", "q");
    write_pack(&home, "p", EDITED);
    assert_eq!(all_stars(&mut home.start()), [3, 3]);
}

#[test]
fn a_win_counts_though_its_folder_was_renamed_during_the_game() {
    for is_another_window_opened in [false, true] {
        let home = Home::new(&[("levels/p/1.toml", ONE), ("levels/p/2.toml", TWO)]);
        let profile = &mut home.start();
        let mut game = defended(profile);
        move_folder(&home, "p", "q");
        is_another_window_opened.then(|| home.start());
        while game.act(Action::EndTurn, profile).is_ok() {}
        let ending = game.ending(profile).unwrap();
        assert!(ending.is_recorded && matches!(ending.choices[0], Choice::Next(_)));
        assert_eq!(all_stars(profile), [3]);
        assert_eq!((home.list("unfinished").len(), home.list("finished").len()), (0, 1));
    }
}

#[test]
fn a_pack_that_moves_between_two_names_stays_one_but_a_copy_stays_a_copy() {
    let (there, here) = (played_pack(), Home::new(&[]));
    write_pack(&here, "q", [ONE, TWO]);
    assert!(here.import(&there.export()) && there.import(&here.export()));
    assert_eq!([all_stars(&mut here.start()), all_stars(&mut there.start())], [[3]; 2]);
    assert_eq!(game(&mut here.start()).board().ants().count(), 6);

    write_pack(&there, "q", [ONE, TWO]);
    let other = Home::new(&[]);
    assert!(other.import(&there.export()));
    assert_eq!(all_stars(&mut other.start()), [3, 0]);
}

#[test]
fn a_renamed_pack_is_not_doubled_by_an_import_though_another_has_its_old_name() {
    let (there, here) = (played_pack(), Home::new(&[]));
    assert!(here.import(&there.export()));
    move_folder(&there, "p", "q");
    there.start();
    write_pack(&there, "p", EDITED);
    for _ in 0..2 {
        assert!(here.import(&there.export()) && there.import(&here.export()));
    }
    assert_eq!([all_stars(&mut here.start()), all_stars(&mut there.start())], [[3, 0], [0, 3]]);
}

#[test]
fn a_loose_level_is_renamed_once_whichever_write_fails_and_can_be_deleted() {
    for writes in 0..4 {
        let home = Home::new(&[("levels/one.toml", ONE)]);
        let old = home.export();
        home.fail_after(writes);
        assert_eq!(rename(&home, "One", "Uno").is_ok(), writes > 0);
        home.mend();
        assert!(home.import(&old));
        let expected = ["one.toml One", "one.toml Uno", "one.toml Uno", "uno.toml Uno"][writes];
        assert_eq!(listed(&home)[0], expected);
        // Only where a move is a write and a removal, and no removal works, does a copy remain.
        assert_eq!(listed(&home).len(), if writes == 2 { 2 } else { 1 });
    }
    let home = Home::new(&[("levels/one.toml", ONE), ("levels/p/1.toml", TWO)]);
    let profile = &mut home.start();
    Own::all(profile).iter().for_each(|own| own.delete(profile));
    assert!(listed(&home).is_empty() && profile.notices().is_empty());
}

#[test]
fn a_pack_with_any_name_moves_even_to_windows_and_back() {
    let chapter = "[[chapter]]\nname = 'A'\nlevels = [{ file = 'why?.toml' }]";
    let files =
        [("levels/Week 1: Basics/why?.toml", ONE), ("levels/Week 1: Basics/pack.toml", chapter)];
    let unix = &mut profile(Home::new(&files).texts.texts);
    let (file, windows) = (unix.store.export(), Home::new(&[]));
    let browser = &mut profile(Home::new(&[]).texts.texts);
    browser.store.import(&file, &Roster::new()).unwrap();
    assert_eq!(Own::all(browser)[0].name, "Week 1: Basics");

    assert!(windows.import(&file) && windows.import(&file));
    assert_eq!(
        listed(&windows),
        ["Week 1- Basics/ Week 1- Basics", "Week 1- Basics/why?.toml One"]
    );
    unix.store.import(&windows.export(), &Roster::new()).unwrap();
    assert_eq!(Own::all(unix).len(), 2);
}

#[test]
fn different_works_of_one_name_are_both_kept_whichever_write_fails() {
    let ours = [("levels/p/1.toml", ONE), ("levels/p/2.toml", TWO), ("levels/x.toml", ONE)];
    let theirs = [("levels/P/1.toml", ONE), ("levels/P/3.toml", OTHER), ("levels/x.toml", TWO)];
    for writes in 0..6 {
        let (here, there) = (Home::new(&ours), Home::new(&theirs));
        here.fail_after(writes);
        here.import(&there.export());
        assert!(!here.exists("levels/p/3.toml"));
        here.mend();
        for _ in 0..2 {
            assert!(here.import(&there.export()) && there.import(&here.export()));
        }
        let expected = [
            "x (2).toml Two",
            "x.toml One",
            "p/ p",
            "p/1.toml One",
            "p/2.toml Two",
            "P (2)/ P (2)",
            "P (2)/1.toml One",
            "P (2)/3.toml Other",
        ];
        assert_eq!(listed(&here), expected);
        assert_eq!(listed(&there).len(), expected.len());
    }
}

#[test]
fn a_pack_that_has_only_grown_is_the_same_pack() {
    let here = Home::new(&[("levels/p/1.toml", ONE)]);
    let there = Home::new(&[("levels/p/1.toml", ONE), ("levels/p/2.toml", TWO)]);
    assert!(there.import(&here.export()) && here.import(&there.export()));
    assert_eq!([listed(&here), listed(&there)], [["p/ p", "p/1.toml One", "p/2.toml Two"]; 2]);
}

#[test]
fn a_file_that_cannot_go_in_is_named() {
    let profile = &mut Home::new(&[("levels/huge.toml", &" ".repeat(2 << 20))]).start();
    profile.export();
    assert!(profile.notices()[0].starts_with("a level was left out: levels/huge.toml"));
}
