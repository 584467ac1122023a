//! Packs: their files, hands and progress, and the names of their levels.

use std::collections::BTreeSet;
use std::path::Path;

use avb_core::bot::Idle;
use avb_core::campaign::{self, HandError, Pack, PackError, PackLevel, Records};
use avb_core::store::{MemoryStorage, Slot, Store};
use avb_core::{Level, Roster, RosterError, Session, Species};

use crate::support::{game, level, played_out};

const PACK: &str = r#"name = "Mine"
cards = ["harvester"]

[[chapter]]
name = "Near"
levels = [{ file = "a.toml", gives = "skunk" }]

[[chapter]]
name = "Far"
scenery = "marsh"
choose_hand = true
levels = [{ file = "b.toml", gives = "nasty" }, { file = "c.toml" }]
"#;

/// Each level has one bee, and so is won by doing nothing.
fn read_in(folder: &str, pack: &str) -> Result<Pack, PackError> {
    Pack::read(folder, &Roster::new(), |file| match file {
        Pack::FILE => Ok(pack.to_owned()),
        "a.toml" | "b.toml" | "c.toml" => Ok(format!(
            "name = '{}'\nbees = 1\nants = ['thrower']\nstats.skunk.cost = 2",
            &file[..1]
        )),
        "bad.toml" => Ok("\nsize = 2".to_owned()),
        _ => Err("there is no such file"),
    })
}

fn read(pack: &str) -> Result<Pack, PackError> {
    read_in("mine", pack)
}

fn keys(cards: &[Species]) -> Vec<&'static str> {
    cards.iter().map(Species::key).collect()
}

fn won(level: &Level) -> Session {
    played_out(level, 1, &mut Idle)
}

#[test]
fn every_built_in_level_file_is_in_its_pack_under_a_name_of_its_own() {
    let roster = Roster::new();
    let mut slugs: BTreeSet<_> = roster.levels().iter().map(Level::slug).collect();
    assert!(roster.levels().iter().all(|level| roster.level(level.name()).as_ref() == Ok(level)));
    for pack in Pack::built_in() {
        assert_eq!(pack.skipped(), []);
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels").join(pack.key());
        assert_eq!(folder.read_dir().unwrap().count(), pack.levels().len() + 1);
        for (index, listed) in pack.levels().iter().enumerate() {
            let (level, slug) = (listed.level(), listed.slug());
            assert!(level.slug() == slug && slugs.insert(level.slug()), "{slug}");
            assert_eq!(roster.level(level.name()).as_ref(), Ok(&level));
            let (found, position) = campaign::find(&level).unwrap();
            assert_eq!((found.key(), position), (pack.key(), index));
        }
    }
}

#[test]
fn the_campaign_has_four_countries_and_hands_are_chosen_from_the_second() {
    let pack = Pack::campaign();
    let sceneries: Vec<_> = pack.chapters().iter().map(|chapter| chapter.scenery()).collect();
    assert_eq!(sceneries, ["meadow", "quarry", "marsh", "orchard"]);
    for listed in pack.levels() {
        assert_eq!(listed.chooses_hand(), listed.chapter() > 0, "{}", listed.slug());
        assert!(listed.level().ants().len() <= PackLevel::MAX_HAND, "{}", listed.slug());
        assert_eq!(campaign::position(&listed.level()), None);
    }
}

#[test]
fn the_cards_are_those_won_so_far_and_the_default_hand_with_the_levels_numbers() {
    let pack = read(PACK).unwrap();
    let cards: Vec<_> = pack.levels().iter().map(|level| keys(&level.cards()).join(" ")).collect();
    assert_eq!(cards, ["thrower", "harvester skunk thrower", "harvester skunk nasty thrower"]);
    assert_eq!(pack.levels()[1].cards()[1].stats().cost(), 2);
    assert_eq!(pack.levels()[1].reward().map(Species::key), Some("nasty"));
    assert_eq!((pack.chapter_of(2).name(), pack.chapter_of(2).levels()), ("Far", 1..3));
}

#[test]
fn a_hand_that_is_not_lawful_is_refused_with_the_cause() {
    let pack = read(PACK).unwrap();
    let refusal = |index: usize, hand: &[&str]| pack.levels()[index].with_hand(hand).unwrap_err();
    assert_eq!(refusal(0, &["harvester"]), HandError::Fixed);
    assert_eq!(refusal(1, &["nasty"]), HandError::NotWon("nasty".into()));
    assert_eq!([refusal(1, &[]), refusal(1, &["skunk"; 7])], [0, 7].map(HandError::Size));
    assert_eq!(refusal(1, &["skunk"; 2]).to_string(), "ants lists 'skunk' twice");
}

#[test]
fn a_chosen_hand_earns_its_stars_after_a_save_and_an_unlawful_one_earns_nothing() {
    let (pack, mut records) = (read(PACK).unwrap(), Records::default());
    for unlawful in ["ants = ['nasty']", "ants = ['skunk']\nstats.skunk.cost = 1"] {
        records.enter_in(&pack, &won(&level(&format!("name = 'b'\nbees = 1\n{unlawful}"))));
    }
    assert_eq!(records, Records::default());

    let chosen = pack.levels()[1].with_hand(&["skunk", "harvester"]).unwrap();
    assert_eq!(keys(chosen.ants()), ["skunk", "harvester"]);
    records.enter_in(&pack, &Session::from_json(&won(&chosen).to_json(), &Roster::new()).unwrap());
    let progress = records.progress(&pack);
    assert_eq!((progress.stars(), progress.most_stars(), progress.levels_open()), (2, 9, 3));
    assert_eq!((progress.next(), progress.is_cleared(1)), (Some(0), true));
}

#[test]
fn each_pack_has_progress_of_its_own() {
    let (pack, mut records) = (read_in("campaign", PACK).unwrap(), Records::default());
    for listed in pack.levels() {
        assert!(!records.progress(&pack).is_complete());
        records.enter_in(&pack, &won(&listed.level()));
    }
    let records: Records = serde_json::from_value(serde_json::json!(records)).unwrap();
    assert!(records.progress(&pack).is_complete() && pack.key() == "own/campaign");
    for other in Pack::built_in().into_iter().chain(read(PACK)) {
        assert_eq!(records.progress(&other), Records::default().progress(&other));
    }
}

#[test]
fn a_campaign_game_with_a_chosen_hand_goes_on_and_is_recorded() {
    let (pack, mut store) = (Pack::campaign(), Store::new(MemoryStorage::default()));
    let index = pack.chapters()[1].levels().start;
    let level = pack.levels()[index].level();
    let reversed: Vec<_> = keys(level.ants()).into_iter().rev().collect();
    let chosen = pack.levels()[index].with_hand(&reversed).unwrap();
    store.autosave(&mut Slot::default(), &game(&chosen, 1, "end")).unwrap();
    assert_eq!(store.list_unfinished(&Roster::new()).next().unwrap().summary().level(), &chosen);
    store.autosave(&mut Slot::default(), &crate::store::won(&chosen)).unwrap();
    assert!(store.records().progress(&pack).record(index).is_some());
    assert_eq!(store.records().total_stars(), 0);
}

#[test]
fn a_level_file_that_cannot_be_used_is_named_and_skipped() {
    for (file, cause) in [
        ("bad.toml", "line 2: size must be a whole number from 3 to 26, not 2"),
        ("gone.toml", "there is no such file"),
        ("../b.toml", "a pack may name only .toml files of its own folder"),
        ("C:b.toml", "a pack may name only .toml files of its own folder"),
        ("a.toml", "an earlier level has the same name: give each a name of its own"),
    ] {
        let pack = read(&PACK.replace("b.toml", file)).unwrap();
        assert_eq!(pack.skipped()[0].to_string(), format!("{file}: {cause}"));
        assert_eq!((pack.levels().len(), pack.levels()[1].cards().len()), (2, 4));
    }
    let pack = read(&PACK.replace("a.toml", "gone.toml")).unwrap();
    assert_eq!((pack.chapters().len(), pack.chapter_of(0).name()), (1, "Far"));
}

#[test]
fn a_wrong_pack_file_is_refused_with_its_line() {
    for (right, wrong, cause) in [
        ("skunk", "skunc", "line 6: 'skunc' is not a known ant: did you mean 'skunk'?"),
        ("scenery =", "scenery\u{a0}=", "line 10: it has an unusual space, U+00A0"),
        ("\"marsh\"", "“marsh”", "line 10: text goes in straight quotes"),
        ("nasty", "skunk", "line 12: 'skunk' is given twice"),
        ("scenery", "scene", "line 10: unknown field `scene`, expected one of `name`, `scenery`"),
    ] {
        let error = read(&PACK.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("pack.toml: {cause}")), "{error}");
    }
    assert_eq!(
        read("name = ''\nchapter = []").unwrap_err().to_string(),
        "pack.toml: it names no level"
    );
    assert_eq!(read(&format!("\u{feff}{}", PACK.replace('\n', "\r\n"))).unwrap().levels().len(), 3);
}

#[test]
fn a_programs_own_level_takes_any_name_but_those_of_the_first_release() {
    let named = |name: &str| Roster::new().with_level(&format!("name = '{name}'\nbees = 7"));
    let built_in = Pack::campaign().levels()[0].level();
    let own = named(built_in.name()).unwrap().level(&built_in.slug()).unwrap();
    assert!(own.bees() == 7 && campaign::find(&own).is_none());
    for name in ["Hard", "The Trap"] {
        assert_eq!(named(name).unwrap_err(), RosterError::DuplicateLevel(name.into()));
    }
}
