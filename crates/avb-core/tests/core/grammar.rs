//! Typed commands, and the sentences that answer them.

use avb_core::campaign::Pack;
use avb_core::text::{Input, narrate, percent};
use avb_core::{Ant, Command, Insect, Level, Place, Roster, Side, Stats};
use proptest::prelude::*;

use crate::support::{cases, game, level};

fn parse(line: &str) -> Option<Input> {
    Input::parse(line, &Level::standard()).unwrap()
}

#[test]
fn every_way_to_type_a_placement_means_the_same() {
    let thrower = Level::standard().find("thrower").unwrap().id();
    let meant = Some(Input::Place(thrower, vec![Place::new(2, 1), Place::new(3, 1)]));
    for line in
        ["thrower b3 b4", "t b3,b4", "place thrower b3, b4", " \tTHR  B3\tB4 \r", "\u{feff}t b3 b4"]
    {
        assert_eq!(parse(line), meant, "{line:?}");
    }
    assert_eq!(parse("z a1"), parse("sc a1"));
}

#[test]
fn the_other_commands_have_their_short_forms() {
    for (lines, meant) in [
        (&["end", "e", "End Turn"][..], Input::End),
        (&["undo", "U"], Input::Undo),
        (&["help", "?"], Input::Help),
        (&["quit", "q"], Input::Quit),
        (&["SAVE My  Game.json", "save \"My  Game.json\" "], Input::Save("My  Game.json".into())),
    ] {
        lines.iter().for_each(|line| assert_eq!(parse(line).as_ref(), Some(&meant), "{line}"));
    }
    assert_eq!([parse(""), parse("  \r"), parse(" # t b3")], [None, None, None]);
}

#[test]
fn a_wrong_command_says_what_to_type_instead() {
    let wrong = [
        "throwr b3",
        "ned",
        "hnit",
        "dance",
        "t",
        "b3",
        "t 3b",
        "t b0",
        "t b999",
        "t é1",
        "end now",
        "save",
        "place",
        "killer b3",
        "d b3",
        "t \x1b[2J",
    ];
    let said =
        |line: &str, level| format!("{line:?}: {}\n", Input::parse(line, &level).unwrap_err());
    let report = wrong.map(|line| said(line, Level::standard())).concat();
    insta::assert_snapshot!(report + &said("skunk b3", Level::classic()));
}

#[test]
fn a_thousand_bees_take_no_more_sentences_than_one() {
    let mut session = game(&level("size = 26\nbees = 9000\nwave = [1000, 1000]"), 1, "end; end");
    let events = session.apply(Command::End).unwrap();
    let told = narrate(&events, session.level());
    assert_eq!((told.len(), &*told[0]), (2, "2,000 bees flew closer."));
}

#[test]
fn only_a_certainty_is_shown_as_one() {
    assert_eq!([0.0, 0.001, 0.374, 0.999, 1.0].map(percent), ["0%", "1%", "37%", "99%", "100%"]);
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_line_is_a_command_or_gets_a_short_printable_reason(line in "(t |place |end )?(?s:.){0,200}") {
        if let Err(error) = Input::parse(&line, &Level::standard()) {
            let reason = error.to_string();
            prop_assert!(reason.chars().count() < 160 && !reason.contains(char::is_control));
        }
    }
}

#[test]
fn a_cards_letter_always_places_it() {
    let in_packs = Pack::built_in().into_iter().flat_map(|pack| pack.levels().to_vec());
    // An expedition may hold any cards together.
    let roster = Roster::new();
    let ants = roster.species().iter().filter(|it| it.side() == Side::Ant).map(|it| it.key());
    let ants = Vec::from_iter(ants);
    let pairs = (0..ants.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
    let pairs = pairs.map(|pair| level(&format!("ants = {:?}", pair.map(|it| ants[it]))));
    for level in in_packs.map(|it| it.level()).chain(roster.levels()).chain(pairs) {
        for ant in level.ants() {
            let placed = Input::Place(ant.id(), vec![Place::new(2, 1)]);
            let typed = Input::parse(&format!("{} b3", ant.letter()), &level);
            let keys = Vec::from_iter(level.ants().iter().map(|it| it.key()));
            assert_eq!(typed, Ok(Some(placed)), "{} shares its letter among {keys:?}", ant.key());
        }
    }
}

#[test]
fn a_cards_letter_is_surer_than_the_start_of_another_name() {
    struct Lure;
    impl Insect for Lure {
        fn key(&self) -> &'static str {
            "lure"
        }
        fn stats(&self) -> Stats {
            Stats::ant(1, 1, 0)
        }
        fn letter(&self) -> char {
            'w'
        }
    }
    impl Ant for Lure {}
    let roster = Roster::new().with_ant(Lure).unwrap();
    let level = Level::from_toml("ants = ['weaver', 'lure']", &roster).unwrap();
    assert_eq!(Input::parse("w b3", &level), Input::parse("lure b3", &level));
    assert_eq!(Input::parse("we b3", &level), Input::parse("weaver b3", &level));
}

#[test]
fn the_start_of_a_name_works_where_it_is_no_cards_letter_and_fits_only_one() {
    let alone = level("ants = ['turtle', 'wood']");
    assert_eq!(Input::parse("t b3", &alone), Input::parse("turtle b3", &alone));
    let refusal = Input::parse("t b3", &level("ants = ['turtle', 'trapjaw']")).unwrap_err();
    assert_eq!(refusal.to_string(), "'t' could be turtle or trapjaw: type more of the name");
}

#[test]
fn no_hand_that_may_be_chosen_is_warned_of() {
    let pack = Pack::campaign();
    for level in pack.levels().iter().filter(|level| level.chooses_hand()) {
        let warnings = level.with_hand(&["harvester", "thrower"]).unwrap().warnings().to_vec();
        assert_eq!(warnings, [""; 0], "{}", level.slug());
    }
}
