//! The built-in bees, a file for each. They use the public API alone.

mod bumble;
mod carpenter;
mod cuckoo;
mod digger;
mod hawk;
mod hornet;
mod killer;
mod nurse;
mod robber;
mod sweat;
mod wasp;
mod worker;

pub use killer::KillerBee;
pub use worker::WorkerBee;

use super::Behaviour;
use crate::{Body, InsectStatus};

/// A note on what `bee` will do next, which is nothing if it is slowed.
pub(super) fn unless_slowed(bee: &Body, next: &'static str) -> &'static str {
    if bee.is(InsectStatus::Slowed) { "Next: waits" } else { next }
}

/// Their rules never change, and none has a hook but those that the first release gave it.
pub(super) fn of_first_release() -> Vec<Behaviour> {
    vec![Behaviour::bee(WorkerBee), Behaviour::bee(KillerBee)]
}

/// A new bee goes here.
pub(super) fn later() -> Vec<Behaviour> {
    vec![
        Behaviour::bee(wasp::Wasp),
        Behaviour::bee(carpenter::CarpenterBee),
        Behaviour::bee(digger::DiggerBee),
        Behaviour::bee(robber::RobberBee),
        Behaviour::bee(nurse::NurseBee),
        Behaviour::bee(cuckoo::CuckooBee),
        Behaviour::bee(sweat::SweatBee),
        Behaviour::bee(bumble::BumblebeeQueen),
        Behaviour::bee(hornet::GiantHornet),
        Behaviour::bee(hawk::TarantulaHawk),
    ]
}
