#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// For the species that the tests share with the other crates.
#[cfg(test)]
extern crate self as avb_core;

pub mod agent;
pub mod bot;
pub mod campaign;
pub mod chat;
mod colony;
pub mod conformance;
mod dice;
#[cfg(test)]
#[path = "../tests/core/double.rs"]
mod double;
#[doc(hidden)]
pub mod front;
mod input;
mod insect;
pub mod invaders;
mod level;
mod limits;
mod order;
#[doc(hidden)]
pub mod palette;
mod place;
mod session;
pub mod store;
pub mod text;
pub mod wire;
mod words;

#[doc(inline)]
pub use colony::scenario;
pub use colony::{
    AntContext, BeeContext, Board, Body, Colony, Command, Effect, Event, GoalStanding,
    InsectStatus, Memory, Outcome, Piece, Position, PositionError, Refusal, Threat, Whom,
};
pub use dice::Dice;
pub use insect::{
    Aim, Ant, Area, Bee, Bonus, Footing, Gift, GiftKind, HarvesterAnt, Heeds, Hook, Insect,
    InsectId, KillerBee, NastyAnt, Roster, RosterError, SchwarzeneggerAnt, Side, SkunkAnt, Species,
    SpeciesId, Stats, StatsSpec, Target, ThrowerAnt, WorkerBee,
};
pub use level::{Goal, GoalSpec, Ground, Level, LevelError, LevelSpec, Power, Wave, WaveSpec};
pub use place::{ParsePlaceError, Place};
pub use session::{Countdown, Loading, Replay, SaveError, SaveSummary, Session, Tips};

/// For serde, to leave out a field that says nothing.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
