use crate::{Ant, AntContext, Insect, InsectId, Stats};

/// Blocks and answers like a thrower. Very tough and very dear.
#[derive(Clone, Copy, Debug, Default)]
pub struct SchwarzeneggerAnt;

impl Insect for SchwarzeneggerAnt {
    fn key(&self) -> &'static str {
        "schwarzenegger"
    }

    fn name(&self) -> &'static str {
        "Schwarzenegger"
    }

    fn description(&self) -> &'static str {
        "A wall of muscle that hits back."
    }

    fn stats(&self) -> Stats {
        Stats::ant(9, 12, 3)
    }

    // S is the skunk's.
    fn letter(&self) -> char {
        'Z'
    }
}

impl Ant for SchwarzeneggerAnt {
    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        colony.strike(bee);
    }
}
