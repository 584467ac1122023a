//! Gifts: rules that a level bends, for every ant, every bee or one card.

mod hook;
mod on_ants;
mod on_bees;

pub use hook::Hook;

use crate::words::counted;
use crate::{Board, Body, Effect, InsectId, InsectStatus, Place, Species};

/// A lasting change to the rules, which a level grants with its `gifts` key. It adds [hooks](Hook) to
/// every ant, every bee or one card, and so acts through the same [effects](crate::Effect) as they do.
///
/// ```
/// use avb_core::{Gift, Hook, Level, Roster};
///
/// const SPOILS: Gift = Gift::new(
///     "spoils",
///     "Spoils of war",
///     "A thrower that is stung finds {n} food.",
///     &[Hook::Stung(|colony, power, _bee| colony.harvest(power))],
/// )
/// .for_card("thrower");
///
/// let level = Level::from_toml("gifts = { spoils = 2 }", &Roster::new().with_gift(SPOILS)?)?;
/// assert_eq!(level.gifts()[0].description(), "A thrower that is stung finds 2 food.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Gift {
    key: &'static str,
    name: &'static str,
    line: &'static str,
    hooks: &'static [Hook],
    card: Option<&'static str>,
    power: u32,
    is_arming: bool,
    /// Whether a program has added it to its roster.
    pub(crate) is_own: bool,
}

impl Gift {
    /// A gift with a power of 1, for every insect that its `hooks` can be added to. In `description`,
    /// `{n}` stands for the power, and `{n turn}` and `{n place}` count by it.
    pub const fn new(
        key: &'static str,
        name: &'static str,
        description: &'static str,
        hooks: &'static [Hook],
    ) -> Self {
        Self {
            key,
            name,
            line: description,
            hooks,
            card: None,
            power: 1,
            is_arming: false,
            is_own: false,
        }
    }

    /// The same for the species with this key alone.
    pub const fn for_card(self, key: &'static str) -> Self {
        Self { card: Some(key), ..self }
    }

    /// The same with another power. That of a roster's gift is what an expedition offers.
    pub const fn with_power(self, power: u32) -> Self {
        Self { power, ..self }
    }

    /// The same, known to let an ant that has no damage of its own deal blows.
    pub const fn arming(self) -> Self {
        Self { is_arming: true, ..self }
    }

    /// Every built-in gift, with a power of 1.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        on_ants::GIFTS.iter().chain(on_bees::GIFTS).copied()
    }

    /// Its name in files and JSON.
    pub fn key(self) -> &'static str {
        self.key
    }

    /// Its name on screen.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The one number in its description.
    pub fn power(self) -> u32 {
        self.power
    }

    /// One line on what it does.
    pub fn description(self) -> String {
        let so_many = |noun| counted(self.power.into(), noun);
        let line = self.line.replace("{n}", &self.power.to_string());
        line.replace("{n turn}", &so_many("turn")).replace("{n place}", &so_many("place"))
    }

    /// The key of the one species that it is for, if it is not for a whole side.
    pub fn card(self) -> Option<&'static str> {
        self.card
    }

    /// Whether it is [arming](Self::arming) for `ant`.
    pub fn arms(self, ant: &Species) -> bool {
        self.is_arming && self.hooks_for(ant).next().is_some()
    }

    pub(crate) fn hooks_for(self, species: &Species) -> impl Iterator<Item = Hook> + use<> {
        let (side, is_meant) = (species.side(), self.card.is_none_or(|key| key == species.key()));
        self.hooks.iter().copied().filter(move |hook| is_meant && hook.needs().0 == side)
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
