use crate::{Ant, AntContext, Insect, InsectId, Stats};

/// Blocks, and answers a sting by poisoning every bee within 2 rows and 2 columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct SkunkAnt;

impl Insect for SkunkAnt {
    fn key(&self) -> &'static str {
        "skunk"
    }

    fn name(&self) -> &'static str {
        "Skunk"
    }

    fn description(&self) -> &'static str {
        "When stung, poisons every bee near it."
    }

    fn stats(&self) -> Stats {
        Stats::ant(7, 1, 1)
    }
}

impl Ant for SkunkAnt {
    fn reach(&self) -> usize {
        2
    }

    fn on_stung(&self, colony: &mut AntContext, _bee: InsectId) {
        colony.strike_all_in_reach();
    }
}
