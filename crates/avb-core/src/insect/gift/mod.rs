//! Gifts: rules that a level bends, for every ant, every bee or one card.

mod hook;
mod on_ants;
mod on_bees;
mod pacts;
mod traits;

pub use hook::Hook;

use crate::words::counted;
use crate::{AntContext, Board, Body, Effect, InsectId, InsectStatus, Place, Species};

/// The part that a [`Gift`] plays in an expedition. In JSON it is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GiftKind {
    /// A reward with no drawback. A program's own gifts are of this kind.
    Gift,
    /// A reward for one card.
    Trait,
    /// A strong reward with a drawback.
    Pact,
    /// The rule that a colony sets out with.
    Rule,
}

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
    kind: GiftKind,
    suits: fn(&Species) -> bool,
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
            kind: GiftKind::Gift,
            suits: |_| true,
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
    const fn arming(self) -> Self {
        Self { is_arming: true, ..self }
    }

    /// The same, known to do nothing for a hand unless `suits` holds for one of its ants. An
    /// expedition offers it to no other hand.
    pub const fn only_for(self, suits: fn(&Species) -> bool) -> Self {
        Self { suits, ..self }
    }

    /// Every built-in gift that a level's `gifts` may name, with a power of 1: the pacts and the
    /// colonies' rules too.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let pacts = pacts::PACTS.iter().map(|&pact| Self { kind: GiftKind::Pact, ..pact });
        let rules = pacts::RULES.iter().map(|&rule| Self { kind: GiftKind::Rule, ..rule });
        on_ants::GIFTS.iter().chain(on_bees::GIFTS).copied().chain(pacts).chain(rules)
    }

    /// Every trait, with a power of 1. A level's `traits` give them to its cards.
    pub fn traits() -> impl Iterator<Item = Self> + Clone {
        traits::TRAITS.iter().map(|&gift| Self { kind: GiftKind::Trait, ..gift })
    }

    pub(crate) fn find_trait(key: &str) -> Option<Self> {
        Self::traits().find(|gift| gift.key == key)
    }

    /// The part that it plays in an expedition.
    pub fn kind(self) -> GiftKind {
        self.kind
    }

    /// Whether it [can do something](Self::only_for) for `ant`.
    #[doc(hidden)]
    pub fn suits(self, ant: &Species) -> bool {
        (self.suits)(ant)
    }

    /// The same as a program's own.
    pub(super) fn by_an_outsider(self) -> Self {
        Self { is_own: true, kind: GiftKind::Gift, ..self }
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
    fn arms(self, ant: &Species) -> bool {
        self.is_arming && self.hooks_for(ant).next().is_some()
    }

    pub(crate) fn hooks_for(self, species: &Species) -> impl Iterator<Item = Hook> + use<> {
        let (side, is_meant) = (species.side(), self.card.is_none_or(|key| key == species.key()));
        self.hooks.iter().copied().filter(move |hook| is_meant && hook.needs().0 == side)
    }
}

impl PartialEq for Gift {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.power, self.card) == (other.key, other.power, other.card)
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

fn signed(power: u32) -> i32 {
    power.try_into().unwrap_or(i32::MAX)
}

/// Whether it stays on the board for bees to sting.
fn is_stung(ant: &Species) -> bool {
    ant.blocks() && stays(ant)
}

/// A leafcutter is spent at once, and so is an ant that is placed among bees.
fn stays(ant: &Species) -> bool {
    !ant.footing().is_among_bees() && ant.key() != "leafcutter"
}

fn ants_around(board: &Board, centre: Place) -> impl Iterator<Item = &Body> {
    board.ants().filter(move |ant| ant.place().distance(centre) == 1)
}

fn affect_ants_around(colony: &mut AntContext, effect: Effect) {
    let (here, mut last) = (colony.me().place(), None);
    loop {
        let ids = ants_around(colony.board(), here).map(Body::id);
        let Some(ant) = ids.filter(|&id| Some(id) > last).min() else { return };
        colony.affect(ant, effect);
        last = Some(ant);
    }
}

fn affect_bees_around(colony: &mut AntContext, effect: Effect) {
    let here = colony.me().place();
    affect_bees(colony, effect, |bee| bee.place().distance(here) <= 1);
}

/// Each bee that `is_meant`, oldest first.
fn affect_bees(colony: &mut AntContext, effect: Effect, is_meant: impl Fn(&Body) -> bool) {
    let mut last = None;
    while let Some(bee) = next_bee(colony.board(), last, &is_meant) {
        colony.affect(bee, effect);
        last = Some(bee);
    }
}

/// The oldest bee that `is_meant` and is younger than `after`. Asked again and again, it walks
/// through them while effects change the board, without allocating.
fn next_bee(
    board: &Board,
    after: Option<InsectId>,
    is_meant: impl Fn(&Body) -> bool,
) -> Option<InsectId> {
    board.bees().find(|bee| Some(bee.id()) > after && is_meant(bee)).map(Body::id)
}
