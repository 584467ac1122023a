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

use crate::dice::Stream;
use crate::{Board, Colony, Command, Dice, Event, Level, Place, Refusal, Roster, Side};

/// Numbers of its own, so that tuning the species changes no scenario.
const LEVEL: &str = r#"
ants = ["harvester", "thrower", "nasty", "skunk", "schwarzenegger"]
swarm = { bee = 9, killer = 1 }
stats.nasty = { cost = 4, armor = 1, damage = 1 }
stats.skunk = { cost = 5, armor = 2, damage = 1 }
stats.schwarzenegger = { cost = 6, armor = 10, damage = 1 }
stats.killer = { armor = 4, damage = 2 }
"#;

/// A forced draw: this value, out of so many.
type Roll = (u32, u32);
const UP: Roll = (0, 3);
const AHEAD: Roll = (1, 3);
const DOWN: Roll = (2, 3);
/// In the top or bottom row there are only two ways.
const UPPER: Roll = (0, 2);
const LOWER: Roll = (1, 2);

fn at(name: &str) -> Place {
    name.parse().unwrap()
}

fn level(keys: &str) -> Level {
    Level::from_toml(&format!("{keys}\n{LEVEL}"), &Roster::new()).unwrap()
}

/// A 5×5 board with the hive at e3, empty, 10 food, and insects as in `thrower b3, bee c3`, which
/// are numbered from 1.
fn scene(insects: &str) -> Colony {
    scene_on(&level("food = 10"), insects)
}

fn scene_on(level: &Level, insects: &str) -> Colony {
    let mut board = Board::new(level, 2);
    board.counters.bees_in_hive = 0;
    for (key, place) in insects.split(", ").filter_map(|insect| insect.split_once(' ')) {
        let species = level.find(key).unwrap();
        let body = board.hatch(species, at(place));
        if species.side() == Side::Ant { board.add_ant(body, species) } else { board.add_bee(body) }
    }
    board.fork(0)
}

impl Colony {
    /// Ends the turn, and tells what happened. The flight must draw exactly `rolls`.
    fn end_with(&mut self, rolls: &[Roll]) -> Vec<String> {
        let gives_rolls = |dice: &Dice| {
            let mut dice = dice.clone();
            rolls.iter().all(|&(value, bound)| dice.below(bound) == value)
        };
        self.flight_dice =
            (0..).map(|seed| Dice::on(Stream::Flight, seed)).find(gives_rolls).unwrap();
        let events = self.apply(Command::End).unwrap();
        assert_eq!(self.flight_dice.position(), rolls.len() as u64, "draws made");
        events.into_iter().map(told).collect()
    }

    /// Ends a turn in which the dice decide nothing that the scenario looks at.
    fn end(&mut self) -> Vec<String> {
        self.tell(Command::End).unwrap()
    }

    fn tell(&mut self, command: Command) -> Result<Vec<String>, Refusal> {
        Ok(self.apply(command)?.into_iter().map(told).collect())
    }

    fn hang_hive(&mut self, row: usize, bees: u32) {
        let mut position = self.board.to_position();
        (position.hive, position.bees_in_hive) = (Place::new(row, self.board.cols() - 1), bees);
        self.board = position.to_board(&self.level).unwrap();
    }

    fn put(&mut self, key: &str, place: &str) -> Result<Vec<String>, Refusal> {
        self.tell(Command::Place(self.level.find(key).unwrap().id(), at(place)))
    }

    fn armors(&self) -> Vec<u32> {
        self.board.ants().chain(self.board.bees()).map(|insect| insect.armor()).collect()
    }
}

fn told(event: Event) -> String {
    match event {
        Event::Placed { ant } => format!("{} placed at {}", ant.id, ant.place),
        Event::Launched { bee, .. } => format!("{} launched to {}", bee.id, bee.place),
        Event::Moved { bee, .. } => format!("{} moved to {}", bee.id, bee.place),
        Event::Stung { bee, ant, damage, .. } => {
            format!("{} stung {} for {damage}", bee.id, ant.id)
        }
        Event::Struck { ant, bee, damage, .. } => {
            format!("{} struck {} for {damage}", ant.id, bee.id)
        }
        Event::Died { insect } => format!("{} died", insect.id),
        Event::ReachedQueen { bee, row, killed } => {
            format!("{} {} queen {}", bee.id, if killed { "killed" } else { "passed" }, row + 1)
        }
        Event::Harvested { ant, food } => format!("{} harvested {food}", ant.id),
        Event::Hurt { by, insect, damage, .. } => {
            format!("{} hurt {} for {damage}", by.id, insect.id)
        }
        Event::Healed { by, insect, armor } => format!("{} healed {} by {armor}", by.id, insect.id),
        Event::Pushed { by, bee, .. } => format!("{} pushed {} to {}", by.id, bee.id, bee.place),
        Event::StatusGiven { by, insect, status, turns } => {
            format!("{} {} {} for {turns}", by.id, status.name(), insect.id)
        }
        Event::StatusEnded { insect, status } => {
            format!("{} no longer {}", insect.id, status.name())
        }
        Event::Waited { bee } => format!("{} waited", bee.id),
        Event::Guarded { guard, ant, .. } => format!("{} guarded {}", guard.id, ant.id),
        Event::Stole { insect, food, .. } => format!("{} stole {food}", insect.id),
        Event::Stored { insect, food, .. } => format!("{} stored {food}", insect.id),
        Event::Released { insect, food, .. } => format!("{} released {food}", insect.id),
        Event::Spawned { by, bee } => format!("{} spawned {} at {}", by.id, bee.id, bee.place),
        Event::Left { insect, .. } => format!("{} left", insect.id),
        Event::Dismissed { ant } => format!("{} dismissed", ant.id),
        Event::Replaced { by, ant } => format!("{} replaced {}", by.id, ant.id),
        Event::Stormed { bee, queens } => format!("{} stormed {queens} more", bee.id),
        Event::Summarised { events, .. } => format!("{events} more"),
        Event::Ended { outcome } => format!("{outcome:?}"),
    }
}
