//! Typed commands, and the sentences that answer them.

use avb_core::text::{Input, narrate, percent};
use avb_core::{Command, Level, Place};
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
        "s b3",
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
