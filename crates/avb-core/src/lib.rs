#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod agent;
pub mod bot;
pub mod campaign;
mod colony;
pub mod conformance;
mod dice;
#[doc(hidden)]
pub mod front;
mod insect;
pub mod invaders;
mod level;
mod session;
pub mod store;
pub mod text;

pub use colony::{
    AntContext, BeeContext, Board, Body, Colony, Command, Event, InsectId, Memory, Outcome,
    ParsePlaceError, Place, Refusal, Threat,
};
pub use dice::Dice;
pub use insect::{
    Aim, Ant, Bee, HarvesterAnt, Insect, KillerBee, NastyAnt, Roster, RosterError,
    SchwarzeneggerAnt, Side, SkunkAnt, Species, SpeciesId, Stats, ThrowerAnt, WorkerBee,
};
pub use level::{Level, LevelError, Tips};
pub use session::{Countdown, Loading, Replay, SaveError, SaveSummary, Session};
