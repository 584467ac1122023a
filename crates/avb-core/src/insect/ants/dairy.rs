use crate::{Aim, Ant, Board, Body, Insect, Stats};

/// Milks its aphids for food. The bees within its reach take the way that leads towards it.
pub(super) struct DairyAnt;

impl Insect for DairyAnt {
    fn key(&self) -> &'static str {
        "dairy"
    }

    fn name(&self) -> &'static str {
        "Dairy ant"
    }

    fn description(&self) -> &'static str {
        "Gathers honeydew, which lures nearby bees to it."
    }

    fn stats(&self) -> Stats {
        Stats::ant(4, 5, 0)
    }

    fn letter(&self) -> char {
        'Y'
    }
}

impl Ant for DairyAnt {
    fn income(&self) -> u32 {
        1
    }

    fn recharge(&self) -> u32 {
        3
    }

    fn reach(&self) -> usize {
        2
    }

    fn steer(&self, me: &Body, bee: &Body, aim: Aim, board: &Board) -> Aim {
        aim.towards(me.place(), bee, board)
    }
}
