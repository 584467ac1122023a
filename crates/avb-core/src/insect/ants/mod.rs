//! The built-in ants, a file for each. They use the public API alone.

mod army;
mod bullet;
mod citronella;
mod dairy;
mod driver;
mod exploding;
mod fire;
mod harvester;
mod honeypot;
mod leafcutter;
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

use crate::Species;

/// A new ant goes here.
pub(super) fn all() -> Vec<Species> {
    vec![
        Species::of_ant(HarvesterAnt),
        Species::of_ant(ThrowerAnt),
        Species::of_ant(NastyAnt),
        Species::of_ant(SkunkAnt),
        Species::of_ant(SchwarzeneggerAnt),
        Species::of_ant(wood::WoodAnt),
        Species::of_ant(fire::FireAnt),
        Species::of_ant(trapjaw::TrapJawAnt),
        Species::of_ant(weaver::WeaverAnt),
        Species::of_ant(medic::MedicAnt),
        Species::of_ant(turtle::TurtleAnt),
        Species::of_ant(army::ArmyAnt),
        Species::of_ant(bullet::BulletAnt),
        Species::of_ant(honeypot::HoneypotAnt),
        Species::of_ant(raft::RaftAnt),
        Species::of_ant(exploding::ExplodingAnt),
        Species::of_ant(citronella::CitronellaAnt),
        Species::of_ant(dairy::DairyAnt),
        Species::of_ant(leafcutter::LeafcutterAnt),
        Species::of_ant(driver::DriverAnt),
    ]
}
