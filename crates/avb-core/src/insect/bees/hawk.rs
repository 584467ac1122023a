use super::{next_move, take_move, unless_slowed};
use crate::{Aim, Bee, BeeContext, Board, Body, Effect, Heeds, Insect, InsectStatus, Stats, Whom};

#[derive(Clone, Copy)]
enum Move {
    Fly,
    Paralyse,
    Shield,
}

const PATTERN: [Move; 4] = [Move::Fly, Move::Paralyse, Move::Fly, Move::Shield];

/// A boss that flies like the regular bee every other turn. In between it first slows the ants
/// around it, and next time shields the bees around it.
pub(super) struct TarantulaHawk;

impl Insect for TarantulaHawk {
    fn key(&self) -> &'static str {
        "hawk"
    }

    fn name(&self) -> &'static str {
        "Tarantula hawk"
    }

    fn description(&self) -> &'static str {
        "Boss. Between flights it paralyses ants, or shields its swarm."
    }

    fn stats(&self) -> Stats {
        Stats::bee(32, 4)
    }

    fn letter(&self) -> char {
        't'
    }

    fn note(&self, me: &Body, _board: &Board) -> Option<&'static str> {
        let next = match next_move(&PATTERN, me) {
            Move::Fly => "Next: flies",
            Move::Paralyse => "Next: paralyses",
            Move::Shield => "Next: shields",
        };
        Some(unless_slowed(me, next))
    }
}

impl Bee for TarantulaHawk {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }

    fn aim(&self, bee: &Body, _board: &Board) -> Aim {
        match next_move(&PATTERN, bee) {
            Move::Fly => Aim::FORWARD,
            Move::Paralyse | Move::Shield => Aim::HOVER,
        }
    }

    fn reach(&self) -> usize {
        2
    }

    fn is_boss(&self) -> bool {
        true
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        match take_move(&PATTERN, colony) {
            Move::Fly => {}
            Move::Paralyse => {
                colony.affect(Whom::AntsInReach, Effect::Give(InsectStatus::Slowed, 1))
            }
            Move::Shield => {
                colony.affect(Whom::BeesInReach, Effect::Give(InsectStatus::Shielded, 1))
            }
        }
    }
}
