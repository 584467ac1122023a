use super::{next_move, take_move, unless_slowed};
use crate::{Aim, Bee, BeeContext, Board, Body, Effect, Heeds, Insect, Stats, Whom};

const ESCORT: &str = "bee";
const CALLED: usize = 2;

#[derive(Clone, Copy)]
enum Move {
    Fly,
    Call,
}

const PATTERN: [Move; 4] = [Move::Fly, Move::Fly, Move::Fly, Move::Call];

fn call_escort(colony: &mut BeeContext) {
    (0..CALLED).for_each(|_| colony.affect(Whom::Me, Effect::Spawn(ESCORT)));
}

/// A boss that takes no damage while another bee is within her reach. She lands with two bees, and
/// in every fourth go stays to call two more.
pub(super) struct Matriarch;

impl Insect for Matriarch {
    fn key(&self) -> &'static str {
        "matriarch"
    }

    fn name(&self) -> &'static str {
        "Honeybee matriarch"
    }

    fn description(&self) -> &'static str {
        "Boss. Cannot be hurt while another bee is beside her."
    }

    fn stats(&self) -> Stats {
        Stats::bee(12, 2)
    }

    fn letter(&self) -> char {
        'y'
    }

    fn offspring(&self) -> &'static [&'static str] {
        &[ESCORT]
    }

    fn note(&self, me: &Body, board: &Board) -> Option<&'static str> {
        let next = match (next_move(&PATTERN, me), self.is_sheltered(me, board)) {
            (Move::Fly, true) => "Next: flies, escorted",
            (Move::Fly, false) => "Next: flies, unguarded",
            (Move::Call, _) => "Next: calls an escort",
        };
        Some(unless_slowed(me, next))
    }
}

impl Bee for Matriarch {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }

    fn aim(&self, bee: &Body, _board: &Board) -> Aim {
        match next_move(&PATTERN, bee) {
            Move::Fly => Aim::FORWARD,
            Move::Call => Aim::HOVER,
        }
    }

    fn reach(&self) -> usize {
        1
    }

    fn is_boss(&self) -> bool {
        true
    }

    fn is_sheltered(&self, me: &Body, board: &Board) -> bool {
        // Two of them would shelter each other for ever.
        board.bees_in_reach(me).any(|bee| bee.species() != me.species())
    }

    fn on_launched(&self, colony: &mut BeeContext) {
        call_escort(colony);
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        if let Move::Call = take_move(&PATTERN, colony) {
            call_escort(colony);
        }
    }
}
