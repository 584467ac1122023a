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

pub use army::ArmyAnt;
pub use bullet::BulletAnt;
pub use exploding::ExplodingAnt;
pub use fire::FireAnt;
pub use harvester::HarvesterAnt;
pub use honeypot::HoneypotAnt;
pub use medic::MedicAnt;
pub use nasty::NastyAnt;
pub use raft::RaftAnt;
pub use schwarzenegger::SchwarzeneggerAnt;
pub use skunk::SkunkAnt;
pub use thrower::ThrowerAnt;
pub use trapjaw::TrapJawAnt;
pub use turtle::TurtleAnt;
pub use weaver::WeaverAnt;
pub use wood::WoodAnt;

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
        Behaviour::ant(WoodAnt),
        Behaviour::ant(FireAnt),
        Behaviour::ant(TrapJawAnt),
        Behaviour::ant(WeaverAnt),
        Behaviour::ant(MedicAnt),
        Behaviour::ant(TurtleAnt),
        Behaviour::ant(ArmyAnt),
        Behaviour::ant(BulletAnt),
        Behaviour::ant(HoneypotAnt),
        Behaviour::ant(RaftAnt),
        Behaviour::ant(ExplodingAnt),
    ]
}
