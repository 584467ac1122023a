use crate::{Ant, Insect, Stats};

/// Takes the stings that are aimed at the ants around it, who still answer them.
pub(super) struct TurtleAnt;

impl Insect for TurtleAnt {
    fn key(&self) -> &'static str {
        "turtle"
    }

    fn name(&self) -> &'static str {
        "Turtle ant"
    }

    fn description(&self) -> &'static str {
        "Takes the stings that are aimed at its neighbours."
    }

    fn stats(&self) -> Stats {
        Stats::ant(4, 8, 0)
    }

    fn letter(&self) -> char {
        'U'
    }
}

impl Ant for TurtleAnt {
    fn reach(&self) -> usize {
        1
    }

    fn recharge(&self) -> u32 {
        2
    }

    fn guards(&self) -> bool {
        true
    }
}
