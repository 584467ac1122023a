use super::unless_slowed;
use crate::{Aim, Bee, BeeContext, Board, Body, Effect, Heeds, Insect, Stats, Whom};

const YOUNG: &str = "sweat";
const BROOD: usize = 3;

#[derive(Clone, Copy)]
enum Move {
    Fly,
    Lay,
}

const PATTERN: [Move; 2] = [Move::Fly, Move::Lay];
/// The word of its memory that says how far into its pattern it is.
const STEP: usize = 0;

fn next_move(boss: &Body) -> Move {
    PATTERN[boss.memory()[STEP] as usize % PATTERN.len()]
}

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
        let next = match next_move(me) {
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
        match next_move(bee) {
            Move::Fly => Aim::FORWARD,
            Move::Lay => Aim::HOVER,
        }
    }

    fn is_boss(&self) -> bool {
        true
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        if let Move::Lay = next_move(colony.me()) {
            for _ in 0..BROOD {
                colony.affect(Whom::Me, Effect::Spawn(YOUNG));
            }
        }
        colony.memory_mut()[STEP] = colony.me().memory()[STEP].wrapping_add(1);
    }
}
