//! The built-in bees, a file for each. They use the public API alone.

mod bumble;
mod carder;
mod carpenter;
mod cuckoo;
mod digger;
mod hawk;
mod hornet;
mod killer;
mod matriarch;
mod moth;
mod nurse;
mod robber;
mod sweat;
mod wasp;
mod worker;

pub use killer::KillerBee;
pub use worker::WorkerBee;

use crate::{BeeContext, Board, Body, InsectStatus, Species};

/// A note on what `bee` will do next, which is nothing if it is slowed.
pub(super) fn unless_slowed(bee: &Body, next: &'static str) -> &'static str {
    if bee.is(InsectStatus::Slowed) { "Next: waits" } else { next }
}

/// The word of a boss's memory that says how far into its pattern it is.
const STEP: usize = 0;

/// What `boss` does in its next go, of a `pattern` that repeats.
fn next_move<Move: Copy>(pattern: &[Move], boss: &Body) -> Move {
    pattern[boss.memory()[STEP] as usize % pattern.len()]
}

/// Goes on in the boss's pattern, and gives the move whose go this was.
fn take_move<Move: Copy>(pattern: &[Move], colony: &mut BeeContext) -> Move {
    let taken = next_move(pattern, colony.me());
    colony.memory_mut()[STEP] = colony.me().memory()[STEP].wrapping_add(1);
    taken
}

/// Whether `ant` gathers or stores food.
fn has_food(ant: &Body, board: &Board) -> bool {
    ant.stored() > 0 || board.level()[ant.species()].income() > 0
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
        Species::of_bee(carder::CarderBee),
        Species::of_bee(moth::DeathsHeadMoth),
        Species::of_bee(matriarch::Matriarch),
    ]
}
