use crate::{Ant, AntContext, Effect, Footing, Insect, Stats, Whom};

/// Can be placed among bees. It strikes every bee around it at once, and is gone.
pub(super) struct ExplodingAnt;

impl Insect for ExplodingAnt {
    fn key(&self) -> &'static str {
        "exploding"
    }

    fn name(&self) -> &'static str {
        "Exploding ant"
    }

    fn description(&self) -> &'static str {
        "Goes off at once, even among bees."
    }

    fn stats(&self) -> Stats {
        Stats::ant(8, 1, 4)
    }

    fn letter(&self) -> char {
        'X'
    }
}

impl Ant for ExplodingAnt {
    fn reach(&self) -> usize {
        1
    }

    fn footing(&self) -> Footing {
        Footing::AmongBees
    }

    fn recharge(&self) -> u32 {
        4
    }

    fn on_placed(&self, colony: &mut AntContext) {
        colony.strike_all_in_reach();
        colony.affect(Whom::Me, Effect::Leave);
    }
}
