use crate::{Bee, Heeds, Insect, Stats};

/// The regular bee.
#[derive(Clone, Copy, Debug, Default)]
pub struct WorkerBee;

impl Insect for WorkerBee {
    fn key(&self) -> &'static str {
        "bee"
    }

    fn name(&self) -> &'static str {
        "Bee"
    }

    fn description(&self) -> &'static str {
        "Flies ahead, or to either side."
    }

    fn stats(&self) -> Stats {
        Stats::bee(2, 1)
    }
}

impl Bee for WorkerBee {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
