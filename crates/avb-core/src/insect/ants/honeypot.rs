use crate::{Ant, AntContext, Board, Body, Effect, Insect, Stats, Whom};

const FOOD_A_TURN: u32 = 3;
const FULL: u32 = 12;

/// Stores food every turn until it is full. The colony gets it only by dismissing the ant.
pub(super) struct HoneypotAnt;

impl Insect for HoneypotAnt {
    fn key(&self) -> &'static str {
        "honeypot"
    }

    fn name(&self) -> &'static str {
        "Honeypot ant"
    }

    fn description(&self) -> &'static str {
        "Fills with food, and pays it when dismissed."
    }

    fn stats(&self) -> Stats {
        Stats::ant(5, 2, 0)
    }

    fn letter(&self) -> char {
        'P'
    }

    fn note(&self, me: &Body, _board: &Board) -> Option<&'static str> {
        (me.stored() >= FULL).then_some("Full")
    }
}

impl Ant for HoneypotAnt {
    fn recharge(&self) -> u32 {
        3
    }

    fn on_turn_end(&self, colony: &mut AntContext) {
        let room = FULL.saturating_sub(colony.me().stored());
        colony.affect(Whom::Me, Effect::Store(FOOD_A_TURN.min(room)));
    }
}
