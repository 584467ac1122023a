use crate::{Ant, AntContext, Effect, Insect, Stats, Whom};

const CARE: Effect = Effect::Heal(2);

/// Heals the ants around it, but not itself, at the end of every turn.
pub(super) struct MedicAnt;

impl Insect for MedicAnt {
    fn key(&self) -> &'static str {
        "medic"
    }

    fn name(&self) -> &'static str {
        "Medic ant"
    }

    fn description(&self) -> &'static str {
        "Heals its neighbours by 2 every turn."
    }

    fn stats(&self) -> Stats {
        Stats::ant(2, 2, 0)
    }
}

impl Ant for MedicAnt {
    fn reach(&self) -> usize {
        1
    }

    fn on_turn_end(&self, colony: &mut AntContext) {
        colony.affect(Whom::AntsInReach, CARE);
    }
}
