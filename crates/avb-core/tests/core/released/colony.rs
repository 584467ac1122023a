//! The board, its commands and its events.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use avb_core::{
    Board, Body, Colony, Command, Dice, Event, InsectId, Level, Memory, Outcome, ParsePlaceError,
    Place, Refusal, SpeciesId, Threat,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[test]
fn signatures_and_traits() {
    signatures! {
        Colony::new => fn(&Level, u64) -> Colony;
        Colony::restart => fn(&mut Colony, u64);
        Colony::board => fn(&Colony) -> &Board;
        Colony::apply => fn(&mut Colony, Command) -> Result<Vec<Event>, Refusal>;
        Colony::apply_into => fn(&mut Colony, Command, &mut Vec<Event>) -> Result<(), Refusal>;
        Colony::apply_silently => fn(&mut Colony, Command) -> Result<(), Refusal>;
        Board::level => fn(&Board) -> &Level;
        Board::size => fn(&Board) -> usize;
        Board::turn => fn(&Board) -> u32;
        Board::food => fn(&Board) -> u32;
        Board::income => fn(&Board) -> u32;
        Board::outcome => fn(&Board) -> Option<Outcome>;
        Board::hive => fn(&Board) -> Place;
        Board::is_exit => fn(&Board, Place) -> bool;
        Board::bees_in_hive => fn(&Board) -> u32;
        Board::is_queen_alive => fn(&Board, usize) -> bool;
        Board::queens_alive => fn(&Board) -> usize;
        Board::count_ants => fn(&Board, SpeciesId) -> u32;
        Board::ant_at => fn(&Board, Place) -> Option<&Body>;
        Board::insect => fn(&Board, InsectId) -> Option<&Body>;
        Board::count_bees_at => fn(&Board, Place) -> u32;
        Board::contains => fn(&Board, Place) -> bool;
        Board::is_free => fn(&Board, Place) -> bool;
        Board::check => fn(&Board, Command) -> Result<(), Refusal>;
        Board::fork => fn(&Board, u64) -> Colony;
        Board::fork_into => fn(&Board, &mut Colony, u64);
        Board::threat => fn(&Board) -> Threat;
        Threat::place => fn(&Threat, Place) -> f64;
        Threat::queen => fn(&Threat, usize) -> f64;
        Body::id => fn(&Body) -> InsectId;
        Body::species => fn(&Body) -> SpeciesId;
        Body::place => fn(&Body) -> Place;
        Body::armor => fn(&Body) -> u32;
        Body::memory => fn(&Body) -> [u32; 2];
        Body::memory => fn(&Body) -> Memory;
        Body::is_alive => fn(&Body) -> bool;
        Place::distance => fn(Place, Place) -> usize;
        u32::from => fn(InsectId) -> u32;
        Dice::new => fn(u64) -> Dice;
        Dice::below => fn(&mut Dice, u32) -> u32;
        Dice::next_seed => fn(&mut Dice) -> u64;
    }
    implement! {
        [Clone + Eq] Colony, Dice;
        [Clone + Eq + Serialize] Board;
        [Clone + PartialEq] Threat;
        [Copy + Eq + Hash] Body, Event;
        [Copy + Ord + Hash] Command;
        [Copy + Ord + Hash + Display] InsectId;
        [Copy + Ord + Hash + Display + Default + FromStr<Err = ParsePlaceError>] Place;
        [Copy + Eq + Hash + Serialize + DeserializeOwned] Outcome;
        [Copy + Eq + Error] Refusal;
        [Clone + Eq + Error] ParsePlaceError;
    }
}

#[test]
fn a_place_is_a_constant_and_a_name() {
    const B3: Place = Place::new(2, 1);
    const PARTS: (usize, usize, char) = (B3.row(), B3.col(), B3.letter());
    assert_eq!((PARTS, B3.to_string(), "b3".parse()), ((2, 1, 'b'), "b3".into(), Ok(B3)));
}

#[test]
fn the_iterators_can_be_cloned_and_those_of_places_outlive_a_command() {
    fn count<T>(items: impl Iterator<Item = T> + Clone) -> usize {
        items.clone().count()
    }
    let mut colony = Colony::new(&Level::classic(), 3);
    let (places, exits) = (colony.board().places(), colony.board().exits());
    let harvester = colony.board().level().ants()[0].id();
    colony.apply(Command::Place(harvester, Place::new(0, 0))).unwrap();
    let board = colony.board();
    assert_eq!([count::<Place>(places), count::<Place>(exits)], [25, 1]);
    assert_eq!([count::<&Body>(board.ants()), count::<&Body>(board.bees())], [1, 0]);
    assert_eq!(count::<Place>(board.free_places()), 22);
}

#[test]
fn each_event_has_its_fields() {
    let mut colony = Colony::new(&Level::classic().with_food(20).unwrap(), 3);
    let ants = colony.board().level().ants().to_vec();
    let mut events = Vec::new();
    for (ant, place) in [(&ants[0], Place::new(0, 0)), (&ants[1], Place::new(2, 3))] {
        colony.apply_into(Command::Place(ant.id(), place), &mut events).unwrap();
    }
    while colony.board().outcome().is_none() {
        events.extend(colony.apply(Command::End).unwrap());
    }
    let mut seen = [false; 9];
    for event in events {
        let (kind, holds) = match event {
            Event::Placed { ant, .. } => (0, ant.is_alive()),
            Event::Launched { bee, .. } => (1, bee.place().col() == 4),
            Event::Moved { bee, from, .. } => (2, bee.place().distance(from) == 1),
            Event::Stung { bee, ant, damage, .. } => (3, bee.id() != ant.id() && damage == 1u32),
            Event::Struck { ant, bee, damage, .. } => (4, bee.id() != ant.id() && damage > 0u32),
            Event::Died { insect, .. } => (5, !insect.is_alive()),
            Event::ReachedQueen { bee, row, killed, .. } => {
                (6, row.abs_diff(bee.place().row()) <= 1 && (killed || seen[6]))
            }
            Event::Harvested { ant, food, .. } => (7, ant.is_alive() && food == 1u32),
            Event::Ended { outcome, .. } => (8, Some(outcome) == colony.board().outcome()),
            _ => panic!("a released level reported {event:?}"),
        };
        assert!(holds, "{event:?}");
        seen[kind] = true;
    }
    assert_eq!(seen, [true; 9]);
}

#[test]
fn each_refusal_has_its_fields() {
    let mut colony = Colony::new(&Level::classic(), 3);
    let level = colony.board().level().clone();
    let [harvester, bee] = ["harvester", "bee"].map(|key| level.find(key).unwrap());
    let [a1, a2, e5, f1] = ["a1", "a2", "e5", "f1"].map(|name| name.parse().unwrap());
    let (hive, exit) = (colony.board().hive(), colony.board().exits().next().unwrap());
    colony.apply(Command::Place(harvester.id(), a1)).unwrap();
    let refusal = |id, place| colony.board().check(Command::Place(id, place)).unwrap_err();
    assert_eq!(refusal(bee.id(), a2), Refusal::NotAnAnt);
    assert_eq!(refusal(harvester.id(), hive), Refusal::Hive(hive));
    assert_eq!(refusal(harvester.id(), exit), Refusal::Exit(exit));
    assert!(matches!(refusal(harvester.id(), f1),
        Refusal::OffBoard { place, last, .. } if (place, last) == (f1, e5)));
    assert!(matches!(refusal(harvester.id(), a1),
        Refusal::HoldsAnt { place, key: "harvester", .. } if place == a1));
    let _ = |refusal| match refusal {
        Refusal::TooDear { key, count, cost, food, .. } => {
            Some::<(&'static str, [u32; 3])>((key, [count, cost, food]))
        }
        _ => None,
    };
    let _ = [Refusal::GameOver, Refusal::NothingToUndo, Refusal::NothingToRedo];
    let _ = [Refusal::HoldsBee(a1), Refusal::NamedTwice(a1)];
}

#[test]
fn outcomes_keep_their_names_in_json() {
    let json = serde_json::to_string(&[Outcome::Won, Outcome::QueensLost, Outcome::Starved]);
    assert_eq!(json.unwrap(), r#"["won","queens_lost","starved"]"#);
}
