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

use crate::{Body, InsectStatus, Species};

/// A note on what `bee` will do next, which is nothing if it is slowed.
pub(super) fn unless_slowed(bee: &Body, next: &'static str) -> &'static str {
    if bee.is(InsectStatus::Slowed) { "Next: waits" } else { next }
}

/// A new bee goes here.
pub(super) fn all() -> Vec<Species> {
    vec![
        Species::of_bee(WorkerBee),
        Species::of_bee(KillerBee),
        Species::of_bee(wasp::Wasp),
        Species::of_bee(carpenter::CarpenterBee),
        Species::of_bee(digger::DiggerBee),
        Species::of_bee(robber::RobberBee),
        Species::of_bee(nurse::NurseBee),
        Species::of_bee(cuckoo::CuckooBee),
        Species::of_bee(sweat::SweatBee),
        Species::of_bee(bumble::BumblebeeQueen),
        Species::of_bee(hornet::GiantHornet),
        Species::of_bee(hawk::TarantulaHawk),
    ]
}
