use crate::{Aim, Ant, Board, Body, Insect, Stats, Target};

/// Bees shun its place and those around it while they have another way.
pub(super) struct CitronellaAnt;

impl Insect for CitronellaAnt {
    fn key(&self) -> &'static str {
        "citronella"
    }

    fn name(&self) -> &'static str {
        "Citronella ant"
    }

    fn description(&self) -> &'static str {
        "Bees shun it and its neighbouring places if they can."
    }

    fn stats(&self) -> Stats {
        Stats::ant(2, 2, 0)
    }
}

impl Ant for CitronellaAnt {
    fn recharge(&self) -> u32 {
        1
    }

    fn reach(&self) -> usize {
        2
    }

    /// A bee must be within its reach to smell it, so the scent ends a step short of that.
    fn steer(&self, me: &Body, bee: &Body, aim: Aim, board: &Board) -> Aim {
        let reach = board.level()[me.species()].reach();
        let smells = |to| matches!(to, Target::Place(place) if place.distance(me.place()) < reach);
        aim.preferring(bee, board, smells)
    }
}
