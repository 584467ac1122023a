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

pub use colony::{
    AntContext, BeeContext, Board, Body, Colony, Command, Effect, Event, InsectId, InsectStatus,
    Memory, Outcome, ParsePlaceError, Piece, Place, Position, PositionError, Refusal, Threat, Whom,
};
pub use dice::Dice;
pub use insect::{
    Aim, Ant, Area, ArmyAnt, Bee, Bonus, BulletAnt, BumblebeeQueen, CarpenterBee, CuckooBee,
    DiggerBee, ExplodingAnt, FireAnt, Footing, GiantHornet, Gift, HarvesterAnt, HoneypotAnt,
    Insect, KillerBee, MedicAnt, NastyAnt, NurseBee, RaftAnt, RobberBee, Roster, RosterError,
    SchwarzeneggerAnt, Side, SkunkAnt, Species, SpeciesId, Stats, SweatBee, TarantulaHawk, Target,
    ThrowerAnt, TrapJawAnt, TurtleAnt, Wasp, WeaverAnt, WoodAnt, WorkerBee,
};
pub use level::{Ground, Level, LevelError, LevelSpec, StatsSpec, Tips, Wave, WaveSpec};
pub use session::{Countdown, Loading, Replay, SaveError, SaveSummary, Session};
