//! The messages of a server.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::Hash;

use avb_core::text::InputError;
use avb_core::{
    Area, Board, Bonus, Command, Event, InsectId, InsectStatus, Level, Outcome, Place, Position,
    Refusal, Side, Species, wire,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[test]
fn signatures_and_traits() {
    signatures! {
        wire::Event::new => fn(Event, &Level) -> wire::Event;
        wire::State::new => fn(&Board) -> wire::State;
        wire::Command::new => fn(Command, &Level) -> wire::Command;
        wire::Command::resolve => fn(&wire::Command, &Level) -> Result<Command, InputError>;
        wire::Reply::new => fn(Result<Vec<Event>, Refusal>, &Board) -> wire::Reply;
        wire::Reply::refused => fn(String, &Board) -> wire::Reply;
        wire::Event::Unknown => wire::Event;
    }
    fields! {
        wire::Event::Placed { ant: InsectId, species: Cow<'static, str>, row: usize, col: usize }
        wire::Event::Launched { bee: InsectId, species: Cow<'static, str>, row: usize, col: usize }
        wire::Event::Moved { bee: InsectId, row: usize, col: usize }
        wire::Event::Stung { bee: InsectId, ant: InsectId, damage: u32 }
        wire::Event::Struck { ant: InsectId, bee: InsectId, damage: u32 }
        wire::Event::Died { id: InsectId }
        wire::Event::ReachedQueen { bee: InsectId, row: usize, killed: bool }
        wire::Event::Harvested { ant: InsectId, food: u32 }
        wire::Event::Ended { outcome: Outcome }
        wire::Event::Hurt { by: InsectId, id: InsectId, damage: u32 }
        wire::Event::Healed { by: InsectId, id: InsectId, armor: u32 }
        wire::Event::Pushed { by: InsectId, bee: InsectId, row: usize, col: usize }
        wire::Event::StatusGiven { by: InsectId, id: InsectId, status: InsectStatus, turns: u32 }
        wire::Event::StatusEnded { id: InsectId, status: InsectStatus }
        wire::Event::Waited { bee: InsectId }
        wire::Event::Guarded { guard: InsectId, ant: InsectId, bee: InsectId }
        wire::Event::Stole { by: InsectId, id: InsectId, food: u32 }
        wire::Event::Stored { by: InsectId, id: InsectId, food: u32 }
        wire::Event::Released { by: InsectId, id: InsectId, food: u32 }
        wire::Event::Spawned {
            by: InsectId, bee: InsectId, species: Cow<'static, str>, row: usize, col: usize,
        }
        wire::Event::Left { by: InsectId, id: InsectId }
        wire::Event::Dismissed { ant: InsectId }
        wire::Event::Replaced { by: InsectId, ant: InsectId }
        wire::Event::Stormed { bee: InsectId, queens: u32 }
        wire::Event::Summarised { events: u64, bees_killed: u32 }
        wire::Aimed { bee: InsectId, places: Vec<Place>, queens: Vec<usize> }
        wire::Extras {
            ground: Vec<String>, hives: Vec<Place>, exits: Vec<Place>, queens_needed: usize,
            next_wave: Option<wire::NextWave>, aims: Vec<wire::Aimed>,
            notes: Vec<(InsectId, String)>,
        }
        wire::NextWave { turn: u32, bees: BTreeMap<String, u32>, exits: Vec<Place> }
        wire::Species {
            key: String, side: Side, cost: u32, armor: u32, damage: u32, blocks: bool, income: u32,
            reach: usize, area: Area, recharge: u32, footing: String, bonus: Bonus, aura: Bonus,
            guards: bool, boss: bool,
        }
        wire::State { position: Position, cols: usize, extras: Option<wire::Extras> }
        wire::Reply {
            ok: bool, error: Option<String>, events: Vec<wire::Event>, state: wire::State,
        }
    }
    implement! {
        [Clone + Eq + Serialize + DeserializeOwned] wire::Event, wire::Aimed, wire::Extras;
        [Clone + Eq + Serialize + DeserializeOwned] wire::NextWave, wire::State, wire::Reply;
        [Clone + Eq + Serialize + DeserializeOwned + for<'a> From<&'a Species>] wire::Species;
        [Clone + Eq + Hash + Serialize + DeserializeOwned] wire::Command;
    }
}
