use crate::{Bee, Bonus, Heeds, Insect, Stats};

/// Flies like the regular bee, in a shell that takes 1 off every blow.
pub(super) struct CarpenterBee;

impl Insect for CarpenterBee {
    fn key(&self) -> &'static str {
        "carpenter"
    }

    fn name(&self) -> &'static str {
        "Carpenter bee"
    }

    fn description(&self) -> &'static str {
        "Its shell takes 1 off every hit."
    }

    fn stats(&self) -> Stats {
        Stats::bee(3, 1)
    }

    fn bonus(&self) -> Bonus {
        Bonus::takes(-1)
    }
}

impl Bee for CarpenterBee {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
