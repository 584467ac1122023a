use crate::{Ant, AntContext, Effect, Insect, InsectStatus, Stats, Whom};

/// Slows the bees within its reach at the end of every turn, so that they miss every other go.
pub(super) struct WeaverAnt;

impl Insect for WeaverAnt {
    fn key(&self) -> &'static str {
        "weaver"
    }

    fn name(&self) -> &'static str {
        "Weaver ant"
    }

    fn description(&self) -> &'static str {
        "Its silk makes the bees near it miss a go."
    }

    fn stats(&self) -> Stats {
        Stats::ant(3, 2, 0)
    }

    fn letter(&self) -> char {
        'V'
    }
}

impl Ant for WeaverAnt {
    fn recharge(&self) -> u32 {
        3
    }

    fn reach(&self) -> usize {
        2
    }

    fn on_turn_end(&self, colony: &mut AntContext) {
        colony.affect(Whom::BeesInReach, Effect::Give(InsectStatus::Slowed, 1));
    }
}
