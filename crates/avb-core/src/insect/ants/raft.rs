use crate::{Ant, AntContext, Footing, Insect, InsectId, Stats};

/// Stands on water or land, and answers a sting by striking that bee.
pub(super) struct RaftAnt;

impl Insect for RaftAnt {
    fn key(&self) -> &'static str {
        "raft"
    }

    fn name(&self) -> &'static str {
        "Raft ant"
    }

    fn description(&self) -> &'static str {
        "Stands on water, and hits back when stung."
    }

    fn stats(&self) -> Stats {
        Stats::ant(3, 3, 2)
    }
}

impl Ant for RaftAnt {
    fn footing(&self) -> Footing {
        Footing::Water
    }

    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        colony.strike(bee);
    }
}
