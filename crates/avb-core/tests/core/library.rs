//! The player's own levels and packs, on any storage.

use avb_core::campaign::{Pack, Records};
use avb_core::front::{Action, Choice, File, Game, Profile, Route};
use avb_core::store::{MemoryStorage, Slot, Storage, Store};
use avb_core::{Level, Place, Roster, Session};

use crate::support::Opened;

fn easy(name: &str) -> String {
    format!("name = '{name}'\nsize = 3\nbees = 1")
}

fn profile(files: &[(&str, &str)]) -> Opened {
    let storage = MemoryStorage::default();
    files.iter().for_each(|(name, text)| storage.write(&format!("levels/{name}"), text).unwrap());
    Opened::new(Roster::new(), Store::new(storage), || 1, || "2026-12-25".parse().unwrap())
}

fn begin(profile: &mut Profile, pack: &Pack, index: usize) -> Game {
    let Route::Play(game) = profile.open_level(pack, index) else {
        panic!("no hand is chosen here")
    };
    *game
}

#[test]
fn a_folder_is_a_campaign_that_is_left_taken_up_won_and_recorded() {
    let (one, two) = (easy("One"), easy("Two"));
    let files = [
        ("a/9.toml", &*one),
        ("a/10.TOML", &two),
        ("a/._9.toml", "?"),
        ("b/1.toml", &one),
        ("b/pack.toml", ""),
    ];
    let profile = &mut profile(&files);
    let [a, b] = &profile.store.own_packs(&Roster::new())[..] else { panic!("two packs") };
    assert_eq!(Vec::from_iter(a.levels().iter().map(|level| level.slug())), ["one", "two"]);
    assert_eq!([a.name(), b.name()], ["a", "b"]);

    let mut game = begin(profile, b, 0);
    let harvester = game.board().level().ants()[0].id();
    game.act(Action::Place(harvester, vec![Place::new(0, 0)]), profile).unwrap();
    assert!(!begin(profile, a, 0).session().can_undo(), "the same level in another pack");
    let mut game = begin(profile, b, 0);
    assert!(game.session().can_undo() && game.session().to_json().contains(r#""version":2"#));
    while game.act(Action::EndTurn, profile).is_ok() {}
    let ending = game.ending(profile).unwrap();
    assert!(ending.is_recorded && ending.remarks == ["The campaign is complete."]);
    let stars = |pack| profile.store.records().progress(pack).stars();
    assert_eq!([a, b].map(stars), [0, ending.stars.into()]);

    let mut game = begin(profile, a, 0);
    while game.act(Action::EndTurn, profile).is_ok() {}
    assert_eq!(game.ending(profile).unwrap().choices[0], Choice::Next(a.levels()[1].level()));
    assert!(profile.take_notices().is_empty());
}

#[test]
fn a_copy_of_a_built_in_level_shares_no_stars_with_it() {
    let built_in = Pack::original().levels()[0].level();
    let profile = &mut profile(&[("original/1.toml", &built_in.to_toml())]);
    let (copy, mut records) = (profile.packs().pop().unwrap(), Records::default());
    let won = crate::store::won(&copy.levels()[0].level());
    profile.store.autosave(&mut Slot::default(), &won).unwrap();
    records.enter_in(&copy, &crate::store::won(&built_in));
    assert_eq!([records, profile.store.records()], [Records::default(), Records::default()]);
}

#[test]
fn a_save_cannot_name_a_pack_outside_the_levels_folder() {
    let profile = &mut profile(&[("a/1.toml", &easy("One")), ("../x/1.toml", &easy("One"))]);
    let level = profile.store.own_packs(&Roster::new())[0].levels()[0].level();
    let save = Session::new(&level, 1).to_json();
    let mut is_placed = |save: &str| {
        profile.pack_of(Session::from_json(save, &Roster::new()).unwrap().level()).is_some()
    };
    assert!(is_placed(&save) && !is_placed(&save.replace(r#""pack":"a""#, r#""pack":"../x""#)));
}

#[test]
fn a_saved_level_is_offered_and_a_bad_file_is_named_once_and_left() {
    let profile = &mut profile(&[("bad.toml", "size = 2"), ("notes.txt", "?")]);
    profile.store.save_level("mine.toml", &easy("Mine"), false).unwrap();
    for (file, replace) in [("mine.toml", false), ("bad.toml", false), ("../up.toml", true)] {
        assert!(profile.store.save_level(file, &easy("Other"), replace).is_err(), "{file}");
    }
    let last = |profile: &mut Profile| profile.levels().last().map(Level::slug).unwrap();
    assert_eq!(last(profile), "mine");
    let notices = profile.take_notices();
    assert!(notices.len() == 1 && notices[0].contains("levels/bad.toml: line 1"), "{notices:?}");

    profile.store.save_level("mine.toml", &easy("Other"), true).unwrap();
    assert_eq!((last(profile), profile.take_notices()), ("other".into(), vec![]));
}

#[test]
fn a_browser_refuses_an_archive_or_an_empty_file_and_says_why() {
    let advice = "a.zip was not opened: it is an archive: unpack it";
    assert!(File::refusal("a.zip", b"PK\x03\x04\xff").starts_with(advice));
    assert_eq!(File::refusal("a.png", b"\x89PNG"), "a.png was not opened: it is not UTF-8 text");
    assert!(File::chosen("a.zip".into(), "PK\x05\x06".into()).unwrap_err().starts_with(advice));
    let empty = File::chosen("a.toml".into(), "\n".into());
    assert_eq!(empty.unwrap_err(), "a.toml was not opened: the file is empty");
}
