//! A species with one more hook, wrapped around its own.

use std::sync::Arc;

use crate::insect::Behaviour;
use crate::insect::bees::unless_slowed;
use crate::level::MAX_SIZE;
use crate::{
    Aim, Ant, AntContext, Area, Bee, BeeContext, Board, Body, Bonus, Footing, Heeds, Insect,
    InsectId, Stats,
};

/// Over everything, to the queen of its row.
const HOME_RUN: Aim = Aim::new(MAX_SIZE, &[0]);
const DUSK_NOTES: [&str; 4] =
    ["Dusk: flies to the queen", "Dusk next turn", "Dusk in 2 turns", "Dusk in 3 turns"];

/// What is added, and when it runs. The number is the power.
#[derive(Clone, Copy)]
pub(crate) enum Hook {
    /// It runs before the ant's own, and every other one after.
    Placed(fn(&mut AntContext, u32)),
    Stung(fn(&mut AntContext, u32, InsectId)),
    TurnEnd(fn(&mut AntContext, u32)),
    /// The same, and the ant may stand on water.
    Wading(fn(&mut AntContext, u32)),
    AntDeath(fn(&mut AntContext, u32)),
    /// With whether the ant also does what it does when it dies.
    Dismissed(fn(&mut AntContext, u32), bool),
    Launched(fn(&mut BeeContext, u32)),
    Flown(fn(&mut BeeContext, u32)),
    Struck(fn(&mut BeeContext, u32, InsectId)),
    BeeDeath(fn(&mut BeeContext, u32)),
    /// From the turn that is its power, the bee flies straight to a queen.
    Dusk,
}

impl Hook {
    pub fn acts_at_turn_end(self) -> bool {
        matches!(self, Self::TurnEnd(_) | Self::Wading(_))
    }

    /// `behaviour` with this hook, or `None` if the hook is for the other side.
    pub fn add_to(self, behaviour: &Behaviour, power: u32) -> Option<Behaviour> {
        let hook = self;
        let is_for_bees = matches!(
            hook,
            Self::Launched(_) | Self::Flown(_) | Self::Struck(_) | Self::BeeDeath(_) | Self::Dusk
        );
        match behaviour {
            Behaviour::Ant(ant) if !is_for_bees => {
                Some(Behaviour::ant(Altered { own: Arc::clone(ant), hook, power }))
            }
            Behaviour::Bee(bee) if is_for_bees => {
                let own: Arc<dyn Bee> = bee.clone();
                Some(Behaviour::bee(Altered { own, hook, power }))
            }
            _ => None,
        }
    }
}

struct Altered<T: ?Sized> {
    own: Arc<T>,
    hook: Hook,
    power: u32,
}

/// Passes on the methods that no hook changes.
macro_rules! unchanged {
    ($($method:ident -> $answer:ty),* $(,)?) => {
        $(fn $method(&self) -> $answer { self.own.$method() })*
    };
}

impl<T: Insect + ?Sized> Insect for Altered<T> {
    unchanged! {
        key -> &'static str, stats -> Stats, name -> &'static str, description -> &'static str,
        letter -> char, area -> Area, bonus -> Bonus, aura -> Bonus,
        offspring -> &'static [&'static str],
    }

    fn note(&self, me: &Body, board: &Board) -> Option<&'static str> {
        let own = self.own.note(me, board);
        match (self.hook, self.power.saturating_sub(board.turn()) as usize) {
            (Hook::Dusk, 0) => Some(unless_slowed(me, DUSK_NOTES[0])),
            (Hook::Dusk, turns) => own.or(DUSK_NOTES.get(turns).copied()),
            _ => own,
        }
    }
}

impl Ant for Altered<dyn Ant> {
    unchanged! { blocks -> bool, income -> u32, reach -> usize, recharge -> u32, guards -> bool }

    fn footing(&self) -> Footing {
        match (self.hook, self.own.footing()) {
            (Hook::Wading(_), Footing::Land) => Footing::Water,
            (Hook::Wading(_), Footing::AmongBees) => Footing::Anywhere,
            (_, own) => own,
        }
    }

    fn on_placed(&self, colony: &mut AntContext) {
        if let Hook::Placed(hook) = self.hook {
            hook(colony, self.power);
        }
        self.own.on_placed(colony);
    }

    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        self.own.on_stung(colony, bee);
        if let Hook::Stung(hook) = self.hook {
            hook(colony, self.power, bee);
        }
    }

    fn on_entered(&self, colony: &mut AntContext, bee: InsectId) {
        self.own.on_entered(colony, bee);
    }

    fn on_turn_end(&self, colony: &mut AntContext) {
        if self.own.acts_at_turn_end() {
            self.own.on_turn_end(colony);
        }
        if let Hook::TurnEnd(hook) | Hook::Wading(hook) = self.hook
            && colony.me().is_alive()
        {
            hook(colony, self.power);
        }
    }

    fn on_death(&self, colony: &mut AntContext) {
        self.own.on_death(colony);
        if let Hook::AntDeath(hook) = self.hook {
            hook(colony, self.power);
        }
    }

    fn on_dismissed(&self, colony: &mut AntContext) {
        self.own.on_dismissed(colony);
        if let Hook::Dismissed(hook, as_if_dead) = self.hook {
            if as_if_dead {
                self.own.on_death(colony);
            }
            hook(colony, self.power);
        }
    }
}

impl Bee for Altered<dyn Bee> {
    unchanged! { reach -> usize, is_boss -> bool, heeds -> Heeds }

    fn aim(&self, bee: &Body, board: &Board) -> Aim {
        match self.hook {
            Hook::Dusk if board.turn() >= self.power => HOME_RUN,
            _ => self.own.aim(bee, board),
        }
    }

    fn on_launched(&self, colony: &mut BeeContext) {
        self.own.on_launched(colony);
        if let Hook::Launched(hook) = self.hook {
            hook(colony, self.power);
        }
    }

    fn on_struck(&self, colony: &mut BeeContext, ant: InsectId) {
        self.own.on_struck(colony, ant);
        if let Hook::Struck(hook) = self.hook {
            hook(colony, self.power, ant);
        }
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        self.own.after_flight(colony);
        if let Hook::Flown(hook) = self.hook {
            hook(colony, self.power);
        }
    }

    fn on_death(&self, colony: &mut BeeContext) {
        self.own.on_death(colony);
        if let Hook::BeeDeath(hook) = self.hook {
            hook(colony, self.power);
        }
    }
}
