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

pub use bumble::BumblebeeQueen;
pub use carpenter::CarpenterBee;
pub use cuckoo::CuckooBee;
pub use digger::DiggerBee;
pub use hawk::TarantulaHawk;
pub use hornet::GiantHornet;
pub use killer::KillerBee;
pub use nurse::NurseBee;
pub use robber::RobberBee;
pub use sweat::SweatBee;
pub use wasp::Wasp;
pub use worker::WorkerBee;

use super::Behaviour;

/// Their rules never change, and none has a hook but those that the first release gave it.
pub(super) fn of_first_release() -> Vec<Behaviour> {
    vec![Behaviour::bee(WorkerBee), Behaviour::bee(KillerBee)]
}

/// A new bee goes here.
pub(super) fn later() -> Vec<Behaviour> {
    vec![
        Behaviour::bee(Wasp),
        Behaviour::bee(CarpenterBee),
        Behaviour::bee(DiggerBee),
        Behaviour::bee(RobberBee),
        Behaviour::bee(NurseBee),
        Behaviour::bee(CuckooBee),
        Behaviour::bee(SweatBee),
        Behaviour::bee(BumblebeeQueen),
        Behaviour::bee(GiantHornet),
        Behaviour::bee(TarantulaHawk),
    ]
}
