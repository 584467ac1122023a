use super::{next_move, take_move, unless_slowed};
use crate::{
    Aim, Bee, BeeContext, Board, Body, Effect, Heeds, Insect, InsectStatus, Stats, Target, Whom,
};

#[derive(Clone, Copy)]
enum Move {
    Sidestep,
    WindUp,
    Charge,
}

const CHARGE: usize = 3;
const PATTERN: [Move; 3] = [Move::Sidestep, Move::WindUp, Move::Charge];

/// A boss that steps one row aside, winds up, and then charges three columns straight ahead,
/// strengthened. An ant that the sting kills does not stop the charge.
pub(super) struct GiantHornet;

impl Insect for GiantHornet {
    fn key(&self) -> &'static str {
        "hornet"
    }

    fn name(&self) -> &'static str {
        "Giant hornet"
    }

    fn description(&self) -> &'static str {
        "Boss. Sidesteps, winds up, and charges through the ant it kills."
    }

    fn stats(&self) -> Stats {
        Stats::bee(28, 3)
    }

    fn note(&self, me: &Body, board: &Board) -> Option<&'static str> {
        // Where rock bars its move, it takes one regular step.
        let (here, mut aims) = (me.place(), board.aims(me));
        let next = match next_move(&PATTERN, me) {
            Move::Sidestep
                if aims
                    .clone()
                    .any(|aim| !matches!(aim, Target::Place(it) if it.col() == here.col())) =>
            {
                "Next: flies"
            }
            Move::Charge
                if aims
                    .clone()
                    .any(|aim| matches!(aim, Target::Place(it) if it.row() != here.row())) =>
            {
                "Next: flies"
            }
            Move::Sidestep
                if aims.all(|aim| matches!(aim, Target::Place(it) if board.is_blocked(it))) =>
            {
                "Next: stings"
            }
            Move::Sidestep => "Next: sidesteps",
            Move::WindUp => "Next: winds up",
            Move::Charge => "Next: charges",
        };
        Some(unless_slowed(me, next))
    }
}

impl Bee for GiantHornet {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }

    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        match next_move(&PATTERN, bee) {
            Move::Sidestep => Aim::sideways(&[-1, 1]),
            Move::WindUp => Aim::HOVER,
            Move::Charge if board.has_first_rulings() => Aim::dash(CHARGE, &[0]),
            Move::Charge => Aim::charge(CHARGE, &[0]),
        }
    }

    fn is_boss(&self) -> bool {
        true
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        match take_move(&PATTERN, colony) {
            Move::WindUp => colony.affect(Whom::Me, Effect::Give(InsectStatus::Strengthened, 1)),
            Move::Charge if colony.board().has_first_rulings() => {
                let flown = colony.origin().col().abs_diff(colony.me().place().col());
                let rest = CHARGE.saturating_sub(flown) as i8;
                colony.affect(Whom::Me, Effect::Push { rows: 0, cols: -rest });
            }
            Move::Sidestep | Move::Charge => {}
        }
    }
}
