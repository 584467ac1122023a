//! A position as it is shown, which may be half-way through a turn.

use std::collections::BTreeMap;

use avb_core::{Board, Body, Event, InsectId, Level, Place, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub level: Level,
    pub turn: u32,
    pub over: bool,
    pub food: u32,
    pub hive: Place,
    pub exits: Vec<Place>,
    pub bees_in_hive: u32,
    /// Those in the air too, which are in no place.
    pub bees_out: u64,
    pub queens: Vec<bool>,
    insects: BTreeMap<(Place, InsectId), Body>,
}

impl Scene {
    pub fn of(board: &Board) -> Self {
        Self {
            level: board.level().clone(),
            turn: board.turn(),
            over: board.outcome().is_some(),
            food: board.food(),
            hive: board.hive(),
            exits: board.exits().collect(),
            bees_in_hive: board.bees_in_hive(),
            bees_out: board.bees().count() as u64,
            queens: (0..board.size()).map(|row| board.is_queen_alive(row)).collect(),
            insects: board.ants().chain(board.bees()).map(|body| (key(body), *body)).collect(),
        }
    }

    /// Every insect, in reading order.
    pub fn insects(&self) -> impl Iterator<Item = &Body> {
        self.insects.values()
    }

    /// A game that has ended is still on its last turn.
    pub fn shown_turn(&self) -> u32 {
        self.turn - u32::from(self.over)
    }

    pub fn income(&self) -> u32 {
        self.insects().map(|body| self.level[body.species()].income()).sum()
    }

    /// Shows what `event` reports.
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Placed { ant, .. } => {
                self.food = self.food.saturating_sub(self.level[ant.species()].stats().cost());
                self.put(ant);
            }
            Event::Launched { bee, .. } => {
                self.bees_in_hive = self.bees_in_hive.saturating_sub(1);
                self.bees_out += 1;
                self.put(bee);
            }
            Event::Moved { bee, from, .. } => {
                self.remove(from, bee.id());
                self.put(bee);
            }
            Event::Stung { bee, ant, .. } => [bee, ant].into_iter().for_each(|body| self.put(body)),
            Event::Struck { bee, .. } => self.put(bee),
            Event::Died { insect, .. } => {
                self.bees_out -= u64::from(self.level[insect.species()].side() == Side::Bee);
                self.remove(insect.place(), insect.id());
            }
            Event::ReachedQueen { bee, row, .. } => {
                self.remove(bee.place(), bee.id());
                self.bees_out -= 1;
                self.queens[row] = false;
            }
            Event::Harvested { food, .. } => self.food = self.food.saturating_add(food),
            _ => {}
        }
    }

    pub fn remove(&mut self, place: Place, id: InsectId) {
        self.insects.remove(&(place, id));
    }

    fn put(&mut self, body: Body) {
        self.insects.insert(key(&body), body);
    }
}

fn key(body: &Body) -> (Place, InsectId) {
    (body.place(), body.id())
}
