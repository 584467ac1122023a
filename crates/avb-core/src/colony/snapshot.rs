//! A position as JSON, with species named by key, and the way back to a valid colony.

use serde::{Deserialize, Serialize, Serializer};

use crate::text::excerpt;
use crate::{Board, Body, Colony, InsectId, Level, Memory, Outcome, Place, Side};

/// The `state` object of the protocol. A save adds the two fields that a player does not see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    turn: u32,
    size: usize,
    food: u32,
    hive: At,
    bees_in_hive: u32,
    queens: Vec<bool>,
    ants: Vec<Insect>,
    bees: Vec<Insect>,
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_id: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Rolled>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct At {
    row: usize,
    col: usize,
}

/// How many words each stream has drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Rolled {
    hive: u64,
    flight: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Insect {
    id: u32,
    species: std::borrow::Cow<'static, str>,
    row: usize,
    col: usize,
    armor: u32,
    #[serde(default, skip_serializing_if = "is_blank")]
    memory: Memory,
}

fn is_blank(memory: &Memory) -> bool {
    *memory == Memory::default()
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

impl Snapshot {
    fn visible(board: &Board) -> Self {
        let insect = |body: &Body| Insect {
            id: body.id.0,
            species: board.level[body.species].key().into(),
            row: body.place.row(),
            col: body.place.col(),
            armor: body.armor(),
            memory: body.memory,
        };
        let mut ants: Vec<_> = board.ants().map(insect).collect();
        ants.sort_by_key(|ant| ant.id);
        Self {
            turn: board.turn(),
            size: board.size(),
            food: board.food(),
            hive: At { row: board.hive().row(), col: board.hive().col() },
            bees_in_hive: board.bees_in_hive(),
            queens: (0..board.size()).map(|row| board.is_queen_alive(row)).collect(),
            ants,
            bees: board.bees().map(insect).collect(),
            outcome: board.outcome(),
            next_id: None,
            dice: None,
        }
    }

    pub fn of(colony: &Colony) -> Self {
        let dice =
            Rolled { hive: colony.hive_dice.position(), flight: colony.flight_dice.position() };
        let next_id = Some(colony.board.counters.next_id);
        Self { next_id, dice: Some(dice), ..Self::visible(&colony.board) }
    }

    /// Builds the colony, or says what is impossible about it.
    pub fn restore(&self, level: &Level, seed: u64) -> Result<Colony, String> {
        let next_id = self.next_id.ok_or("next_id is missing")?;
        let dice = self.dice.ok_or("the dice are missing")?;
        let size = level.size();
        require(self.size == size, "the board's size is not the level's")?;
        require(self.queens.len() == size, "there is not one queen for each row")?;
        require(self.hive.row < size && self.hive.col == size - 1, "the hive is out of place")?;
        require(self.turn > 0 && next_id > 0, "turns and ids start at 1")?;
        let bees = u64::from(self.bees_in_hive) + self.bees.len() as u64;
        require(bees <= level.bees().into(), "there are more bees than the level has")?;
        require(self.bees.is_sorted_by_key(|bee| bee.id), "the bees are not oldest first")?;
        let mut ids: Vec<_> = self.ants.iter().chain(&self.bees).map(|insect| insect.id).collect();
        ids.sort_unstable();
        require(ids.is_sorted_by(|a, b| a < b), "two insects share an id")?;
        require(ids.iter().all(|id| (1..next_id).contains(id)), "an id was never handed out")?;

        let mut board = Board::new(level, self.hive.row);
        for ant in &self.ants {
            let ant = ant.body(Side::Ant, &board)?;
            require(board.is_free(ant.place), &format!("{} cannot hold that ant", ant.place))?;
            board.add_ant(ant, &level[ant.species]);
        }
        for bee in &self.bees {
            let bee = bee.body(Side::Bee, &board)?;
            let blocked = board.ant_at(bee.place).is_some_and(|ant| level[ant.species].blocks());
            if blocked || bee.place == board.hive() {
                return Err(format!("{} cannot hold a bee", bee.place));
            }
            board.add_bee(bee);
        }
        let counters = &mut board.counters;
        (counters.turn, counters.food, counters.next_id) = (self.turn, self.food, next_id);
        (counters.bees_in_hive, counters.outcome) = (self.bees_in_hive, self.outcome);
        counters.queens = self.queens.iter().rev().fold(0, |bits, &alive| bits << 1 | alive as u32);
        require(board.verdict() == self.outcome, "the outcome does not follow from the board")?;

        let mut colony = Colony::around(board, seed);
        colony.hive_dice.set_position(dice.hive);
        colony.flight_dice.set_position(dice.flight);
        Ok(colony)
    }
}

impl Insect {
    fn body(&self, side: Side, board: &Board) -> Result<Body, String> {
        let species = board.level.find(&self.species).filter(|species| species.side() == side);
        let species = species
            .ok_or_else(|| format!("'{}' is no {side} of this level", excerpt(&self.species)))?;
        let (id, place) = (InsectId(self.id), Place::new(self.row, self.col));
        if !board.contains(place) {
            return Err(format!("{side} {id} is off the board"));
        }
        let most = species.stats().armor();
        if !(1..=most).contains(&self.armor) {
            return Err(format!("{side} {id} has armor {}, outside 1 to {most}", self.armor));
        }
        Ok(Body { armor: self.armor as u16, memory: self.memory, ..Body::new(id, species, place) })
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Snapshot::visible(self).serialize(serializer)
    }
}

impl Colony {
    /// The check value of a position: 64-bit FNV-1a over the fields below, each number as 8
    /// little-endian bytes. Saves store it, so it must never change.
    pub(crate) fn check_value(&self) -> u64 {
        fn feed(hash: u64, bytes: &[u8]) -> u64 {
            bytes
                .iter()
                .fold(hash, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
        }
        fn feed_numbers(hash: u64, numbers: &[u32]) -> u64 {
            numbers.iter().fold(hash, |hash, &number| feed(hash, &u64::from(number).to_le_bytes()))
        }
        let (board, c) = (&self.board, &self.board.counters);
        let counters = [c.turn, c.food, c.hive.row() as u32, c.bees_in_hive, c.queens, c.next_id];
        let mut hash = feed_numbers(0xcbf2_9ce4_8422_2325, &counters);
        for dice in [&self.hive_dice, &self.flight_dice] {
            hash = feed(hash, &dice.position().to_le_bytes());
        }
        for body in board.ants().chain(board.bees()) {
            let (row, col) = (body.place.row() as u32, body.place.col() as u32);
            let [first, second] = body.memory;
            hash = feed(hash, self.level[body.species].key().as_bytes());
            hash = feed_numbers(hash, &[body.id.0, row, col, body.armor(), first, second]);
        }
        hash
    }
}
