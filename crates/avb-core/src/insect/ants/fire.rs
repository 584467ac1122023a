use crate::{Ant, AntContext, Insect, Stats};

/// Blocks, and strikes every bee around it when it dies.
pub(super) struct FireAnt;

impl Insect for FireAnt {
    fn key(&self) -> &'static str {
        "fire"
    }

    fn name(&self) -> &'static str {
        "Fire ant"
    }

    fn description(&self) -> &'static str {
        "Bursts when it dies, and burns the bees around it."
    }

    fn stats(&self) -> Stats {
        Stats::ant(4, 1, 2)
    }
}

impl Ant for FireAnt {
    fn recharge(&self) -> u32 {
        3
    }

    fn reach(&self) -> usize {
        1
    }

    fn on_death(&self, colony: &mut AntContext) {
        colony.strike_all_in_reach();
    }
}
