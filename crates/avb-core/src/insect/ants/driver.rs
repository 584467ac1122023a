use crate::{Ant, AntContext, Insect, InsectId, Stats};

/// Answers a sting like a weak thrower, and can be moved one place in each turn.
pub(super) struct DriverAnt;

impl Insect for DriverAnt {
    fn key(&self) -> &'static str {
        "driver"
    }

    fn name(&self) -> &'static str {
        "Driver ant"
    }

    fn description(&self) -> &'static str {
        "Hits back, and can be moved once a turn."
    }

    fn stats(&self) -> Stats {
        Stats::ant(3, 6, 1)
    }

    fn letter(&self) -> char {
        'I'
    }
}

impl Ant for DriverAnt {
    fn stride(&self) -> usize {
        1
    }

    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        colony.strike(bee);
    }
}
