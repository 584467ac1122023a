use super::unless_slowed;
use crate::{Aim, Bee, BeeContext, Board, Body, Heeds, Insect, Place, Stats};

/// The word of its memory that is 1 once it has tunnelled.
const HAS_DUG: usize = 0;

const AHEAD: Aim = Aim::new(1, &[0]);
const TUNNEL: Aim = Aim::new(2, &[0]);

/// Flies straight ahead. Once, it tunnels under an ant that blocks it, if it can come up behind.
pub(super) struct DiggerBee;

impl Insect for DiggerBee {
    fn key(&self) -> &'static str {
        "digger"
    }

    fn name(&self) -> &'static str {
        "Digger bee"
    }

    fn description(&self) -> &'static str {
        "Flies straight. Digs under one ant, if there is room behind."
    }

    fn stats(&self) -> Stats {
        Stats::bee(3, 1)
    }

    fn note(&self, me: &Body, board: &Board) -> Option<&'static str> {
        let has_dug = (me.memory()[HAS_DUG] == 1).then_some("Has dug");
        will_dig(me, board).then(|| unless_slowed(me, "Next: tunnels")).or(has_dug)
    }
}

impl Bee for DiggerBee {
    fn heeds(&self) -> Heeds {
        Heeds::Ants
    }

    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        if will_dig(bee, board) { TUNNEL } else { AHEAD }
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        if colony.me().place().col() + 2 == colony.origin().col() {
            colony.memory_mut()[HAS_DUG] = 1;
        }
    }
}

fn will_dig(bee: &Body, board: &Board) -> bool {
    let (row, col) = (bee.place().row(), bee.place().col());
    let ahead = |columns| Some(Place::new(row, col.checked_sub(columns)?));
    bee.memory()[HAS_DUG] == 0
        && ahead(1).is_some_and(|ant| board.is_blocked(ant))
        && ahead(2).is_some_and(|behind| board.admits_bees(behind))
}
