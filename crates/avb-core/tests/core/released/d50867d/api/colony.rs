//! The board, its events and positions.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::error::Error;

use avb_core::{
    Board, Body, Bonus, Command, Event, Ground, InsectId, InsectStatus, Level, Memory, Outcome,
    Piece, Place, Position, PositionError, Refusal, Species, SpeciesId, Target, Wave,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::clones;

#[test]
fn signatures_and_traits() {
    signatures! {
        Board::rows => fn(&Board) -> usize;
        Board::cols => fn(&Board) -> usize;
        Board::ground => fn(&Board, Place) -> Ground;
        Board::income_at => fn(&Board, &Species, Place) -> u32;
        Board::recharge_left => fn(&Board, SpeciesId) -> u32;
        Board::is_blocked => fn(&Board, Place) -> bool;
        Board::admits_bees => fn(&Board, Place) -> bool;
        Board::can_buy => fn(&Board, &Species) -> bool;
        Board::takes => fn(&Board, &Species, Place) -> bool;
        Board::hives => fn(&Board) -> &[Place];
        Board::waves_to_come => fn(&Board) -> &[Wave];
        Board::next_waves => fn(&Board) -> &[Wave];
        Board::to_position => fn(&Board) -> Position;
        Board::in_reach => fn(&Board, &Species, Place, Place) -> bool;
        Board::bonus_of => fn(&Board, &Body) -> Bonus;
        Board::guard_of => for<'a> fn(&'a Board, &Body) -> Option<&'a Body>;
        Body::stored => fn(&Body) -> u32;
        Body::is => fn(&Body, InsectStatus) -> bool;
        Command::Dismiss => fn(Place) -> Command;
        Event::MOST_REPORTED => usize;
        Position::empty => fn(&Level) -> Position;
        Position::add => for<'a> fn(&'a mut Position, &Species, Place) -> &'a mut Piece;
        Position::to_board => fn(&Position, &Level) -> Result<Board, PositionError>;
        Refusal::Rock => fn(Place) -> Refusal;
        Refusal::Water => fn(Place) -> Refusal;
        Refusal::OneAtATime => fn(&'static str) -> Refusal;
        Refusal::NoAnt => fn(Place) -> Refusal;
        Refusal::NoDismissing => Refusal;
    }
    fields! {
        Event::Hurt { by: Body, insect: Body, damage: u32, area: bool }
        Event::Healed { by: Body, insect: Body, armor: u32 }
        Event::Pushed { by: Body, bee: Body, from: Place }
        Event::StatusGiven { by: Body, insect: Body, status: InsectStatus, turns: u32 }
        Event::StatusEnded { insect: Body, status: InsectStatus }
        Event::Waited { bee: Body }
        Event::Guarded { guard: Body, ant: Body, bee: Body }
        Event::Stole { by: Body, insect: Body, food: u32 }
        Event::Stored { by: Body, insect: Body, food: u32 }
        Event::Released { by: Body, insect: Body, food: u32 }
        Event::Spawned { by: Body, bee: Body }
        Event::Left { by: Body, insect: Body }
        Event::Dismissed { ant: Body }
        Event::Replaced { by: Body, ant: Body }
        Event::Stormed { bee: Body, queens: u32 }
        Event::Summarised { events: u64, bees_killed: u32 }
        Piece {
            id: u32, species: Cow<'static, str>, row: usize, col: usize, armor: u32, memory: Memory,
            statuses: BTreeMap<InsectStatus, u8>, stored: u32,
        }
        Position {
            turn: u32, size: usize, food: u32, hive: Place, bees_in_hive: u32, queens: Vec<bool>,
            ants: Vec<Piece>, bees: Vec<Piece>, outcome: Option<Outcome>,
            recharge: BTreeMap<Cow<'static, str>, u32>,
        }
        Refusal::NothingToUpgrade { place: Place, key: &'static str }
        Refusal::Recharging { key: &'static str, turns: u32 }
    }
    implement! {
        [Serialize + DeserializeOwned] InsectId, Place;
        [Clone + Eq + Serialize + DeserializeOwned] Piece, Position;
        [Clone + Eq + Error] PositionError;
    }
    let _ = |board: &Board, wave: &Wave| clones::<Place>(Board::exits_for(board, wave));
    let _ = |board: &Board, body: &Body| clones::<&Body>(Board::ants_in_reach(board, body));
    let _ = |board: &Board, body: &Body| clones::<&Body>(Board::bees_in_reach(board, body));
    let _ = |board: &Board, body: &Body| clones::<Target>(Board::aims(board, body));
    let _ = |body: &Body| clones::<(InsectStatus, u32)>(Body::statuses(body));
}
