use std::cmp::Ordering;

use super::{has_food, unless_slowed};
use crate::{Aim, Bee, Board, Body, Heeds, Insect, Place, Stats};

enum Move {
    /// One row up or down.
    Sidle(i32),
    Dive,
    Fly,
}

/// The scent is that of the nearest ant with food that it has not passed.
fn next_move(moth: &Body, board: &Board) -> Move {
    let here = moth.place();
    let sweet = board.ants().filter(|ant| ant.place().col() <= here.col() && has_food(ant, board));
    let others = sweet.map(Body::place).filter(|&place| place != here);
    let Some(bait) = others.min_by_key(|place| place.distance(here)) else { return Move::Fly };
    let step = match bait.row().cmp(&here.row()) {
        Ordering::Equal => return Move::Dive,
        side => side as i32,
    };
    let beside = Place::new(here.row().wrapping_add_signed(step as isize), here.col());
    if board.admits_bees(beside) || board.is_blocked(beside) {
        Move::Sidle(step)
    } else {
        Move::Fly
    }
}

/// A boss that sidles until it is in the row of the nearest ant that gathers or stores food, and
/// then dives two columns at it. With no such ant, or no way aside, it flies like the regular bee.
pub(super) struct DeathsHeadMoth;

impl Insect for DeathsHeadMoth {
    fn key(&self) -> &'static str {
        "moth"
    }

    fn name(&self) -> &'static str {
        "Death's-head moth"
    }

    fn description(&self) -> &'static str {
        "Boss. Lines up with the nearest gatherer, and dives at it."
    }

    fn stats(&self) -> Stats {
        Stats::bee(24, 3)
    }

    fn note(&self, me: &Body, board: &Board) -> Option<&'static str> {
        let next = match next_move(me, board) {
            Move::Sidle(_) => "Next: follows the scent",
            Move::Dive => "Next: dives",
            Move::Fly => "Next: flies",
        };
        Some(unless_slowed(me, next))
    }
}

impl Bee for DeathsHeadMoth {
    fn heeds(&self) -> Heeds {
        Heeds::Ants
    }

    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        match next_move(bee, board) {
            Move::Sidle(step) => Aim::sideways(&[step]),
            Move::Dive => Aim::dash(2, &[0]),
            Move::Fly => Aim::FORWARD,
        }
    }

    fn is_boss(&self) -> bool {
        true
    }
}
