use crate::{Bee, Heeds, Insect, Stats};

/// Flies like the regular bee, but is tougher and stings harder.
#[derive(Clone, Copy, Debug, Default)]
pub struct KillerBee;

impl Insect for KillerBee {
    fn key(&self) -> &'static str {
        "killer"
    }

    fn name(&self) -> &'static str {
        "Killer bee"
    }

    fn description(&self) -> &'static str {
        "Tougher, and stings harder."
    }

    fn stats(&self) -> Stats {
        Stats::bee(9, 2)
    }
}

impl Bee for KillerBee {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
