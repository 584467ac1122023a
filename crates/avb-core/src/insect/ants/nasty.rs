use crate::{Ant, AntContext, Insect, InsectId, Stats};

/// Does not block and is never stung. Strikes each bee that enters its place.
#[derive(Clone, Copy, Debug, Default)]
pub struct NastyAnt;

impl Insect for NastyAnt {
    fn key(&self) -> &'static str {
        "nasty"
    }

    fn name(&self) -> &'static str {
        "Nasty"
    }

    fn description(&self) -> &'static str {
        "Lets bees in, and bites each one."
    }

    fn stats(&self) -> Stats {
        Stats::ant(5, 1, 2)
    }
}

impl Ant for NastyAnt {
    fn blocks(&self) -> bool {
        false
    }

    fn on_entered(&self, colony: &mut AntContext, bee: InsectId) {
        colony.strike(bee);
    }
}
