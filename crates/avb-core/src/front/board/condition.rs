//! What an insect is under, or has from its neighbours.

use std::fmt;

use crate::text::counted;
use crate::{Board, Body, InsectStatus, Place, Side};

/// Something to know of an insect, besides its armor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// A status, and its turns.
    Status(InsectStatus, u32),
    /// The food that an insect of this side holds.
    Store(Side, u32),
    /// What its neighbours add to its damage.
    Bolstered(u32),
    /// What they take off each hit.
    Sheltered(u32),
    /// Where its guard is.
    Guarded(Place),
    /// It is a boss that no blow can hurt just now.
    Unhurtable,
    /// The goal asks to keep it alive, or to kill it.
    Marked,
    /// It can still be moved in this turn.
    Mobile,
}

impl Condition {
    /// Those that `insect` carries itself.
    pub fn carried(insect: &Body, side: Side) -> Vec<Self> {
        let store = (insect.stored() > 0).then_some(Self::Store(side, insect.stored()));
        insect.statuses().map(|(status, turns)| Self::Status(status, turns)).chain(store).collect()
    }

    /// Those that it has from how the game stands. They are quick to find, even for a horde.
    pub fn in_play(insect: &Body, board: &Board) -> impl Iterator<Item = Self> + use<> {
        let is_ant = board.level()[insect.species()].side() == Side::Ant;
        let conditions = [
            board.is_marked(insect).then_some(Self::Marked),
            board.is_sheltered(insect).then_some(Self::Unhurtable),
            (is_ant && super::outlook::can_move(board, insect.place())).then_some(Self::Mobile),
        ];
        conditions.into_iter().flatten()
    }

    /// Those that it has from its neighbours on `board`.
    pub fn lent(insect: &Body, board: &Board) -> Vec<Self> {
        let species = &board.level()[insect.species()];
        let (own, all) = (species.bonus(), board.bonus_of(insect));
        let (deals, takes) = (all.deals - own.deals, all.takes - own.takes);
        let may_be_guarded = species.side() == Side::Ant && species.blocks();
        let guard = may_be_guarded.then(|| board.guard_of(insect)).flatten();
        let lent = [
            (deals > 0 && species.stats().damage() > 0).then_some(Self::Bolstered(deals as u32)),
            (takes < 0).then_some(Self::Sheltered(takes.unsigned_abs())),
            guard.map(|guard| Self::Guarded(guard.place())),
        ];
        lent.into_iter().flatten().collect()
    }
}

/// A sentence.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Status(status, turns) => {
                write!(f, "It is {} for {}.", status.name(), counted(turns.into(), "more turn"))
            }
            Self::Store(Side::Ant, food) => {
                write!(f, "You get its {food} food when it is dismissed.")
            }
            Self::Store(Side::Bee, food) => write!(f, "You get its {food} food if it is killed."),
            Self::Bolstered(damage) => write!(f, "Its neighbours add {damage} to its damage."),
            Self::Sheltered(damage) => write!(f, "Its neighbours take {damage} off each hit."),
            Self::Guarded(guard) => write!(f, "The ant at {guard} takes its stings."),
            Self::Unhurtable => f.write_str("No blow can hurt it just now."),
            Self::Marked => f.write_str("The goal is about it."),
            Self::Mobile => f.write_str("It can be moved in this turn."),
        }
    }
}
