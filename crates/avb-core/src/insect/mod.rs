//! What insects do: the traits, the roster that collects them, and the built-in species.

mod aim;
mod harvester;
mod killer;
mod nasty;
mod roster;
mod schwarzenegger;
mod skunk;
mod species;
mod thrower;
mod worker;

pub use aim::Aim;
pub(crate) use aim::Target;
pub use harvester::HarvesterAnt;
pub use killer::KillerBee;
pub use nasty::NastyAnt;
pub use roster::{Roster, RosterError};
pub use schwarzenegger::SchwarzeneggerAnt;
pub use skunk::SkunkAnt;
pub(crate) use species::Behaviour;
pub use species::{Side, Species, SpeciesId, Stats};
pub use thrower::ThrowerAnt;
pub use worker::WorkerBee;

use crate::{AntContext, BeeContext, Board, Body, InsectId};

/// What every species has.
///
/// One value stands for a whole species and never changes. Each insect's own state is a [`Body`],
/// which its hooks reach through a context. A hook must depend on nothing else, or games stop
/// being repeatable.
pub trait Insect: Send + Sync {
    /// Its name in commands, files and JSON: up to 32 lower-case ASCII letters, digits and `_`,
    /// starting with a letter.
    fn key(&self) -> &'static str;

    /// Its numbers, unless a level gives others.
    fn stats(&self) -> Stats;

    /// Its name on screen. The key, unless overridden.
    fn name(&self) -> &'static str {
        self.key()
    }

    /// One line on what it does. Leave out the numbers, which a level may change.
    fn description(&self) -> &'static str {
        ""
    }

    /// The letter that stands for it on a text board. The key's first, unless overridden: do
    /// that if another of its side has that letter (H, T, N, S and Z; b and k).
    fn letter(&self) -> char {
        self.key().chars().next().unwrap_or('?')
    }
}

/// A species of ant. Without overrides it is a wall: it blocks and does nothing else.
///
/// ```
/// use avb_core::{Ant, AntContext, Insect, InsectId, Stats};
///
/// /// Answers each sting twice.
/// struct Boxer;
///
/// impl Insect for Boxer {
///     fn key(&self) -> &'static str { "boxer" }
///     fn stats(&self) -> Stats { Stats::ant(3, 2, 1) }
/// }
///
/// impl Ant for Boxer {
///     fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
///         colony.strike(bee);
///         colony.strike(bee);
///     }
/// }
/// ```
#[allow(unused_variables, reason = "the names document the hooks")]
pub trait Ant: Insect {
    /// Whether a bee that aims at it stays put and stings, or else moves into its place.
    fn blocks(&self) -> bool {
        true
    }

    /// The food it adds in each harvest.
    fn income(&self) -> u32 {
        0
    }

    /// How many rows and columns [`AntContext::strike_all_in_reach`] covers on each side of it.
    fn reach(&self) -> usize {
        0
    }

    /// Runs after `bee` has stung it, even if the sting killed it.
    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {}

    /// Runs after `bee` has moved into its place, which happens only if it does not block.
    fn on_entered(&self, colony: &mut AntContext, bee: InsectId) {}

    /// Runs in each harvest, after its income is added. Ants take their turns in reading order.
    fn on_turn_end(&self, colony: &mut AntContext) {}

    /// Whether to call [`on_turn_end`](Self::on_turn_end). Rollouts are faster if no ant needs it.
    fn acts_at_turn_end(&self) -> bool {
        true
    }

    /// Runs when it has died, after it has answered the sting.
    fn on_death(&self, colony: &mut AntContext) {}
}

/// A species of bee. Without overrides it flies like the regular bee.
#[allow(unused_variables, reason = "the names document the hooks")]
pub trait Bee: Insect {
    /// Where `bee` may fly next. The engine draws from this, and the threat map is built from it.
    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        Aim::FORWARD
    }

    /// Runs after its go, if it is still on the board.
    fn after_flight(&self, colony: &mut BeeContext) {}

    /// Runs when an ant has killed it.
    fn on_death(&self, colony: &mut BeeContext) {}
}
