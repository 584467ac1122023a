//! Stings, strikes and deaths.

use super::turn::Turn;
use crate::{AntContext, BeeContext, Body, Event, InsectId};

/// Deaths can cause deaths. Past this depth they still happen, but their hooks are not run.
const MAX_DEATH_DEPTH: u8 = 32;

impl Turn<'_> {
    /// The bee stings the living ant in `cell`, which answers even if it dies.
    #[inline]
    pub(super) fn sting(&mut self, bee: usize, cell: usize) {
        let (stinger, ant) = (&self.board.bees[bee], &mut self.board.grid[cell].ant);
        let (id, damage) = (stinger.id, self.species[stinger.species.index()].stats().damage());
        ant.lose(damage);
        self.ledger.report(|| Event::Stung { bee: *stinger, ant: *ant, damage });

        let species = &self.species[ant.species.index()];
        let (behaviour, killed) = (species.ant(), !ant.is_alive());
        if killed {
            self.ledger.report(|| Event::Died { insect: *ant });
            self.board.remove_ant(cell, species);
        }
        behaviour.on_stung(&mut AntContext::new(self, cell), id);
        if killed {
            self.mourn(|turn| behaviour.on_death(&mut AntContext::new(turn, cell)));
        }
    }

    /// The ant in `cell` damages the bee, if that is still on the board.
    #[inline]
    pub(super) fn strike(&mut self, cell: usize, bee: usize) {
        let (ant, victim) = (&self.board.grid[cell].ant, &mut self.board.bees[bee]);
        let damage = self.species[ant.species.index()].stats().damage();
        if damage == 0 || !victim.is_alive() {
            return;
        }
        victim.lose(damage);
        self.ledger.report(|| Event::Struck { ant: *ant, bee: *victim, damage });

        if !victim.is_alive() {
            let (behaviour, place) = (self.species[victim.species.index()].bee(), victim.place);
            self.ledger.report(|| Event::Died { insect: *victim });
            *self.board.bee_count_mut(place) -= 1;
            self.ledger.gaps = true;
            self.mourn(|turn| behaviour.on_death(&mut BeeContext::new(turn, bee)));
        }
    }

    /// The ant in `cell` damages every bee within its reach, oldest first.
    pub(super) fn strike_all_in_reach(&mut self, cell: usize) {
        let ant = self.board.grid[cell].ant;
        let species = self.species_of(&ant);
        if species.stats().damage() == 0 {
            return;
        }
        let found = self.ledger.nearby.find(self.board, ant.place, species.reach());
        self.ledger.area_hits += found.len() as u64;
        for slot in found.clone() {
            self.strike(cell, self.ledger.nearby.found(slot));
        }
        self.ledger.nearby.release(found);
    }

    #[inline]
    fn mourn(&mut self, hook: impl FnOnce(&mut Self)) {
        if self.ledger.death_depth < MAX_DEATH_DEPTH {
            self.ledger.death_depth += 1;
            hook(self);
            self.ledger.death_depth -= 1;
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
