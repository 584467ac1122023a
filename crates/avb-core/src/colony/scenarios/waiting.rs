//! `wait`.

use super::*;
use crate::Session;

/// The turn in which a wait from the opening of a 9×9 meadow stops.
fn waits_until(keys: &str) -> u32 {
    let level = Level::from_toml(&format!("size = 9\n{keys}"), &Roster::new()).unwrap();
    let mut session = Session::new(&level, 1);
    session.wait().unwrap();
    session.board().turn()
}

#[test]
fn it_stops_when_a_wave_lands() {
    assert_eq!(waits_until("calm = 3"), 5);
}

#[test]
fn it_stops_after_ten_turns() {
    assert_eq!(waits_until("calm = 30"), 11);
}

#[test]
fn it_stops_when_a_card_becomes_affordable() {
    assert_eq!(waits_until("calm = 30\nstart = ['harvester a1']\nstats.thrower.cost = 6"), 5);
}

#[test]
fn it_stops_when_an_ant_is_hurt() {
    assert_eq!(waits_until("calm = 30\nstart = ['turtle c1 c2 c3 c4', 'bee f1']"), 4);
}

#[test]
fn it_stops_before_a_queen_can_be_hurt() {
    assert_eq!(waits_until("calm = 30\nstart = ['bee f1']"), 6);
}

#[test]
fn it_stops_when_one_has_been_and_when_the_game_ends() {
    assert_eq!(waits_until("calm = 30\nstart = ['bee a1']"), 2);
    assert_eq!(waits_until("waves = []\nstart = ['bee a1']"), 2);
}

#[test]
fn it_is_that_many_ends_and_no_help() {
    let level = Level::from_toml("calm = 2", &Roster::new()).unwrap();
    let (mut waited, mut ended) = (Session::new(&level, 1), Session::new(&level, 1));
    let events = Vec::from_iter((0..3).flat_map(|_| ended.apply(Command::End).unwrap()));
    assert_eq!(waited.wait().unwrap(), events);
    assert_eq!(waited.to_json(), ended.to_json());
    assert!(!waited.is_assisted());
}
