use crate::{Bee, Heeds, Insect, Stats};

/// A frail bee that flies like the regular one, and that others spawn.
pub(super) struct SweatBee;

impl Insect for SweatBee {
    fn key(&self) -> &'static str {
        "sweat"
    }

    fn name(&self) -> &'static str {
        "Sweat bee"
    }

    fn description(&self) -> &'static str {
        "Tiny, but it still kills a queen."
    }

    fn stats(&self) -> Stats {
        Stats::bee(1, 1)
    }
}

impl Bee for SweatBee {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
