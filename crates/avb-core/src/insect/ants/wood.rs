use crate::{Ant, AntContext, Area, Body, Insect, Stats};

/// Sprays the nearest bee ahead of it in its row, at the end of every turn.
pub(super) struct WoodAnt;

impl Insect for WoodAnt {
    fn key(&self) -> &'static str {
        "wood"
    }

    fn name(&self) -> &'static str {
        "Wood ant"
    }

    fn description(&self) -> &'static str {
        "Sprays the nearest bee in its row, but not past rock."
    }

    fn stats(&self) -> Stats {
        Stats::ant(4, 2, 2)
    }

    fn area(&self) -> Area {
        Area::Row
    }
}

impl Ant for WoodAnt {
    fn reach(&self) -> usize {
        4
    }

    fn on_turn_end(&self, colony: &mut AntContext) {
        let nearest = colony.board().bees_in_reach(colony.me()).min_by_key(|bee| bee.place().col());
        if let Some(bee) = nearest.map(Body::id) {
            colony.strike(bee);
        }
    }
}
