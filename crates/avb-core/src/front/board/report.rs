//! A turn at a glance: a few words on each thing that matters, the worst first.

use std::collections::{BTreeMap, BTreeSet};

use crate::text::{counted, some_of};
use crate::words::{capitalised, list};
use crate::{Body, Event, InsectId, InsectStatus, Level, Side, SpeciesId, Target};

/// One line of a turn's report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    /// A few words with no place names and no full stop, such as `Lost 2 throwers`.
    pub text: String,
    /// How the player will take it.
    pub tone: Tone,
    /// Where it happened, each once.
    pub targets: Vec<Target>,
}

/// How bad a piece of news is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A queen has died.
    Grave,
    /// Something else was lost or hurt.
    Bad,
    /// It is only worth knowing.
    Plain,
    /// Something was gained.
    Good,
}

/// In the order that they are told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    /// Those that bees of this species have killed.
    Queens(SpeciesId),
    Stormed,
    Doomed,
    Goal,
    Lost,
    Wind,
    Boss,
    Felled,
    Stolen,
    Slowed,
    Hurt,
    Killed,
    Arrived,
    Food,
}

#[derive(Default)]
struct Item {
    insects: BTreeMap<InsectId, Body>,
    targets: BTreeSet<Target>,
    amount: u64,
}

impl Item {
    fn add(&mut self, insect: Body, amount: u32) {
        self.insects.insert(insect.id(), insect);
        self.targets.insert(Target::Place(insect.place()));
        self.amount += u64::from(amount);
    }

    /// `queen 3`, or `queens 1 and 4`.
    fn queens(&self) -> String {
        let rows = self.targets.iter().filter_map(|target| match target {
            Target::Queen(row) => Some(row + 1),
            Target::Place(_) => None,
        });
        format!(
            "{} {}",
            if self.targets.len() == 1 { "queen" } else { "queens" },
            list(rows, "and")
        )
    }

    /// `a wasp` or `3 wasps`, but `3 bees` if they are of several species or some went untold.
    fn who(&self, level: &Level, noun: &str, untold: u64) -> String {
        let count = self.insects.len() as u64 + untold;
        let mut species = self.insects.values().map(Body::species);
        match species.next() {
            Some(only) if species.all(|it| it == only) && untold == 0 => {
                some_of(&level[only], count)
            }
            _ => counted(count, noun),
        }
    }
}

/// What matters of `events`, the worst first. [`narrate`](crate::text::narrate) tells all of them.
pub fn report(events: &[Event], level: &Level) -> Vec<News> {
    let mut items = BTreeMap::<Topic, Item>::new();
    let is_ant = |insect: &Body| level[insect.species()].side() == Side::Ant;
    let mut stung = Vec::new();
    for event in events {
        let (topic, insect, amount) = match *event {
            Event::ReachedQueen { bee, row, killed: true } => {
                let is_boss = level[bee.species()].is_boss();
                let topic = if is_boss { Topic::Stormed } else { Topic::Queens(bee.species()) };
                let queens = items.entry(topic).or_default();
                queens.insects.insert(bee.id(), bee);
                queens.targets.insert(Target::Queen(row));
                continue;
            }
            Event::Stormed { bee, queens: 1.. } => {
                let queens = items.entry(Topic::Stormed).or_default();
                queens.insects.insert(bee.id(), bee);
                queens.targets.extend((0..level.size()).map(Target::Queen));
                continue;
            }
            Event::GoalMissed { .. } => {
                items.entry(Topic::Goal).or_default();
                continue;
            }
            Event::WindRose { by, rows } if rows != 0 => (Topic::Wind, by, 0),
            Event::Doomed { by, .. } => (Topic::Doomed, by, 0),
            Event::Summarised { bees_killed: count @ 1.., .. } => {
                items.entry(Topic::Killed).or_default().amount += u64::from(count);
                continue;
            }
            Event::Died { insect } if is_ant(&insect) => (Topic::Lost, insect, 0),
            Event::Died { insect } if level[insect.species()].is_boss() => {
                (Topic::Felled, insect, 0)
            }
            Event::Died { insect } => (Topic::Killed, insect, 0),
            Event::Stung { ant, damage: 1.., .. } => {
                stung.push(ant);
                continue;
            }
            Event::StatusGiven { by, insect, status: InsectStatus::Slowed, .. }
                if is_ant(&insect) && !is_ant(&by) =>
            {
                (Topic::Slowed, insect, 0)
            }
            Event::Launched { bee, .. } if level[bee.species()].is_boss() => (Topic::Boss, bee, 0),
            Event::Launched { bee, .. } | Event::Spawned { bee, .. } => (Topic::Arrived, bee, 0),
            Event::Stole { insect, food, .. } => (Topic::Stolen, insect, food),
            Event::Harvested { ant: insect, food } | Event::Released { insect, food, .. } => {
                (Topic::Food, insect, food)
            }
            // A report leaves things out on purpose.
            _ => continue,
        };
        items.entry(topic).or_default().add(insect, amount);
    }
    for ant in stung {
        if !items.get(&Topic::Lost).is_some_and(|lost| lost.insects.contains_key(&ant.id())) {
            items.entry(Topic::Hurt).or_default().add(ant, 0);
        }
    }
    items.into_iter().map(|(topic, item)| tell(topic, item, level)).collect()
}

fn tell(topic: Topic, item: Item, level: &Level) -> News {
    let (ants, bees) = (item.who(level, "ant", 0), item.who(level, "bee", 0));
    let were = if item.insects.len() == 1 { "was" } else { "were" };
    let (tone, text) = match topic {
        Topic::Queens(_) => (Tone::Grave, format!("{bees} killed {}", item.queens())),
        Topic::Stormed => (Tone::Grave, format!("{bees} killed every queen")),
        Topic::Doomed => (Tone::Grave, "the colony was doomed".to_owned()),
        Topic::Goal => (Tone::Bad, "missed the goal".to_owned()),
        Topic::Wind => (Tone::Plain, "a wind is blowing".to_owned()),
        Topic::Lost => (Tone::Bad, format!("lost {ants}")),
        Topic::Boss if item.insects.len() > 1 => {
            (Tone::Bad, format!("{} bosses arrived", item.insects.len()))
        }
        Topic::Boss => (Tone::Bad, format!("{bees} arrived")),
        Topic::Felled => (Tone::Good, format!("beat {bees}!")),
        Topic::Stolen => (Tone::Bad, format!("{} food stolen", item.amount)),
        Topic::Slowed => (Tone::Bad, format!("{ants} {were} slowed")),
        Topic::Hurt => (Tone::Bad, format!("{ants} {were} stung")),
        Topic::Killed => (Tone::Good, format!("killed {}", item.who(level, "bee", item.amount))),
        Topic::Arrived => (Tone::Plain, format!("{bees} arrived")),
        Topic::Food => (Tone::Good, format!("+{} food", item.amount)),
    };
    News { text: capitalised(text), tone, targets: item.targets.into_iter().collect() }
}
