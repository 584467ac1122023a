use crate::{Ant, AntContext, Effect, Footing, Insect, Stats, Whom};

const TURNS: u8 = 3;

/// Drops a leaf that bars its place for three turns, on land or water, and is gone.
pub(super) struct LeafcutterAnt;

impl Insect for LeafcutterAnt {
    fn key(&self) -> &'static str {
        "leafcutter"
    }

    fn name(&self) -> &'static str {
        "Leafcutter ant"
    }

    fn description(&self) -> &'static str {
        "Leaves a leaf that bars the way for three turns."
    }

    fn stats(&self) -> Stats {
        Stats::ant(1, 1, 0)
    }
}

impl Ant for LeafcutterAnt {
    fn footing(&self) -> Footing {
        Footing::Water
    }

    fn recharge(&self) -> u32 {
        1
    }

    fn on_placed(&self, colony: &mut AntContext) {
        colony.bar(colony.me().place(), TURNS);
        colony.affect(Whom::Me, Effect::Leave);
    }
}
