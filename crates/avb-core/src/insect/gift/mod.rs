//! Gifts: rules that a level bends, for every ant or for every bee.

mod altered;
mod on_ants;
mod on_bees;

pub(crate) use altered::Hook;

use crate::words::counted;
use crate::{Board, Body, Effect, InsectId, InsectStatus, Place};

/// A lasting change to the rules, which a level grants with its `gifts` key. It adds a hook to
/// every ant or to every bee, and so acts through the same [effects](crate::Effect) as they do.
///
/// ```
/// use avb_core::{Level, Roster};
///
/// let level = Level::from_toml("gifts = { compost = 2 }", &Roster::new())?;
/// assert_eq!(level.gifts()[0].description(), "An ant that dies leaves 2 food.");
/// # Ok::<(), avb_core::LevelError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Gift {
    kind: &'static Kind,
    power: u32,
}

struct Kind {
    key: &'static str,
    name: &'static str,
    /// With `{n}` for the power, or `{n turn}` to count something by it.
    line: &'static str,
    hook: Hook,
}

impl Gift {
    /// Every gift, with a power of 1.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        on_ants::KINDS.iter().chain(on_bees::KINDS).map(|kind| Self { kind, power: 1 })
    }

    pub(crate) fn find(key: &str, power: u32) -> Option<Self> {
        Self::all().find(|gift| gift.key() == key).map(|gift| Self { power, ..gift })
    }

    /// Its name in files and JSON.
    pub fn key(self) -> &'static str {
        self.kind.key
    }

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        self.kind.name
    }

    /// The one number in its description.
    pub fn power(self) -> u32 {
        self.power
    }

    /// One line on what it does.
    pub fn description(self) -> String {
        let so_many = |noun| counted(self.power.into(), noun);
        let line = self.kind.line.replace("{n}", &self.power.to_string());
        line.replace("{n turn}", &so_many("turn")).replace("{n place}", &so_many("place"))
    }

    /// What it has each ant on water gather in a turn.
    pub(crate) fn food_on_water(self) -> u32 {
        if matches!(self.hook(), Hook::Wading(_)) { self.power() } else { 0 }
    }

    pub(crate) fn hook(self) -> Hook {
        self.kind.hook
    }
}

impl PartialEq for Gift {
    fn eq(&self, other: &Self) -> bool {
        (self.key(), self.power) == (other.key(), other.power)
    }
}

impl Eq for Gift {}

impl std::hash::Hash for Gift {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.key(), self.power).hash(state);
    }
}

impl std::fmt::Debug for Gift {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} = {}", self.key(), self.power)
    }
}

/// A status lasts for as many turns as a gift has power.
fn give(status: InsectStatus, power: u32) -> Effect {
    Effect::Give(status, power.try_into().unwrap_or(u8::MAX))
}

/// The oldest bee within `reach` of `centre` that is younger than `after`. Asked again and again,
/// it walks through them while effects change the board, without allocating.
fn bee_within(
    board: &Board,
    centre: Place,
    reach: usize,
    after: Option<InsectId>,
) -> Option<InsectId> {
    let around = board.bees().filter(|bee| bee.place().distance(centre) <= reach);
    around.map(Body::id).find(|&id| Some(id) > after)
}
