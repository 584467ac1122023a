//! Runs a species' hook, and then those that gifts have added to it.

use super::turn::{Turn, Who};
use crate::insect::Cues;
use crate::{
    AntContext, Bee, BeeContext, Board, Ground, Hook, InsectId, InsectStatus, Place, Species,
};

/// Runs `$call` for each hook of the species' gifts that is a `$hook`.
macro_rules! for_gifts {
    ($gifts:expr, $hook:pat => $call:expr) => {
        for gift in $gifts {
            if let $hook = *gift {
                $call;
            }
        }
    };
}

impl Board {
    /// The cues of every bee of the level, and of the ants that are on the board. It may hold more.
    #[inline]
    pub(super) fn cues(&self) -> Cues {
        self.counters.cues
    }

    /// Drops the cues of the ants that are gone, and of the hooks that have proved to be defaults.
    #[inline(never)]
    pub(crate) fn sort_out_cues(&mut self) {
        let is_present = |index: usize| self.census.get(index).is_none_or(|&count| count > 0);
        let present = self.level.species().iter().filter(|it| is_present(it.id().index()));
        self.counters.cues = present.fold(Cues::NONE, |cues, species| cues | species.cues());
    }
}

impl Turn<'_> {
    #[inline(never)]
    pub(super) fn run_placed_hooks(&mut self, species: &Species, cell: usize) {
        let colony = &mut AntContext::new(self, cell);
        // A gift comes first, so that it can arm an ant which is spent at once.
        for_gifts!(species.gifts().iter().rev(), (Hook::Placed(hook), power) => hook(colony, power));
        species.ant().on_placed(colony);
    }

    pub(super) fn run_dismissed_hooks(&mut self, species: &Species, cell: usize) {
        let colony = &mut AntContext::new(self, cell);
        species.ant().on_dismissed(colony);
        for &(hook, power) in species.gifts() {
            match hook {
                Hook::LastAct => species.ant().on_death(colony),
                Hook::Dismissed(hook) => hook(colony, power),
                _ => {}
            }
        }
    }

    #[inline(always)]
    pub(super) fn run_stung_hooks(&mut self, cell: usize, bee: InsectId) {
        let ant = &self.board.grid[cell];
        let species = self.species_of(ant);
        if species.cues().has_any(Cues::STUNG) && !ant.is(InsectStatus::Slowed) {
            let colony = &mut AntContext::new(self, cell);
            species.ant().on_stung(colony, bee);
            for_gifts!(species.gifts(), (Hook::Stung(hook), power) => hook(colony, power, bee));
        }
    }

    /// Lets the ant in `cell`, if there is one, act on the bee that has just entered its place.
    pub(super) fn run_entry_hooks(&mut self, bee: usize, cell: usize) {
        let (ant, bee) = (&self.board.grid[cell], self.board.bees[bee].id);
        if ant.is_alive() && !ant.is(InsectStatus::Slowed) {
            let species = self.species_of(ant);
            let colony = &mut AntContext::new(self, cell);
            species.ant().on_entered(colony, bee);
            for_gifts!(species.gifts(), (Hook::Entered(hook), power) => hook(colony, power, bee));
        }
    }

    pub(super) fn run_turn_end_hooks(&mut self, species: &Species, cell: usize) {
        let colony = &mut AntContext::new(self, cell);
        if species.ant().acts_at_turn_end() {
            species.ant().on_turn_end(colony);
        }
        for &(hook, power) in species.gifts() {
            match hook {
                _ if !colony.me().is_alive() => {}
                Hook::TurnEnd(hook) => hook(colony, power),
                Hook::Wading if colony.board().ground(colony.me().place) == Ground::Water => {
                    colony.harvest(power);
                }
                _ => {}
            }
        }
    }

    #[inline(never)]
    pub(super) fn run_death_hooks(&mut self, species: &Species, who: Who) {
        match who {
            Who::Ant(cell) => {
                let colony = &mut AntContext::new(self, cell);
                species.ant().on_death(colony);
                for_gifts!(species.gifts(), (Hook::AntDeath(hook), power) => hook(colony, power));
            }
            Who::Bee(bee) => {
                let colony = &mut BeeContext::new(self, bee);
                species.bee().on_death(colony);
                for_gifts!(species.gifts(), (Hook::BeeDeath(hook), power) => hook(colony, power));
            }
        }
    }

    #[inline(never)]
    pub(super) fn run_strike_hooks(&mut self, cell: usize, bee: usize, killed: bool) {
        let (species, bee) = (self.species_of(&self.board.grid[cell]), self.board.bees[bee]);
        if killed {
            let colony = &mut AntContext::new(self, cell);
            for_gifts!(species.gifts(), (Hook::Kill(hook), power) => hook(colony, power));
        }
        if !std::mem::replace(&mut self.ledger.is_following_up, true) {
            let colony = &mut AntContext::new(self, cell);
            for_gifts!(species.gifts(), (Hook::Blow(hook), power) => hook(colony, power, bee));
            self.ledger.is_following_up = false;
        }
    }

    pub(super) fn run_launch_hook(&mut self, bee: usize) {
        let body = &self.board.bees[bee];
        if body.is_alive() {
            let species = self.species_of(body);
            let colony = &mut BeeContext::new(self, bee);
            species.bee().on_launched(colony);
            for_gifts!(species.gifts(), (Hook::Launched(hook), power) => hook(colony, power));
        }
    }

    #[inline]
    pub(super) fn run_struck_hooks(&mut self, bee: usize, ant: InsectId) {
        let species = self.species_of(&self.board.bees[bee]);
        if species.cues().has_any(Cues::STRUCK) {
            let colony = &mut BeeContext::new(self, bee);
            species.bee().on_struck(colony, ant);
            for_gifts!(species.gifts(), (Hook::Struck(hook), power) => hook(colony, power, ant));
        }
    }

    #[inline(always)]
    pub(super) fn run_flown_hooks(&mut self, behaviour: &impl Bee, bee: usize, origin: Place) {
        let Some(body) = self.board.bees.get(bee).filter(|body| body.is_alive()) else { return };
        let species = self.species_of(body);
        let colony = &mut BeeContext::after_go(self, bee, origin);
        behaviour.after_flight(colony);
        for_gifts!(species.gifts(), (Hook::Flown(hook), power) => hook(colony, power));
    }
}
