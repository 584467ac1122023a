use crate::{Aim, Bee, Board, Body, Heeds, Insect, Stats};

/// Flies straight ahead, two columns a turn, and leaps over nothing.
pub(super) struct Wasp;

impl Insect for Wasp {
    fn key(&self) -> &'static str {
        "wasp"
    }

    fn name(&self) -> &'static str {
        "Wasp"
    }

    fn description(&self) -> &'static str {
        "Flies straight, two columns a turn."
    }

    fn stats(&self) -> Stats {
        Stats::bee(2, 2)
    }
}

impl Bee for Wasp {
    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }

    fn aim(&self, _bee: &Body, _board: &Board) -> Aim {
        Aim::dash(2, &[0])
    }
}
