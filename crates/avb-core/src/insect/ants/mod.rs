//! The built-in ants, a file for each. They use the public API alone.

mod army;
mod bullet;
mod exploding;
mod fire;
mod harvester;
mod honeypot;
mod medic;
mod nasty;
mod raft;
mod schwarzenegger;
mod skunk;
mod thrower;
mod trapjaw;
mod turtle;
mod weaver;
mod wood;

pub use harvester::HarvesterAnt;
pub use nasty::NastyAnt;
pub use schwarzenegger::SchwarzeneggerAnt;
pub use skunk::SkunkAnt;
pub use thrower::ThrowerAnt;

use super::Behaviour;

/// Their rules never change, and none has a hook but those that the first release gave it.
pub(super) fn of_first_release() -> Vec<Behaviour> {
    vec![
        Behaviour::ant(HarvesterAnt),
        Behaviour::ant(ThrowerAnt),
        Behaviour::ant(NastyAnt),
        Behaviour::ant(SkunkAnt),
        Behaviour::ant(SchwarzeneggerAnt),
    ]
}

/// A new ant goes here.
pub(super) fn later() -> Vec<Behaviour> {
    vec![
        Behaviour::ant(wood::WoodAnt),
        Behaviour::ant(fire::FireAnt),
        Behaviour::ant(trapjaw::TrapJawAnt),
        Behaviour::ant(weaver::WeaverAnt),
        Behaviour::ant(medic::MedicAnt),
        Behaviour::ant(turtle::TurtleAnt),
        Behaviour::ant(army::ArmyAnt),
        Behaviour::ant(bullet::BulletAnt),
        Behaviour::ant(honeypot::HoneypotAnt),
        Behaviour::ant(raft::RaftAnt),
        Behaviour::ant(exploding::ExplodingAnt),
    ]
}
