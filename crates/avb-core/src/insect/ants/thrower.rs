use crate::{Ant, AntContext, Insect, InsectId, Stats};

/// Blocks, and answers a sting by striking that bee.
#[derive(Clone, Copy, Debug, Default)]
pub struct ThrowerAnt;

impl Insect for ThrowerAnt {
    fn key(&self) -> &'static str {
        "thrower"
    }

    fn name(&self) -> &'static str {
        "Thrower"
    }

    fn description(&self) -> &'static str {
        "Blocks, and hits back when stung."
    }

    fn stats(&self) -> Stats {
        Stats::ant(2, 2, 2)
    }
}

impl Ant for ThrowerAnt {
    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        colony.strike(bee);
    }
}
