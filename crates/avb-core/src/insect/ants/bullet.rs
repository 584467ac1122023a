use crate::{Ant, AntContext, Board, Body, Effect, Insect, Stats};

/// The word of its memory that counts the turns of rest.
const REST: usize = 0;
const TURNS_OF_REST: u32 = 2;

/// Kills the bee with the most armor within its reach, whatever that armor, and then rests.
pub(super) struct BulletAnt;

impl Insect for BulletAnt {
    fn key(&self) -> &'static str {
        "bullet"
    }

    fn name(&self) -> &'static str {
        "Bullet ant"
    }

    fn description(&self) -> &'static str {
        "Kills the toughest bee near it, then rests."
    }

    fn stats(&self) -> Stats {
        Stats::ant(7, 2, 0)
    }

    fn note(&self, me: &Body, _board: &Board) -> Option<&'static str> {
        (me.memory()[REST] > 0).then_some("Resting")
    }
}

impl Ant for BulletAnt {
    fn reach(&self) -> usize {
        1
    }

    fn recharge(&self) -> u32 {
        2
    }

    fn on_turn_end(&self, colony: &mut AntContext) {
        if colony.me().memory()[REST] > 0 {
            colony.memory_mut()[REST] -= 1;
            return;
        }
        let bees = colony.board().bees_in_reach(colony.me());
        let toughest = bees.min_by_key(|bee| std::cmp::Reverse(bee.armor()));
        if let Some(bee) = toughest.map(Body::id) {
            colony.affect(bee, Effect::Kill);
            colony.memory_mut()[REST] = TURNS_OF_REST;
        }
    }
}
