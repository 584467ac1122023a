//! A board for the later species' scenarios, with two bees that need no dice.

use super::*;
use crate::{Aim, Bee, Body, Insect, Stats};

/// A bee with 9 armor and 1 damage, which always aims alike.
struct Dummy(&'static str, Aim);

impl Insect for Dummy {
    fn key(&self) -> &'static str {
        self.0
    }

    fn stats(&self) -> Stats {
        Stats::bee(9, 1)
    }
}

impl Bee for Dummy {
    fn aim(&self, _bee: &Body, _board: &Board) -> Aim {
        self.1
    }
}

/// Numbers of its own, so that tuning the species changes no scenario.
const SPECIES: &str = r#"
food = 20
dismiss = true
ants = [
    "harvester", "thrower", "wood", "fire", "trapjaw", "weaver", "medic", "turtle", "army",
    "bullet", "honeypot", "raft", "exploding",
]
[swarm]
drone = 1
post = 1
bee = 1
wasp = 1
carpenter = 1
digger = 1
robber = 1
nurse = 1
cuckoo = 1
bumble = 1
hornet = 1
hawk = 1
[stats]
wood = { cost = 4, armor = 2, damage = 2, reach = 4, recharge = 0 }
fire = { armor = 1, damage = 3, reach = 1 }
trapjaw = { armor = 4, damage = 1 }
weaver = { armor = 2, reach = 1 }
medic = { armor = 3, reach = 1 }
turtle = { armor = 7, reach = 1 }
army = { armor = 2, reach = 1 }
bullet = { armor = 2, reach = 1 }
honeypot = { armor = 2 }
raft = { cost = 3, armor = 3, damage = 2, recharge = 0 }
exploding = { cost = 7, damage = 5, reach = 1, recharge = 3 }
wasp = { armor = 2, damage = 1 }
carpenter = { armor = 3, damage = 1 }
digger = { armor = 3, damage = 1 }
robber = { armor = 2, damage = 1, reach = 1 }
nurse = { armor = 4, damage = 1, reach = 1 }
cuckoo = { armor = 2, damage = 1 }
sweat = { armor = 1, damage = 1 }
bumble = { armor = 36, damage = 3 }
hornet = { armor = 40, damage = 3 }
hawk = { armor = 48, damage = 4, reach = 1 }
"#;

/// A `drone` flies straight ahead, and a `post` stays where it is.
pub(super) fn range_level(keys: &str) -> Level {
    let roster = Roster::new().with_bee(Dummy("drone", Aim::new(1, &[0]))).unwrap();
    let roster = roster.with_bee(Dummy("post", Aim::HOVER)).unwrap();
    Level::from_toml(&format!("{keys}\n{SPECIES}"), &roster).unwrap()
}

/// Like [`scene`], on a board of 9×9 with 20 food and every species.
pub(super) fn range(insects: &str) -> Scenario {
    Scenario::new(&range_level("size = 9"), insects)
}

impl Scenario {
    pub(super) fn note_on_first_bee(&self) -> Option<&'static str> {
        let bee = self.board.bees().next().unwrap();
        self.level[bee.species].note(bee, &self.board)
    }

    pub(super) fn wound(&mut self, id: u32, armor: u32) {
        self.edit(|position| {
            let mut pieces = position.ants.iter_mut().chain(&mut position.bees);
            pieces.find(|piece| piece.id == id).unwrap().armor = armor;
        });
    }
}
