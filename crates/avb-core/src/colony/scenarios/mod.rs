//! One small scenario for each sentence of the rules, with the dice forced.

mod ants;
mod bees;
mod bosses;
mod flight;
mod goals;
mod ground;
mod hive;
mod insects;
mod moving;
mod outcome;
mod placing;
mod powers;
mod range;
mod steering;
mod threat;
mod waiting;

use crate::scenario::*;
use crate::{Board, Colony, Command, Dice, Event, Level, Place, Refusal, Roster, Target};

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

/// A 5×7 meadow with the hive at g3, empty, 10 food, and the species that bend a battle, with numbers
/// of their own.
fn field(keys: &str, insects: &str) -> Scenario {
    const FIELD: &str = r#"
        map = """
        . . . . . . .
        . . . . . . .
        . . . . . . @
        . . . . . . .
        ~ . . . . . .
        """
        food = 10
        ants = ["harvester", "thrower", "citronella", "dairy", "leafcutter", "driver"]
        swarm = { bee = 1, wasp = 1, robber = 1, carder = 1, moth = 1, matriarch = 1 }
        [stats]
        citronella = { cost = 2, armor = 2, reach = 1 }
        dairy = { cost = 4, armor = 5, income = 1, reach = 2 }
        leafcutter = { cost = 1, recharge = 1 }
        driver = { cost = 3, armor = 6, damage = 1 }
        moth = { armor = 24, damage = 3 }
        matriarch = { armor = 12, damage = 2 }
    "#;
    Scenario::new(&Level::from_toml(&format!("{keys}\n{FIELD}"), &Roster::new()).unwrap(), insects)
}

#[test]
fn every_built_in_species_has_a_scenario() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/colony/scenarios");
    let files = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let tests = files.filter(|path| !path.ends_with("mod.rs"));
    let text = String::from_iter(tests.map(|path| std::fs::read_to_string(path).unwrap()));
    for key in Roster::new().species().iter().map(crate::Species::key) {
        assert!(text.split(|c: char| !c.is_alphabetic()).any(|word| word == key), "{key}");
    }
}

impl Scenario {
    /// For each bee, where it may go, as in `c2 c3` or `queen 1`.
    fn ways(&self) -> Vec<String> {
        let name = |target| match target {
            Target::Place(place) => place.to_string(),
            Target::Queen(row) => format!("queen {}", row + 1),
        };
        let board = self.board();
        board.bees().map(|bee| Vec::from_iter(board.aims(bee).map(name)).join(" ")).collect()
    }

    /// Why a typed command is refused.
    #[track_caller]
    fn refuses(&mut self, line: &str) -> String {
        self.play(line).unwrap_err().to_string()
    }

    fn note(&self) -> &str {
        let (board, boss) = (self.board(), self.board().bees().next().unwrap());
        board.level()[boss.species()].note(boss, board).unwrap()
    }

    fn hang_hive(&mut self, row: usize, bees: u32) {
        self.edit(|it| (it.hive, it.bees_in_hive) = (Place::new(row, it.hive.col()), bees));
    }
}
