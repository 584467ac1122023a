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
#[doc(hidden)]
pub mod palette;
mod session;
pub mod store;
pub mod text;
pub mod wire;
mod words;

#[doc(inline)]
pub use colony::scenario;
pub use colony::{
    AntContext, BeeContext, Board, Body, Colony, Command, Effect, Event, InsectId, InsectStatus,
    Memory, Outcome, ParsePlaceError, Piece, Place, Position, PositionError, Refusal, Standing,
    Threat, Whom,
};
pub use dice::Dice;
pub use insect::{
    Aim, Ant, Area, Bee, Bonus, Footing, Gift, GiftKind, HarvesterAnt, Heeds, Hook, Insect,
    KillerBee, NastyAnt, Roster, RosterError, SchwarzeneggerAnt, Side, SkunkAnt, Species,
    SpeciesId, Stats, Target, ThrowerAnt, WorkerBee,
};
pub use level::{
    Goal, GoalSpec, Ground, Level, LevelError, LevelSpec, Power, StatsSpec, Tips, Wave, WaveSpec,
};
pub use session::{Countdown, Loading, Replay, SaveError, SaveSummary, Session};
