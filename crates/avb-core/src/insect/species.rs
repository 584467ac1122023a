//! A species as one level plays it: its behaviour, and that level's numbers.

use std::any::type_name;
use std::fmt;
use std::sync::Arc;

use super::Numbers;
use super::bees::unless_slowed;
use super::cue::{Cues, Hooked};
use crate::colony::Flier;
use crate::limits::{MAX_SIZE, RECHARGE};
use crate::{
    Ant, Area, Bee, Board, Body, Bonus, Footing, Gift, GiftKind, Heeds, Hook, Insect, Side,
    SpeciesId, Stats,
};

/// Each place within a stride is an action of an agent's, so there must not be too many.
const MAX_STRIDE: usize = 4;
const DUSK_NOTES: [&str; 4] =
    ["Dusk: flies to the queen", "Dusk next turn", "Dusk in 2 turns", "Dusk in 3 turns"];

#[derive(Clone)]
enum Behaviour {
    Ant(Arc<dyn Ant>),
    Bee(Arc<dyn Flier>),
}

impl Behaviour {
    fn insect(&self) -> &dyn Insect {
        match self {
            Self::Ant(ant) => &**ant,
            Self::Bee(bee) => &**bee,
        }
    }

    fn numbers(&self) -> Numbers {
        let (stats, income, reach, recharge) = match self {
            Self::Ant(ant) => (ant.stats(), ant.income(), ant.reach(), ant.recharge()),
            Self::Bee(bee) => {
                (Stats::bee(bee.stats().armor(), bee.stats().damage()), 0, bee.reach(), 0)
            }
        };
        Numbers {
            stats,
            income,
            reach: reach.min(MAX_SIZE),
            recharge: recharge.min(*RECHARGE.end()),
        }
    }
}

/// A kind of ant or bee, with the numbers that its level or roster gives it.
#[derive(Clone)]
pub struct Species {
    id: SpeciesId,
    behaviour: Behaviour,
    /// Whether a program has added it to its roster.
    pub(crate) is_own: bool,
    numbers: Numbers,
    /// What a level file says, if gifts have changed them, as they will again when it is read.
    numbers_before_gifts: Option<Box<Numbers>>,
    // Asked once, so that the engine need not call through the trait object for them.
    key: &'static str,
    area: Area,
    bonus: Bonus,
    aura: Bonus,
    footing: Footing,
    blocks: bool,
    guards: bool,
    stride: usize,
    is_boss: bool,
    heeds: Heeds,
    hooked: Hooked,
    /// What gifts have added, each with its power.
    gifts: Vec<(Hook, u32)>,
    traits: Box<[Gift]>,
    has_own_gift: bool,
}

impl Species {
    pub(super) fn of_ant<A: Ant + 'static>(ant: A) -> Self {
        let turn_end = if ant.acts_at_turn_end() { Cues::TURN_END } else { Cues::NONE };
        let cues =
            Cues::PLACED | Cues::STUNG | Cues::DEATH | Cues::STEER | Cues::REFUSAL | turn_end;
        Self::new(Behaviour::Ant(Arc::new(ant)), Hooked::new(type_name::<A>(), cues))
    }

    pub(super) fn of_bee<B: Bee + 'static>(bee: B) -> Self {
        let cues = Cues::AIM | Cues::LAUNCHED | Cues::STRUCK | Cues::FLOWN | Cues::DEATH;
        Self::new(Behaviour::Bee(Arc::new(bee)), Hooked::new(type_name::<B>(), cues))
    }

    pub(super) fn by_an_outsider(self) -> Self {
        Self { is_own: true, ..self }
    }

    fn new(behaviour: Behaviour, hooked: Hooked) -> Self {
        let (insect, numbers) = (behaviour.insect(), behaviour.numbers());
        let ant = if let Behaviour::Ant(ant) = &behaviour { Some(&**ant) } else { None };
        let footing = ant.map(Ant::footing).unwrap_or_default();
        Self {
            id: SpeciesId(0),
            is_own: false,
            numbers,
            numbers_before_gifts: None,
            key: insect.key(),
            area: insect.area(),
            bonus: insect.bonus(),
            aura: insect.aura(),
            footing,
            blocks: ant.is_some_and(Ant::blocks),
            guards: ant.is_some_and(Ant::guards),
            stride: ant.map_or(0, Ant::stride).min(MAX_STRIDE),
            is_boss: matches!(&behaviour, Behaviour::Bee(bee) if bee.is_boss()),
            heeds: if let Behaviour::Bee(bee) = &behaviour { bee.heeds() } else { Heeds::Nothing },
            hooked,
            gifts: Vec::new(),
            traits: Box::default(),
            has_own_gift: false,
            behaviour,
        }
    }

    pub(crate) fn cast_as(&self, index: usize, numbers: Numbers) -> Self {
        Self { id: SpeciesId(index as u8), numbers, numbers_before_gifts: None, ..self.clone() }
    }

    /// Adds those of the gift's hooks that are for this species.
    pub(crate) fn take(&mut self, gift: Gift) {
        if gift.kind() == GiftKind::Trait && gift.card() == Some(self.key) {
            self.traits = [&self.traits[..], &[gift]].concat().into();
        }
        for hook in gift.hooks_for(self) {
            if let Hook::Numbers(change) = hook {
                self.numbers_before_gifts.get_or_insert(Box::new(self.numbers));
                self.numbers = self.numbers.with(change(self, gift.power()));
            }
            self.gifts.push((hook, gift.power()));
            self.hooked.add_gift(hook.needs().1);
            self.has_own_gift |= gift.is_own;
            if let Hook::Stride = hook {
                self.stride = (self.stride + gift.power() as usize).min(MAX_STRIDE);
            }
            self.footing = match (hook, self.footing) {
                (Hook::Wading, Footing::Land) => Footing::Water,
                (Hook::Wading, Footing::AmongBees) => Footing::Anywhere,
                (_, own) => own,
            };
        }
    }

    /// Its id in the level that it came from. In another level that id means another species, so
    /// for a command take the species from the [`Level`](crate::Level) being played, not the roster.
    #[inline]
    pub fn id(&self) -> SpeciesId {
        self.id
    }

    /// See [`Insect::key`].
    #[inline]
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// See [`Insect::name`].
    pub fn name(&self) -> &'static str {
        self.behaviour.insect().name()
    }

    /// See [`Insect::description`].
    pub fn description(&self) -> &'static str {
        self.behaviour.insect().description()
    }

    /// See [`Insect::letter`]: upper case for an ant, lower case for a bee.
    pub fn letter(&self) -> char {
        match self.side() {
            Side::Ant => self.behaviour.insect().letter().to_ascii_uppercase(),
            Side::Bee => self.behaviour.insect().letter().to_ascii_lowercase(),
        }
    }

    /// Whether it is an ant or a bee.
    #[inline]
    pub fn side(&self) -> Side {
        match self.behaviour {
            Behaviour::Ant(_) => Side::Ant,
            Behaviour::Bee(_) => Side::Bee,
        }
    }

    /// Its numbers.
    #[inline]
    pub fn stats(&self) -> Stats {
        self.numbers.stats
    }

    /// See [`Ant::blocks`]. `false` for a bee.
    #[inline]
    pub fn blocks(&self) -> bool {
        self.blocks
    }

    /// See [`Ant::income`]. 0 for a bee.
    #[inline]
    pub fn income(&self) -> u32 {
        self.numbers.income
    }

    /// See [`Ant::reach`] and [`Bee::reach`].
    #[inline]
    pub fn reach(&self) -> usize {
        self.numbers.reach
    }

    /// See [`Insect::area`].
    #[inline]
    pub fn area(&self) -> Area {
        self.area
    }

    /// See [`Ant::recharge`]. 0 for a bee.
    #[inline]
    pub fn recharge(&self) -> u32 {
        self.numbers.recharge
    }

    /// See [`Ant::footing`].
    #[inline]
    pub fn footing(&self) -> Footing {
        self.footing
    }

    /// See [`Insect::bonus`].
    #[inline]
    pub fn bonus(&self) -> Bonus {
        self.bonus
    }

    /// See [`Insect::aura`].
    #[inline]
    pub fn aura(&self) -> Bonus {
        self.aura
    }

    /// See [`Ant::guards`]. `false` for a bee.
    #[inline]
    pub fn guards(&self) -> bool {
        self.guards
    }

    /// See [`Ant::stride`]. 0 for a bee.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// See [`Bee::is_boss`]. `false` for an ant.
    #[inline]
    pub fn is_boss(&self) -> bool {
        self.is_boss
    }

    /// The [traits](Gift::traits) that its level gives its card.
    pub fn traits(&self) -> &[Gift] {
        &self.traits
    }

    /// See [`Insect::offspring`].
    pub fn offspring(&self) -> &'static [&'static str] {
        self.behaviour.insect().offspring()
    }

    /// See [`Insect::note`].
    pub fn note(&self, insect: &Body, board: &Board) -> Option<&'static str> {
        let own = self.behaviour.insect().note(insect, board);
        let dusk = board.level().dusk().filter(|_| self.side() == Side::Bee);
        match dusk.map(|turn| turn.saturating_sub(board.turn()) as usize) {
            None => own,
            Some(0) => Some(unless_slowed(insect, DUSK_NOTES[0])),
            Some(turns) => own.or(DUSK_NOTES.get(turns).copied()),
        }
    }

    /// There is no telling what an outsider's gift does to a bee.
    #[inline]
    pub(crate) fn heeds(&self) -> Heeds {
        if self.has_own_gift { Heeds::Anything } else { self.heeds }
    }

    /// Whether the blows that it deals or takes may be changed, but for auras.
    pub(crate) fn has_a_bonus(&self) -> bool {
        self.bonus != Bonus::NONE || self.gifts.iter().any(|it| matches!(it.0, Hook::Bonus(_)))
    }

    /// Whether an outsider has written any of its hooks, or a gift may change what kills it.
    pub(crate) fn is_unforeseen(&self) -> bool {
        let meddles = |gift: &(Hook, u32)| matches!(gift.0, Hook::Bonus(_) | Hook::Kill(_));
        self.is_own || self.has_own_gift || self.gifts.iter().any(meddles)
    }

    pub(crate) fn numbers(&self) -> Numbers {
        self.numbers
    }

    pub(crate) fn numbers_before_gifts(&self) -> Numbers {
        *self.numbers_before_gifts.as_deref().unwrap_or(&self.numbers)
    }

    /// Those that it has unless a level gives others.
    pub(crate) fn own_numbers(&self) -> Numbers {
        self.behaviour.numbers()
    }

    #[inline]
    pub(crate) fn gifts(&self) -> &[(Hook, u32)] {
        &self.gifts
    }

    /// What gifts have it gather in each turn on water.
    pub(crate) fn food_on_water(&self) -> u32 {
        self.gifts.iter().filter(|(hook, _)| matches!(hook, Hook::Wading)).map(|it| it.1).sum()
    }

    /// Those for which it may have a hook.
    #[inline]
    pub(crate) fn cues(&self) -> Cues {
        self.hooked.cues()
    }

    /// Whether it is known to go on free land, and nowhere else.
    #[inline]
    pub(crate) fn takes_any_free_place(&self) -> bool {
        matches!(self.footing, Footing::Land) && !self.cues().has_any(Cues::REFUSAL)
    }

    /// Called by the default hook of `T` for `cue`.
    #[inline]
    pub(super) fn left_at_default<T: ?Sized>(&self, cue: Cues) {
        self.hooked.left_at_default::<T>(cue);
    }

    #[inline]
    pub(crate) fn ant(&self) -> &dyn Ant {
        match &self.behaviour {
            Behaviour::Ant(ant) => &**ant,
            Behaviour::Bee(_) => unreachable!("only ants are placed in cells"),
        }
    }

    #[inline]
    pub(crate) fn bee(&self) -> &dyn Flier {
        match &self.behaviour {
            Behaviour::Bee(bee) => &**bee,
            Behaviour::Ant(_) => unreachable!("only bees are launched"),
        }
    }
}

impl Board {
    /// Anyone may call a species' hook, with an insect of another level too.
    #[inline]
    pub(super) fn left_at_default<T: ?Sized>(&self, species: SpeciesId, cue: Cues) {
        if let Some(species) = self.level().species().get(species.index()) {
            species.left_at_default::<T>(cue);
        }
    }
}

/// Species are equal when they have the same key and numbers.
impl PartialEq for Species {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.numbers) == (other.key, other.numbers)
    }
}

impl Eq for Species {}

impl fmt::Debug for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Species");
        fields.field("key", &self.key).field("stats", &self.stats()).finish_non_exhaustive()
    }
}
