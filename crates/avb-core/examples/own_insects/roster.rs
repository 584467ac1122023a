//! An ant and a bee that the game does not have, written with the public API alone.

use avb_core::{
    Aim, Ant, AntContext, Bee, BeeContext, Board, Body, Insect, InsectId, Roster, RosterError,
    Stats,
};

const LEVEL: &str = r#"
name = "Newcomers"
description = "Snappers against zigzag bees."
food = 4
bees = 40
ants = ["harvester", "thrower", "snapper"]
swarm = { bee = 2, zigzag = 1 }
"#;

/// The built-in species, the two below, and a level that has them.
pub fn roster() -> Result<Roster, RosterError> {
    Roster::new().with_ant(Snapper)?.with_bee(Zigzag)?.with_level(LEVEL)
}

/// Strikes hard, and must then rest until the end of the next turn.
struct Snapper;

/// The word of its memory that counts the turns of rest.
const REST: usize = 0;

impl Insect for Snapper {
    fn key(&self) -> &'static str {
        "snapper"
    }

    fn name(&self) -> &'static str {
        "Snapper"
    }

    fn description(&self) -> &'static str {
        "Snaps hard, then rests for a turn."
    }

    fn stats(&self) -> Stats {
        Stats::ant(3, 5, 6)
    }

    fn note(&self, me: &Body, _board: &Board) -> Option<&'static str> {
        (me.memory()[REST] > 0).then_some("Resting")
    }
}

impl Ant for Snapper {
    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        if colony.me().memory()[REST] == 0 {
            colony.strike(bee);
            colony.memory_mut()[REST] = 2;
        }
    }

    fn on_turn_end(&self, colony: &mut AntContext) {
        let rest = &mut colony.memory_mut()[REST];
        *rest = rest.saturating_sub(1);
    }
}

/// Never flies straight: it swings up one turn and down the next.
struct Zigzag;

/// The word of its memory that is 1 when it will swing down.
const SWING: usize = 0;

impl Insect for Zigzag {
    fn key(&self) -> &'static str {
        "zigzag"
    }

    fn name(&self) -> &'static str {
        "Zigzag bee"
    }

    fn description(&self) -> &'static str {
        "Swings up, then down, by a row or two."
    }

    fn stats(&self) -> Stats {
        Stats::bee(3, 1)
    }
}

impl Bee for Zigzag {
    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        let row = bee.place().row();
        let down = row == 0 || (bee.memory()[SWING] == 1 && row + 1 < board.rows());
        Aim::new(1, if down { &[1, 2] } else { &[-2, -1] })
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        colony.memory_mut()[SWING] ^= 1;
    }
}
