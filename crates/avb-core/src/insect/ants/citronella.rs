use crate::{Aim, Ant, Board, Body, Insect, Stats, Target};

/// Bees shun the places within its reach while they have another way.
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
        1
    }

    fn scent(&self) -> usize {
        1
    }

    fn steer(&self, me: &Body, bee: &Body, aim: Aim, board: &Board) -> Aim {
        let species = &board.level()[me.species()];
        let smells =
            |to| matches!(to, Target::Place(place) if board.in_reach(species, me.place(), place));
        aim.preferring(bee, board, smells)
    }
}
