use crate::{Aim, Bee, BeeContext, Board, Body, Effect, Insect, InsectStatus, Stats, Whom};

#[derive(Clone, Copy)]
enum Move {
    Sidestep,
    WindUp,
    Charge,
}

const PATTERN: [Move; 3] = [Move::Sidestep, Move::WindUp, Move::Charge];
/// The word of its memory that says how far into its pattern it is.
const STEP: usize = 0;

fn next_move(boss: &Body) -> Move {
    PATTERN[boss.memory()[STEP] as usize % PATTERN.len()]
}

/// A boss that steps one row aside, winds up, and then charges three columns straight ahead,
/// strengthened.
#[derive(Clone, Copy, Debug, Default)]
pub struct GiantHornet;

impl Insect for GiantHornet {
    fn key(&self) -> &'static str {
        "hornet"
    }

    fn name(&self) -> &'static str {
        "Giant hornet"
    }

    fn description(&self) -> &'static str {
        "Boss. Sidesteps, winds up, and charges with a double sting."
    }

    fn stats(&self) -> Stats {
        Stats::bee(40, 3)
    }

    fn note(&self, me: &Body, _board: &Board) -> Option<&'static str> {
        Some(match next_move(me) {
            Move::Sidestep => "Next: sidesteps",
            Move::WindUp => "Next: winds up",
            Move::Charge => "Next: charges",
        })
    }
}

impl Bee for GiantHornet {
    fn aim(&self, bee: &Body, _board: &Board) -> Aim {
        match next_move(bee) {
            Move::Sidestep => Aim::sideways(&[-1, 1]),
            Move::WindUp => Aim::HOVER,
            Move::Charge => Aim::dash(3, &[0]),
        }
    }

    fn is_boss(&self) -> bool {
        true
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        if let Move::WindUp = next_move(colony.me()) {
            colony.affect(Whom::Me, Effect::Give(InsectStatus::Strengthened, 1));
        }
        colony.memory_mut()[STEP] = colony.me().memory()[STEP].wrapping_add(1);
    }
}
