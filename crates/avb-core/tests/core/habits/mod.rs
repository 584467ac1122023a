//! What an outsider's species can do through the public API, and what is said of it.

mod species;

use avb_core::text::{Input, narrate};
use avb_core::{Command, Event, Level, Place, Refusal, Roster, Session, conformance, wire};

const ANTS: &str =
    "ants = ['harvester', 'thrower', 'major', 'lure', 'priest', 'shelter', 'bouncer']";

fn roster() -> Roster {
    species::roster().unwrap()
}

fn level(keys: &str) -> Level {
    Level::from_toml(&format!("size = 7\nfood = 20\ndismiss = true\n{ANTS}\n{keys}"), &roster())
        .unwrap()
}

/// A game that starts with `insects`, as in `thrower b2, drone c2`, and has no wave for a long time.
fn game(insects: &str) -> Session {
    let start: Vec<_> = insects.split(", ").collect();
    Session::new(&level(&format!("calm = 99\nstart = {start:?}")), 1)
}

fn at(place: &str) -> Place {
    place.parse().unwrap()
}

fn try_to(session: &mut Session, line: &str) -> Result<Vec<Event>, Refusal> {
    let typed: wire::Command = serde_json::from_value(line.into()).unwrap();
    session.apply(typed.resolve(session.level()).unwrap())
}

fn told(session: &mut Session, line: &str) -> String {
    narrate(&try_to(session, line).unwrap(), session.level()).join(" ")
}

fn armor(session: &Session, place: &str) -> u32 {
    let mut insects = session.board().ants().chain(session.board().bees());
    insects.find(|insect| insect.place() == at(place)).map_or(0, |insect| insect.armor())
}

#[test]
fn an_upgrade_goes_only_on_top_of_its_ant() {
    let mut session = game("thrower b2, harvester b3");
    let refusal = try_to(&mut session, "major b3").unwrap_err();
    assert_eq!(refusal.to_string(), "this ant goes on top of a thrower, and b3 has none");
    assert_eq!(told(&mut session, "major b2"), "You placed a major at b2.");
    assert_eq!((armor(&session, "b2"), session.board().ants().count()), (6, 2));
}

#[test]
fn an_ant_pulls_bees_each_turn_with_no_switch_to_set() {
    let mut session = game("lure a2, drone f2");
    assert_eq!(told(&mut session, "end"), "1 bee flew closer. A lure pulled a drone.");
    assert_eq!(armor(&session, "c2"), 9);
}

#[test]
fn an_ant_gives_statuses_when_placed_and_when_dismissed() {
    let mut session = game("thrower b2, drone c2");
    assert_eq!(
        told(&mut session, "priest a1"),
        "You placed a priest at a1. A priest shielded a thrower."
    );
    try_to(&mut session, "end").unwrap();
    assert_eq!([armor(&session, "b2"), armor(&session, "c2")], [2, 7]);
    assert!(told(&mut session, "dismiss a1").ends_with("A priest strengthened a thrower."));
    try_to(&mut session, "end").unwrap();
    assert_eq!([armor(&session, "b2"), armor(&session, "c2")], [1, 3]);
}

#[test]
fn an_aura_lessens_what_a_neighbour_takes() {
    let mut session = game("shelter a2, harvester b2, harvester b5, drone c2, drone c5");
    try_to(&mut session, "end").unwrap();
    assert_eq!([armor(&session, "b2"), armor(&session, "b5")], [1, 0]);
}

#[test]
fn an_ant_sends_a_bee_off_the_board_and_json_names_the_cause() {
    let mut session = game("bouncer b2, drone c2");
    let left = wire::Event::new(try_to(&mut session, "end").unwrap()[1], session.level());
    assert_eq!(serde_json::to_string(&left).unwrap(), r#"{"type":"left","by":1,"id":2}"#);
    assert_eq!(session.board().bees().count(), 0);
}

#[test]
fn bees_fly_sideways_and_leap() {
    let mut session = game("crab d4, thrower c6, jumper d6");
    assert_eq!(told(&mut session, "end"), "A crab flew sideways. 1 bee flew closer.");
    assert_eq!([armor(&session, "d3"), armor(&session, "b6"), armor(&session, "c6")], [2; 3]);
}

#[test]
fn chains_of_blows_end_and_their_events_are_summarised() {
    let events = try_to(&mut game("goad b2, echo c2"), "end").unwrap();
    assert!(matches!(events.last(), Some(Event::Summarised { .. })));
    assert_eq!(events.len(), Event::MOST_REPORTED + 1);
}

#[test]
fn chains_of_spawning_end() {
    let mut session = Session::new(&level("waves = [{ turn = 1, bees = { amoeba = 1 } }]"), 1);
    session.apply(Command::End).unwrap();
    assert_eq!(session.board().bees().count(), 10_000);
}

#[test]
fn the_threat_map_allows_for_an_aim_that_earlier_bees_change() {
    // One time in three the bee kills the harvester, and the jumper has nothing to leap.
    let threat = game("harvester c3, bee d3, jumper d3").board().threat();
    assert!((threat.place(at("b3")) - 2.0 / 3.0).abs() < 0.1, "{threat:?}");
}

#[test]
fn the_threat_map_sees_a_sting_from_a_hook() {
    assert_eq!(game("thrower c4, kicker d3").board().threat().place(at("c4")), 1.0);
}

#[test]
fn they_all_conform() {
    let level = level("bees = 9\nswarm = { drone = 1, jumper = 1, crab = 1, kicker = 1 }");
    assert_eq!(conformance::check(&roster(), &level, 0..2), Ok(()));
}

#[test]
fn conformance_reports_a_bee_that_never_leaves_and_a_letter_that_is_shared() {
    let broken = |swarm| conformance::check(&roster(), &level(swarm), [0]).unwrap_err().to_string();
    assert!(broken("swarm.idler = 1").ends_with("'idler' can stay on an empty board for ever"));
    assert!(
        broken("swarm = { bee = 1, boss = 1 }")
            .ends_with("'bee' and 'boss' both have the letter b")
    );
}

#[test]
fn a_name_that_ends_in_s_has_a_right_plural() {
    let mut session = Session::new(&level("waves = [{ turn = 1, bees = { boss = 2 } }]"), 1);
    assert!(told(&mut session, "end").starts_with("The hive launched 2 bosses"));
}

#[test]
fn an_outsiders_key_wins_over_a_later_built_in_one() {
    let level = Level::from_toml("ants = ['wood']", &roster()).unwrap();
    assert_eq!(level.ants()[0].stats().armor(), 99);
}

#[test]
fn a_line_that_placed_an_ant_before_there_was_dismissing_still_does() {
    let level = level("");
    assert!(matches!(Input::parse("s b3", &level), Ok(Some(Input::Place(..)))));
    assert!(matches!(Input::parse("dismiss b3", &level), Ok(Some(Input::Dismiss(_)))));
}
