//! What insects do: the traits, the roster that collects them, and the built-in species.

mod aim;
mod ants;
mod bees;
mod cue;
mod gift;
mod id;
mod nature;
mod roster;
mod species;
mod stats;

pub(crate) use aim::Ways;
pub use aim::{Aim, Target};
pub use ants::{HarvesterAnt, NastyAnt, SchwarzeneggerAnt, SkunkAnt, ThrowerAnt};
pub use bees::{KillerBee, WorkerBee};
pub(crate) use cue::Cues;
pub use gift::{Gift, GiftKind, Hook};
pub use id::{InsectId, SpeciesId};
pub use nature::{Area, Bonus, Footing, Heeds, Side};
pub(crate) use roster::{COMMAND_WORDS, RESERVED_KEYS};
pub use roster::{Roster, RosterError};
pub use species::Species;
pub(crate) use stats::Numbers;
pub use stats::{Stats, StatsSpec};

use crate::{AntContext, BeeContext, Board, Body, Place};

/// What every species has.
///
/// One value stands for a whole species and never changes. Each insect's own state is a [`Body`],
/// which its hooks reach through a context. A hook must depend on nothing else, or games stop
/// being repeatable. What a hook can do is listed under [`Effect`](crate::Effect).
#[allow(unused_variables, reason = "the names document the hooks")]
pub trait Insect: Send + Sync {
    /// Its name in commands, files and JSON: up to 32 lower-case ASCII letters, digits and `_`,
    /// starting with a letter. It may not be a command that every level has, such as `end`. Where
    /// it clashes with a question or a short form, such as `look` or `d`, the ant is meant.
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
    /// that if it shares a level with another of its side that has that letter.
    fn letter(&self) -> char {
        self.key().chars().next().unwrap_or('?')
    }

    /// The shape of its reach: [`Area::Around`], unless overridden.
    fn area(&self) -> Area {
        Area::Around
    }

    /// The change to each blow that it deals or takes.
    fn bonus(&self) -> Bonus {
        Bonus::NONE
    }

    /// The change to each blow that the others of its side within its reach deal or take. Several
    /// add up.
    fn aura(&self) -> Bonus {
        Bonus::NONE
    }

    /// The keys of the bees that it may [spawn](crate::Effect::Spawn). They must be in the roster,
    /// and join any level that it is in.
    fn offspring(&self) -> &'static [&'static str] {
        &[]
    }

    /// A few words that front ends show on `me`: what it will do next, or why it will not.
    fn note(&self, me: &Body, board: &Board) -> Option<&'static str> {
        None
    }
}

/// A species of ant. Without overrides it is a wall: it blocks and does nothing else. Its damage
/// counts only when a hook [strikes](AntContext::strike).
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

    /// How many places its [area](Insect::area) extends. That is 0 unless overridden, and then only
    /// its own place is within reach.
    fn reach(&self) -> usize {
        0
    }

    /// Where it may be placed: [`Footing::Land`], unless overridden.
    fn footing(&self) -> Footing {
        Footing::Land
    }

    /// How many turns must end after one is bought before the next can be, up to 1,000.
    fn recharge(&self) -> u32 {
        0
    }

    /// How many places the player may [move](crate::Command::Move) it, once in each turn, up to 4.
    fn stride(&self) -> usize {
        0
    }

    /// Whether it takes the stings that are aimed at the ants within its reach, other guards aside.
    /// Both it and the ant that was aimed at answer.
    fn guards(&self) -> bool {
        false
    }

    /// Where `bee` aims instead of `aim`. The answer counts only while the bee is within the
    /// [reach](Self::reach) or the [scent](Self::scent) of `me`, and `me` is not slowed. Ants steer in
    /// reading order, until dusk.
    fn steer(&self, me: &Body, bee: &Body, aim: Aim, board: &Board) -> Aim {
        board.left_at_default::<Self>(me.species(), Cues::STEER);
        aim
    }

    /// How many places beyond its reach it [steers](Self::steer) a bee, as it must to keep bees out of
    /// that reach.
    fn scent(&self) -> usize {
        0
    }

    /// Why one cannot be placed in `place`, which suits its footing. The words finish a sentence, as
    /// in "it needs a rock beside it".
    fn refuses_place(&self, place: Place, board: &Board) -> Option<&'static str> {
        if let Some(species) = board.level().find(self.key()) {
            species.left_at_default::<Self>(Cues::REFUSAL);
        }
        None
    }

    /// Why `me` cannot be dismissed or upgraded, in such words.
    fn refuses_dismissal(&self, me: &Body, board: &Board) -> Option<&'static str> {
        None
    }

    /// Runs when the player has placed it, and not for an ant that a level starts with.
    fn on_placed(&self, colony: &mut AntContext) {
        colony.species().left_at_default::<Self>(Cues::PLACED);
    }

    /// Runs after `bee` has stung it, even if the sting killed it.
    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        colony.species().left_at_default::<Self>(Cues::STUNG);
    }

    /// Runs after `bee` has moved into its place, which happens only if it does not block.
    fn on_entered(&self, colony: &mut AntContext, bee: InsectId) {}

    /// Runs in each harvest, after its income is added. Ants take their turns in reading order.
    fn on_turn_end(&self, colony: &mut AntContext) {
        colony.species().left_at_default::<Self>(Cues::TURN_END);
    }

    /// Whether to call [`on_turn_end`](Self::on_turn_end). Leave it as it is: a hook that is not
    /// overridden costs nothing.
    fn acts_at_turn_end(&self) -> bool {
        true
    }

    /// Runs when it has died, and after it has answered if a sting killed it.
    fn on_death(&self, colony: &mut AntContext) {
        colony.species().left_at_default::<Self>(Cues::DEATH);
    }

    /// Runs when the player has dismissed it, and it has left the board.
    fn on_dismissed(&self, colony: &mut AntContext) {}
}

/// A species of bee. Without overrides it flies like the regular bee, and stings an ant that blocks
/// it. The [crate's page](crate#a-bee-of-your-own) has an example.
#[allow(unused_variables, reason = "the names document the hooks")]
pub trait Bee: Insect {
    /// Where `bee` may fly next. The engine draws from this, and the threat map is built from it.
    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        board.left_at_default::<Self>(bee.species(), Cues::AIM);
        Aim::FORWARD
    }

    /// How many places its [area](Insect::area) extends. That is 0 unless overridden, and then only
    /// its own place is within reach.
    fn reach(&self) -> usize {
        0
    }

    /// What its go has to do with the other insects: [`Heeds::Anything`], unless overridden.
    fn heeds(&self) -> Heeds {
        Heeds::Anything
    }

    /// Whether it is a boss. No blow takes more than a quarter of a boss's full armor, nobody else
    /// can make it leave, and if it reaches the nest every queen dies.
    fn is_boss(&self) -> bool {
        false
    }

    /// Whether no blow can hurt `me` just now. Only a boss is asked.
    fn is_sheltered(&self, me: &Body, board: &Board) -> bool {
        false
    }

    /// Runs when it has come out of a hive or been spawned, and not for a bee that a level starts
    /// with.
    fn on_launched(&self, colony: &mut BeeContext) {
        colony.species().left_at_default::<Self>(Cues::LAUNCHED);
    }

    /// Runs after `ant` has struck it, if it lives.
    fn on_struck(&self, colony: &mut BeeContext, ant: InsectId) {
        colony.species().left_at_default::<Self>(Cues::STRUCK);
    }

    /// Runs after its go, if it is still on the board. A slowed bee has no go.
    fn after_flight(&self, colony: &mut BeeContext) {
        colony.species().left_at_default::<Self>(Cues::FLOWN);
    }

    /// Runs when it has been killed.
    fn on_death(&self, colony: &mut BeeContext) {
        colony.species().left_at_default::<Self>(Cues::DEATH);
    }
}
