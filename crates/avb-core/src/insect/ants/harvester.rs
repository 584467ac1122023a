use crate::{Ant, Insect, Stats};

/// Blocks, and adds 1 food a turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct HarvesterAnt;

impl Insect for HarvesterAnt {
    fn key(&self) -> &'static str {
        "harvester"
    }

    fn name(&self) -> &'static str {
        "Harvester"
    }

    fn description(&self) -> &'static str {
        "Gathers food each turn. Cannot fight."
    }

    fn stats(&self) -> Stats {
        Stats::ant(1, 1, 0)
    }
}

impl Ant for HarvesterAnt {
    fn income(&self) -> u32 {
        1
    }
}
