use crate::{Ant, Bonus, Insect, Stats};

/// Adds to every blow that the ants around it deal.
pub(super) struct ArmyAnt;

impl Insect for ArmyAnt {
    fn key(&self) -> &'static str {
        "army"
    }

    fn name(&self) -> &'static str {
        "Army ant"
    }

    fn description(&self) -> &'static str {
        "Adds to its neighbours' damage."
    }

    fn stats(&self) -> Stats {
        Stats::ant(2, 2, 0)
    }

    fn aura(&self) -> Bonus {
        Bonus::deals(1)
    }
}

impl Ant for ArmyAnt {
    fn reach(&self) -> usize {
        1
    }
}
