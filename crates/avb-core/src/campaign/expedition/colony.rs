//! The colonies that a player may set out with.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::kit::Kit;
use super::tuning::Tuning;
use crate::words::not_known;
use crate::{Gift, Roster, Species};

/// What a run sets out with: a few cards, five queens and one rule. It parses and displays as its
/// [key](Self::key), as in JSON.
///
/// ```
/// use avb_core::Roster;
/// use avb_core::campaign::{ColonyKind, Expedition};
///
/// let run = Expedition::of_colony("pyre".parse()?, 7, 0, &Roster::new());
/// assert_eq!(run.colony(), ColonyKind::Pyre);
/// assert_eq!(run.gifts(), Vec::from_iter(ColonyKind::Pyre.rule(&Roster::new())));
/// # Ok::<(), avb_core::campaign::ParseColonyError>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ColonyKind {
    /// Wood ants behind a line.
    #[default]
    Mound,
    /// At home on water, and on the move.
    Raft,
    /// Cheap ants, whose deaths burn and pay.
    Pyre,
    /// Few fighters, a funnel and a bank of honey.
    Farm,
}

/// The text was not a colony's key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseColonyError(String);

impl ColonyKind {
    /// Every colony. The first is open from the start.
    pub const ALL: &[Self] = &[Self::Mound, Self::Raft, Self::Pyre, Self::Farm];

    /// Its name in commands, links and JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Mound => "mound",
            Self::Raft => "raft",
            Self::Pyre => "pyre",
            Self::Farm => "farm",
        }
    }

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mound => "The mound",
            Self::Raft => "The raft",
            Self::Pyre => "The pyre",
            Self::Farm => "The farm",
        }
    }

    /// One line on how it plays.
    pub fn description(self) -> &'static str {
        match self {
            Self::Mound => "Wood ants, spraying from behind a line.",
            Self::Raft => "Water is home, and ants are picked up and put down again.",
            Self::Pyre => "Cheap ants, whose deaths burn and pay.",
            Self::Farm => "Few fighters, a funnel, and a bank of honey.",
        }
    }

    /// The cards that it sets out with.
    pub fn cards(self, roster: &Roster) -> Vec<Species> {
        Kit::first(self, 0, &Tuning::read(), roster).species(roster)
    }

    /// Its rule, unless a gift that was added to `roster` has taken that one's key.
    pub fn rule(self, roster: &Roster) -> Option<Gift> {
        Tuning::read().colony(self).rule(roster)
    }
}

impl fmt::Display for ColonyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for ColonyKind {
    type Err = ParseColonyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let all = Self::ALL.iter().copied();
        let found = all.clone().find(|colony| colony.key().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| ParseColonyError(not_known("colony", text, all.map(Self::key))))
    }
}
