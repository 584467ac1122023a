//! Stings, strikes and deaths, and the limits that end a chain of them.

use super::reach::KILLING_BLOW;
use super::turn::{Turn, Who};
use crate::insect::Cues;
use crate::{Body, Event, InsectId};

/// Hooks set off hooks. Past this depth the effects still happen, but their hooks are not run.
const MAX_DEPTH: u8 = 32;
/// Deaths run out by themselves. Other reactions could go back and forth, so a command has this many.
const MAX_REACTIONS: u32 = 100_000;

impl Turn<'_> {
    /// The bee stings the living ant in `cell`, or its guard. They answer even if it kills.
    #[inline(always)]
    pub(super) fn sting(&mut self, bee: usize, aimed_at: usize) {
        let cell = if self.rules.cast.has_guards {
            self.reborrow().step_in(bee, aimed_at)
        } else {
            aimed_at
        };
        let stinger = &self.board.bees[bee];
        let (id, damage) = (stinger.id, self.species_of(stinger).stats().damage());
        let killed = self.wound(Who::Bee(bee), Who::Ant(cell), damage, false);
        self.run_stung_hooks(cell, id);
        if cell != aimed_at && self.board.grid[aimed_at].is_alive() {
            self.run_stung_hooks(aimed_at, id);
        }
        if killed {
            self.run_death_hook(Who::Ant(cell));
        }
    }

    /// The cell of the ant that takes a sting which is aimed at the one in `cell`.
    #[inline(never)]
    fn step_in(&mut self, bee: usize, cell: usize) -> usize {
        let ant = self.board.grid[cell];
        let Some(&guard) = self.board.guard_of(&ant) else { return cell };
        self.ledger.report(|| Event::Guarded { guard, ant, bee: self.board.bees[bee] });
        self.board.grid.cell_of(guard.place)
    }

    /// The ant in `cell` damages the bee, if that is still on the board.
    #[inline(always)]
    pub(super) fn strike(&mut self, cell: usize, bee: usize, damage: u32, area: bool) {
        if damage == 0 || !self.board.bees[bee].is_alive() || self.ledger.spared.contains(&bee) {
            return;
        }
        let armor = self.board.bees[bee].armor;
        let killed = self.wound(Who::Ant(cell), Who::Bee(bee), damage, area);
        if killed {
            self.run_death_hook(Who::Bee(bee));
        } else {
            let ant = self.board.grid[cell].id;
            self.reborrow().react(|turn| turn.run_struck_hooks(bee, ant));
        }
        // Or a blow that a shell stops could hold a bee for ever.
        if self.rules.cast.follows_up_blows && self.board.bees[bee].armor < armor {
            self.reborrow().react(|turn| turn.run_strike_hooks(cell, bee, killed));
        }
    }

    /// Takes a blow off the armor of a living insect, and says whether that killed it.
    #[inline(always)]
    pub(super) fn wound(&mut self, by: Who, victim: Who, damage: u32, area: bool) -> bool {
        let may_change = self.rules.cast.changes_blows
            || self.board.counters.has_statuses
            || damage == KILLING_BLOW;
        let damage = if may_change { self.reborrow().weigh(by, victim, damage) } else { damage };
        self.body_mut(victim).lose(damage);
        if self.ledger.is_reporting() {
            self.reborrow().report_blow(by, victim, damage, area);
        }
        let killed = !self.body_mut(victim).is_alive();
        if killed {
            self.remove(victim);
            if matches!(victim, Who::Bee(_)) && self.body_mut(victim).stored > 0 {
                self.reborrow().release(victim, victim);
            }
        }
        killed
    }

    #[inline(never)]
    fn report_blow(&mut self, attacker: Who, victim: Who, damage: u32, area: bool) {
        let (by, insect) = (self.body(attacker), self.body(victim));
        self.ledger.report(|| match (attacker, victim) {
            (Who::Bee(_), Who::Ant(_)) => Event::Stung { bee: by, ant: insect, damage, area },
            (Who::Ant(_), Who::Bee(_)) => Event::Struck { ant: by, bee: insect, damage, area },
            _ => Event::Hurt { by, insect, damage, area },
        });
        if !insect.is_alive() {
            self.ledger.report(|| Event::Died { insect });
        }
    }

    #[inline(never)]
    fn weigh(&self, by: Who, victim: Who, damage: u32) -> u32 {
        self.board.blow(&self.body(by), &self.body(victim), damage)
    }

    #[inline(always)]
    pub(super) fn run_death_hook(&mut self, who: Who) {
        let species = self.species_of(&self.body(who));
        if species.cues().has_any(Cues::DEATH) {
            self.reborrow().nest(|turn| turn.run_death_hooks(species, who));
        }
    }

    /// Does what an effect has set off, unless this command has had its share of that.
    pub(super) fn react(&mut self, reaction: impl FnOnce(&mut Self)) {
        if self.ledger.reactions < MAX_REACTIONS {
            self.ledger.reactions += 1;
            self.nest(reaction);
        }
    }

    #[inline]
    fn nest(&mut self, hook: impl FnOnce(&mut Self)) {
        if self.ledger.depth < MAX_DEPTH {
            self.ledger.depth += 1;
            hook(self);
            self.ledger.depth -= 1;
        }
    }

    #[inline]
    pub(super) fn find_bee(&self, id: InsectId) -> Option<usize> {
        match self.board.bees.get(self.ledger.flying) {
            Some(bee) if bee.id == id => Some(self.ledger.flying),
            _ => self.board.bees.binary_search_by_key(&id, Body::id).ok(),
        }
    }
}
