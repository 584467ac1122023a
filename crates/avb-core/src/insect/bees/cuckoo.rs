use crate::{Bee, BeeContext, Effect, Heeds, Insect, Stats, Whom};

const YOUNG: &str = "sweat";

/// Flies like the regular bee, and spawns two sweat bees when it is killed.
pub(super) struct CuckooBee;

impl Insect for CuckooBee {
    fn key(&self) -> &'static str {
        "cuckoo"
    }

    fn name(&self) -> &'static str {
        "Cuckoo bee"
    }

    fn description(&self) -> &'static str {
        "Lets two sweat bees out when it dies."
    }

    fn stats(&self) -> Stats {
        Stats::bee(3, 1)
    }

    fn letter(&self) -> char {
        'u'
    }

    fn offspring(&self) -> &'static [&'static str] {
        &[YOUNG]
    }
}

impl Bee for CuckooBee {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }

    fn on_death(&self, colony: &mut BeeContext) {
        for _ in 0..2 {
            colony.affect(Whom::Me, Effect::Spawn(YOUNG));
        }
    }
}
