//! All that a hook can do to an insect, and the one place where it is done.

use super::board::Activity;
use super::goal::Deed;
use super::orders::Order;
use super::reach::KILLING_BLOW;
use super::turn::{Turn, Who};
use crate::{Area, Body, Event, InsectId, InsectStatus, Place, Side};

/// No bee is spawned onto a board that holds this many.
const MAX_BEES_TO_SPAWN_AMONG: usize = 10_000;

/// What a hook can do to an insect, with [`AntContext::affect`](crate::AntContext::affect) or
/// [`BeeContext::affect`](crate::BeeContext::affect). Below, "it" is the insect that [`Whom`] names,
/// of either side. Each effect is reported as an [`Event`] that names its cause, so every front end
/// shows it. One that would change nothing does nothing.
///
/// ```
/// use avb_core::{Ant, AntContext, Effect, Insect, InsectStatus, Stats, Whom};
///
/// /// Chills and hurts every bee around it as it is placed, and is gone.
/// struct Frost;
///
/// impl Insect for Frost {
///     fn key(&self) -> &'static str { "frost" }
///     fn stats(&self) -> Stats { Stats::ant(4, 1, 1) }
/// }
///
/// impl Ant for Frost {
///     fn reach(&self) -> usize { 1 }
///
///     fn on_placed(&self, colony: &mut AntContext) {
///         colony.strike_all_in_reach();
///         colony.affect(Whom::BeesInReach, Effect::Give(InsectStatus::Slowed, 2));
///         colony.affect(Whom::Me, Effect::Leave);
///     }
/// }
/// ```
///
/// Effects set off hooks, which may cause more. Such a chain is cut 32 hooks deep, and one command
/// sets off at most 100,000 hooks and spawns, those of deaths and stings aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// A blow of this much damage, before [bonuses](crate::Bonus) and statuses. It is no sting: an
    /// ant does not answer it, and no guard steps in.
    Hit(u32),
    /// A blow of all the armor that it has left. No bonus changes the blow, but a shield stops it,
    /// and a boss loses a quarter of its full armor at most.
    Kill,
    /// Gives back this much armor, up to its [full armor](Body::full_armor).
    Heal(u32),
    /// Moves a bee place by place, until the edge, rock or an ant that blocks stops it. It does
    /// nothing to an ant.
    Push {
        /// How far down. Negative is up.
        rows: i8,
        /// How far to the right, away from the queens. Negative pulls it towards them.
        cols: i8,
    },
    /// Puts it under a status at once, and through this many more ended turns, up to 254. A turn
    /// that is ending does not count, so there 0 means the rest of that turn, and 1 the next too.
    Give(InsectStatus, u8),
    /// Adds this much food to its own store. The colony gets an ant's store when the ant is
    /// dismissed or upgraded, and a bee's when the bee is killed.
    Store(u32),
    /// Moves up to this much of the colony's food to its own store.
    Steal(u32),
    /// Moves its store to the colony.
    Release,
    /// Puts a new bee with this key in its place, even if it has just died. The bee first flies next
    /// turn. None appears in the place of an ant that blocks, unless its parent was there. Nor does one
    /// among 10,000 bees, or if the key is not one of the causer's
    /// [offspring](crate::Insect::offspring).
    Spawn(&'static str),
    /// Takes it off the board without a death. Its store is lost. Only a boss itself can make a
    /// boss leave.
    Leave,
    /// Moves an ant to this place as the command ends, if that is free by then, and dry or the ant
    /// floats. It does nothing to a bee.
    MoveTo(Place),
}

/// Whom an [`Effect`] is for. An [`InsectId`] converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Whom {
    /// The insect whose hook is running.
    Me,
    /// This ant or bee, wherever it is.
    One(InsectId),
    /// Every other ant within its reach, in reading order.
    AntsInReach,
    /// Every other bee within its reach, oldest first.
    BeesInReach,
}

impl From<InsectId> for Whom {
    fn from(id: InsectId) -> Self {
        Self::One(id)
    }
}

impl Turn<'_> {
    pub(super) fn affect(&mut self, by: Who, whom: Whom, effect: Effect) {
        let me = self.body(by);
        let species = self.species_of(&me);
        match whom {
            Whom::One(id) if id != me.id => {
                let ant = || self.board.ants().find(|ant| ant.id == id);
                let ant = || ant().map(|ant| Who::Ant(self.board.grid.cell_of(ant.place)));
                if let Some(target) = self.find_bee(id).map(Who::Bee).or_else(ant) {
                    self.apply(by, target, effect, false);
                }
            }
            Whom::Me | Whom::One(_) => self.apply(by, by, effect, false),
            Whom::AntsInReach => {
                for place in self.board.grid.square(me.place, species.reach()) {
                    if self.board.ant_at(place).is_some_and(|ant| self.board.reaches(&me, ant)) {
                        self.apply(by, Who::Ant(self.board.grid.cell_of(place)), effect, true);
                    }
                }
            }
            Whom::BeesInReach => {
                let found = self.ledger.nearby.find(self.board, me.place, species.reach());
                self.ledger.area_hits += found.len() as u64;
                for slot in found.clone() {
                    let bee = self.ledger.nearby.found(slot);
                    let is_covered = species.area() == Area::Around
                        || self.board.reaches(&me, &self.board.bees[bee]);
                    if is_covered && by != Who::Bee(bee) {
                        self.apply(by, Who::Bee(bee), effect, true);
                    }
                }
                self.ledger.nearby.release(found);
            }
        }
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, by: Who, target: Who, effect: Effect, area: bool) {
        let is_spared = matches!((by, target), (Who::Ant(_), Who::Bee(bee)) if self.ledger.spared.contains(&bee));
        match effect {
            Effect::Spawn(key) => self.react(|turn| turn.spawn(by, target, key)),
            Effect::Release => self.release(by, target),
            _ if is_spared || !self.body_mut(target).is_alive() => {}
            Effect::Hit(damage) => self.hit(by, target, damage, area),
            Effect::Kill => self.hit(by, target, KILLING_BLOW, area),
            Effect::Heal(armor) => self.heal(by, target, armor),
            Effect::Push { rows, cols } => self.push(by, target, [rows, cols]),
            Effect::Give(status, turns) => self.give(by, target, status, turns),
            Effect::Store(food) => self.store(by, target, food),
            Effect::Steal(food) => self.steal(by, target, food),
            Effect::Leave => self.leave(by, target),
            Effect::MoveTo(to) => {
                self.order(self.body(by), Order::Move { ant: self.body(target).id, to })
            }
        }
    }

    #[inline]
    fn hit(&mut self, by: Who, target: Who, damage: u32, area: bool) {
        if let (Who::Ant(cell), Who::Bee(bee)) = (by, target) {
            self.strike(cell, bee, damage, area);
        } else if damage > 0 && self.wound(by, target, damage, area) {
            self.run_death_hook(target);
        }
    }

    /// Reports an event that is made from the causer and the target as they are now.
    fn tell(&mut self, by: Who, target: Who, event: impl FnOnce(Body, Body) -> Event) {
        let (by, target) = (self.body(by), self.body(target));
        self.ledger.report(|| event(by, target));
    }

    fn heal(&mut self, by: Who, target: Who, armor: u32) {
        let body = self.body(target);
        let armor = armor.min(body.full_armor() - body.armor());
        if armor > 0 {
            self.body_mut(target).armor += armor as u16;
            self.tell(by, target, |by, insect| Event::Healed { by, insect, armor });
        }
    }

    fn push(&mut self, by: Who, target: Who, mut offset: [i8; 2]) {
        let Who::Bee(bee) = target else { return };
        let from = self.board.bees[bee].place;
        let mut place = from;
        while offset != [0, 0] {
            let [rows, cols] = offset.map(i8::signum);
            // Past the top or the left edge this wraps, to a place that is off every board.
            let step = |at: usize, by: i8| at.wrapping_add_signed(by.into());
            let next = Place::new(step(place.row(), rows), step(place.col(), cols));
            if !self.board.admits_bees(next) {
                break;
            }
            (place, offset) = (next, [offset[0] - rows, offset[1] - cols]);
        }
        if place != from {
            self.move_bee(bee, from, place);
            self.tell(by, target, |by, bee| Event::Pushed { by, bee, from });
            self.judge(|_| Deed::Came(place.col()));
            self.react(|turn| turn.run_entry_hooks(bee, turn.board.grid.cell_of(place)));
        }
    }

    fn give(&mut self, by: Who, target: Who, status: InsectStatus, turns: u8) {
        // The turn that is ending will count itself off.
        let turns = turns.min(u8::MAX - 1);
        let lasting = turns + u8::from(self.board.counters.activity == Activity::Ending);
        let left = &mut self.body_mut(target).statuses[status as usize];
        // Or two ants that slow could hold a bee for ever.
        let is_immune = status == InsectStatus::Slowed && *left > 0;
        if lasting > *left && !is_immune {
            *left = lasting;
            self.board.counters.has_statuses = true;
            self.tell(by, target, |by, insect| Event::StatusGiven {
                by,
                insect,
                status,
                turns: turns.into(),
            });
        }
    }

    /// Adds up to `food` to an insect's store, and returns how much fitted.
    fn fill_store(&mut self, target: Who, food: u32) -> u32 {
        let stored = &mut self.body_mut(target).stored;
        let food = food.min(u32::MAX - *stored);
        *stored += food;
        food
    }

    fn store(&mut self, by: Who, target: Who, food: u32) {
        if let food @ 1.. = self.fill_store(target, food) {
            self.tell(by, target, |by, insect| Event::Stored { by, insect, food });
        }
    }

    fn steal(&mut self, by: Who, target: Who, food: u32) {
        if let food @ 1.. = self.fill_store(target, food.min(self.board.food())) {
            self.board.counters.food -= food;
            self.tell(by, target, |by, insect| Event::Stole { by, insect, food });
        }
    }

    #[cold]
    pub(super) fn release(&mut self, by: Who, target: Who) {
        if let food @ 1.. = std::mem::take(&mut self.body_mut(target).stored) {
            self.board.counters.food = self.board.food().saturating_add(food);
            self.tell(by, target, |by, insect| Event::Released { by, insect, food });
        }
    }

    fn spawn(&mut self, by: Who, target: Who, key: &str) {
        let (place, bee) = (self.body(target).place, self.board.bees.len());
        let is_own = self.species_of(&self.body(by)).offspring().contains(&key);
        let species = self
            .rules
            .cast
            .species
            .iter()
            .find(|species| species.key() == key && species.side() == Side::Bee);
        let is_under_an_ant = matches!(target, Who::Bee(_)) && !self.board.has_first_rulings();
        let has_room =
            (self.board.admits_bees(place) || is_under_an_ant) && bee < MAX_BEES_TO_SPAWN_AMONG;
        if let Some(species) = species.filter(|_| is_own && has_room) {
            let body = self.board.hatch(species, place);
            self.board.add_bee(body);
            self.ledger.nearby.moved(bee, self.board.grid.cell_of(place));
            self.tell(by, Who::Bee(bee), |by, bee| Event::Spawned { by, bee });
            self.judge(|_| Deed::Came(place.col()));
            self.run_launch_hook(bee);
        }
    }

    pub(super) fn doom(&mut self, by: Who) {
        if let queens @ 1.. = std::mem::take(&mut self.board.counters.queens).count_ones() {
            self.tell(by, by, |by, _| Event::Doomed { by, queens });
        }
    }

    fn leave(&mut self, by: Who, target: Who) {
        if by == target || !self.species_of(&self.body(target)).is_boss() {
            self.tell(by, target, |by, insect| Event::Left { by, insect });
            self.remove(target);
        }
    }
}
