use super::{next_move, take_move, unless_slowed};
use crate::{Aim, Bee, BeeContext, Board, Body, Heeds, Insect, Stats};

#[derive(Clone, Copy)]
enum Move {
    Fly,
    FanUp,
    FanDown,
}

const PATTERN: [Move; 4] = [Move::FanUp, Move::Fly, Move::FanDown, Move::Fly];

/// A boss that hovers to raise a wind, and then flies in it with every other bee. The wind blows
/// towards the first row, and next time towards the last.
pub(super) struct CarderBee;

impl Insect for CarderBee {
    fn key(&self) -> &'static str {
        "carder"
    }

    fn name(&self) -> &'static str {
        "Wool carder bee"
    }

    fn description(&self) -> &'static str {
        "Boss. Raises a wind that blows every bee a row aside."
    }

    fn stats(&self) -> Stats {
        Stats::bee(24, 3)
    }

    fn letter(&self) -> char {
        'a'
    }

    fn note(&self, me: &Body, _board: &Board) -> Option<&'static str> {
        let next = match next_move(&PATTERN, me) {
            Move::Fly => "Next: flies",
            Move::FanUp => "Next: fans towards row 1",
            Move::FanDown => "Next: fans away from row 1",
        };
        Some(unless_slowed(me, next))
    }
}

impl Bee for CarderBee {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }

    fn aim(&self, bee: &Body, _board: &Board) -> Aim {
        match next_move(&PATTERN, bee) {
            Move::Fly => Aim::FORWARD,
            Move::FanUp | Move::FanDown => Aim::HOVER,
        }
    }

    fn is_boss(&self) -> bool {
        true
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        match take_move(&PATTERN, colony) {
            Move::Fly => {}
            Move::FanUp => colony.raise_wind(-1),
            Move::FanDown => colony.raise_wind(1),
        }
    }
}
