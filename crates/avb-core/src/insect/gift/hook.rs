//! What a gift adds to an insect.

use crate::insect::Cues;
use crate::{Aim, AntContext, BeeContext, Board, Body, Bonus, InsectId, Side, Species, StatsSpec};

/// One thing that a [`Gift`](crate::Gift) adds to an ant or a bee. It runs after the species' own hook of
/// that name, and is given the gift's power.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Hook {
    /// See [`Ant::on_placed`](crate::Ant::on_placed). This one runs before the ant's own.
    Placed(fn(&mut AntContext, u32)),
    /// See [`Ant::on_stung`](crate::Ant::on_stung).
    Stung(fn(&mut AntContext, u32, InsectId)),
    /// See [`Ant::on_entered`](crate::Ant::on_entered).
    Entered(fn(&mut AntContext, u32, InsectId)),
    /// See [`Ant::on_turn_end`](crate::Ant::on_turn_end).
    TurnEnd(fn(&mut AntContext, u32)),
    /// See [`Ant::on_death`](crate::Ant::on_death).
    AntDeath(fn(&mut AntContext, u32)),
    /// See [`Ant::on_dismissed`](crate::Ant::on_dismissed).
    Dismissed(fn(&mut AntContext, u32)),
    /// A dismissed ant does what its species does when it dies. No gift takes that for a death.
    LastAct,
    /// The ant may stand on water, and there gathers as much more food as the gift has power.
    Wading,
    /// Changes the ant's numbers, as the level and the earlier gifts have left them. Each is kept
    /// within a level's limits.
    Numbers(fn(&Species, u32) -> StatsSpec),
    /// Adds to the ant's [bonus](crate::Insect::bonus), as the board stands at each blow.
    Bonus(fn(&Body, &Board, u32) -> Bonus),
    /// Runs after a blow of the ant's has hurt this bee, or killed it. The blows that such a
    /// hook deals do not run it again.
    Blow(fn(&mut AntContext, u32, Body)),
    /// Runs after any blow of the ant's has killed a bee.
    Kill(fn(&mut AntContext, u32)),
    /// The ant may be [moved](crate::Ant::stride) as many more places as the gift has power.
    Stride,
    /// See [`Ant::steer`](crate::Ant::steer). It counts for the bees within as many places of the ant as
    /// the gift has power.
    Steer(fn(&Body, &Body, Aim, &Board) -> Aim),
    /// See [`Bee::on_launched`](crate::Bee::on_launched).
    Launched(fn(&mut BeeContext, u32)),
    /// See [`Bee::after_flight`](crate::Bee::after_flight).
    Flown(fn(&mut BeeContext, u32)),
    /// See [`Bee::on_struck`](crate::Bee::on_struck).
    Struck(fn(&mut BeeContext, u32, InsectId)),
    /// See [`Bee::on_death`](crate::Bee::on_death).
    BeeDeath(fn(&mut BeeContext, u32)),
}

impl Hook {
    /// Whom it is for, and the cue that it keeps the engine from skipping.
    pub(crate) fn needs(self) -> (Side, Cues) {
        match self {
            Self::Placed(_) => (Side::Ant, Cues::PLACED),
            Self::TurnEnd(_) | Self::Wading => (Side::Ant, Cues::TURN_END),
            Self::AntDeath(_) => (Side::Ant, Cues::DEATH),
            Self::Stung(_) => (Side::Ant, Cues::STUNG),
            Self::Entered(_) | Self::Dismissed(_) | Self::LastAct => (Side::Ant, Cues::NONE),
            Self::Steer(_) => (Side::Ant, Cues::STEER),
            Self::Numbers(_) | Self::Bonus(_) | Self::Stride => (Side::Ant, Cues::NONE),
            Self::Blow(_) | Self::Kill(_) => (Side::Ant, Cues::STRIKE),
            Self::Launched(_) => (Side::Bee, Cues::LAUNCHED),
            Self::Flown(_) => (Side::Bee, Cues::FLOWN),
            Self::Struck(_) => (Side::Bee, Cues::STRUCK),
            Self::BeeDeath(_) => (Side::Bee, Cues::DEATH),
        }
    }
}
