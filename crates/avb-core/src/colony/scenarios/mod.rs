//! One small scenario for each sentence of the rules, with the dice forced.

mod ants;
mod bees;
mod flight;
mod ground;
mod hive;
mod insects;
mod outcome;
mod placing;
mod range;
mod threat;

use crate::scenario::*;
use crate::{Board, Colony, Command, Dice, Event, Level, Place, Refusal, Roster};

/// Numbers of its own, so that tuning the species changes no scenario.
const LEVEL: &str = r#"
ants = ["harvester", "thrower", "nasty", "skunk", "schwarzenegger"]
swarm = { bee = 9, killer = 1 }
stats.nasty = { cost = 4, armor = 1, damage = 1 }
stats.skunk = { cost = 5, armor = 2, damage = 1 }
stats.schwarzenegger = { cost = 6, armor = 10, damage = 1 }
stats.killer = { armor = 4, damage = 2 }
"#;

fn level(keys: &str) -> Level {
    Level::from_toml(&format!("{keys}\n{LEVEL}"), &Roster::new()).unwrap()
}

/// A 5×5 board with the hive at e3, empty, 10 food, and insects as in `thrower b3, bee c3`, which
/// are numbered from 1.
fn scene(insects: &str) -> Scenario {
    Scenario::new(&level("food = 10"), insects)
}

impl Scenario {
    fn hang_hive(&mut self, row: usize, bees: u32) {
        self.edit(|it| (it.hive, it.bees_in_hive) = (Place::new(row, it.hive.col()), bees));
    }
}
