use crate::{Bee, BeeContext, Effect, Heeds, Insect, Stats, Whom};

const CARE: Effect = Effect::Heal(2);

/// Flies like the regular bee, and then heals the other bees around it.
pub(super) struct NurseBee;

impl Insect for NurseBee {
    fn key(&self) -> &'static str {
        "nurse"
    }

    fn name(&self) -> &'static str {
        "Nurse bee"
    }

    fn description(&self) -> &'static str {
        "Heals the bees around it."
    }

    fn stats(&self) -> Stats {
        Stats::bee(4, 1)
    }
}

impl Bee for NurseBee {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }

    fn reach(&self) -> usize {
        1
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        colony.affect(Whom::BeesInReach, CARE);
    }
}
