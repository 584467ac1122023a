//! Hints and reviews give their main reason in a sentence.

use avb_core::bot::{Hint, Review};
use avb_core::text::typed;
use avb_core::{Level, Roster, Session};

use crate::support::{level, type_in};

fn puzzle(name: &str, script: &str) -> Session {
    let mut session = Session::new(&Roster::new().level(name).unwrap(), 1);
    if !script.is_empty() {
        type_in(&mut session, script);
    }
    session
}

#[test]
fn a_hint_says_what_its_chief_ant_is_for() {
    let reasons = [
        ("make-room", "", "A thrower at c2 would block the bee at d2."),
        ("wait-and-see", "", "The food would do more good in a later turn."),
        ("shell-game", "end", "An army ant at b2 would strengthen 2 ants nearby."),
        ("shell-game", "army b2; end", "No card can be bought this turn."),
        ("all-together-now", "end; end; end", "An exploding ant at b2 would kill 4 bees at once."),
        (
            "daily-bread",
            "",
            "A harvester at b1 would bring 2 more food every turn, to pay for what is coming.",
        ),
    ];
    for (name, script, reason) in reasons {
        let session = puzzle(name, script);
        let hint = Hint::new(session.board());
        assert_eq!(hint.reason(), reason);
        assert!(hint.advice(session.level()).contains(reason));
    }
}

#[test]
fn a_hint_can_advise_dismissing() {
    let session = puzzle("break-the-jar", "thrower d2; end; end; end");
    let hint = Hint::new(session.board());
    assert_eq!(typed(hint.placements()[0], session.level()), "dismiss c2");
}

#[test]
fn a_reason_counts_many_ants_and_does_not_list_them() {
    let rich = Level::classic().with_food(8).unwrap();
    let hint = Hint::new(Session::new(&rich, 1).board());
    assert!(hint.placements().len() > 3 && !hint.reason().contains(" at "), "{hint:?}");
}

#[test]
fn a_reason_calls_an_ant_what_the_narration_does() {
    let level = level("ants = ['nasty']\nfood = 5\nwaves = []\nstart = ['digger b1:2']");
    let hint = Hint::new(Session::new(&level, 1).board());
    assert_eq!(hint.reason(), "A nasty ant at a1 would lie in wait for the digger bee at b1.");
}

#[test]
fn a_reason_for_some_of_the_advised_ants_says_so() {
    let level = Level::classic().with_food(9).unwrap();
    let mut session = Session::new(&level, 1);
    let advised = Hint::new(session.board()).placements().to_vec();
    for command in [advised[0], avb_core::Command::End] {
        session.apply(command).unwrap();
    }
    let mut review = Review::new(&session);
    review.advance();
    assert!(review.turns()[0].reason.starts_with("8 of the 9 harvesters"), "{:?}", review.turns());
}

#[test]
fn a_review_gives_the_reason_for_a_mistake_and_the_queens_to_chart() {
    let mut review = Review::new(&puzzle("make-room", "end"));
    while review.advance() {}
    let verdict = review.turns()[0].verdict();
    assert_eq!(verdict[1], "A thrower at c2 would block the bee at d2.");
    let queens = review.queens();
    assert!(queens.len() == 2 && queens[0] == 3.0 && queens[1] < 2.0, "{queens:?}");
}
