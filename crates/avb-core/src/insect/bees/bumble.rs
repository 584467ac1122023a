use super::{next_move, take_move, unless_slowed};
use crate::{Aim, Bee, BeeContext, Board, Body, Effect, Heeds, Insect, Stats, Whom};

const YOUNG: &str = "sweat";
const BROOD: usize = 3;

#[derive(Clone, Copy)]
enum Move {
    Fly,
    Lay,
}

const PATTERN: [Move; 2] = [Move::Fly, Move::Lay];

/// A boss that takes turns at flying like the regular bee and at spawning three sweat bees.
pub(super) struct BumblebeeQueen;

impl Insect for BumblebeeQueen {
    fn key(&self) -> &'static str {
        "bumble"
    }

    fn name(&self) -> &'static str {
        "Bumblebee queen"
    }

    fn description(&self) -> &'static str {
        "Boss. Flies one turn, and lays a brood the next."
    }

    fn stats(&self) -> Stats {
        Stats::bee(24, 3)
    }

    fn letter(&self) -> char {
        'q'
    }

    fn offspring(&self) -> &'static [&'static str] {
        &[YOUNG]
    }

    fn note(&self, me: &Body, _board: &Board) -> Option<&'static str> {
        let next = match next_move(&PATTERN, me) {
            Move::Fly => "Next: flies",
            Move::Lay => "Next: lays a brood",
        };
        Some(unless_slowed(me, next))
    }
}

impl Bee for BumblebeeQueen {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }

    fn aim(&self, bee: &Body, _board: &Board) -> Aim {
        match next_move(&PATTERN, bee) {
            Move::Fly => Aim::FORWARD,
            Move::Lay => Aim::HOVER,
        }
    }

    fn is_boss(&self) -> bool {
        true
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        if let Move::Lay = take_move(&PATTERN, colony) {
            for _ in 0..BROOD {
                colony.affect(Whom::Me, Effect::Spawn(YOUNG));
            }
        }
    }
}
