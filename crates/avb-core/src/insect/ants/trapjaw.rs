use crate::{Ant, AntContext, Effect, Insect, InsectId, Stats};

const FLING: Effect = Effect::Push { rows: 0, cols: 3 };

/// Answers a sting by striking that bee and flinging it back along its row.
pub(super) struct TrapJawAnt;

impl Insect for TrapJawAnt {
    fn key(&self) -> &'static str {
        "trapjaw"
    }

    fn name(&self) -> &'static str {
        "Trap-jaw ant"
    }

    fn description(&self) -> &'static str {
        "Bites the bee that stings it, and flings it back."
    }

    fn stats(&self) -> Stats {
        Stats::ant(4, 3, 2)
    }

    fn letter(&self) -> char {
        'J'
    }
}

impl Ant for TrapJawAnt {
    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        colony.strike(bee);
        colony.affect(bee, FLING);
    }
}
