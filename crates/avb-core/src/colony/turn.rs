//! The order of a turn, and all of it but the flight and the fighting.
//!
//! Each change to the board is made, and reported, in one place.

use super::nearby::Nearby;
use crate::{AntContext, Board, Body, Dice, Event, InsectId, Level, Place, Species, SpeciesId};

/// A board while it is changing. Ants are named by their cell, and bees by their place in line.
#[derive(Debug)]
pub(crate) struct Turn<'a> {
    pub(super) board: &'a mut Board,
    pub(super) dice: &'a mut Dice,
    pub(super) ledger: &'a mut Ledger,
    pub(super) species: &'a [Species],
}

/// What a turn keeps track of. Between commands it holds only room, and is no part of the game.
#[derive(Debug, Default)]
pub(super) struct Ledger {
    /// `None` in a rollout, which reports nothing.
    pub events: Option<Vec<Event>>,
    pub nearby: Nearby,
    /// The bee that last met an ant, and so the likeliest one for a hook to name.
    pub flying: usize,
    /// Whether the line of bees holds any that are dead or gone.
    pub gaps: bool,
    pub death_depth: u8,
    /// How many bees area attacks have hit: the one cost of a turn that its board does not show.
    pub area_hits: u64,
}

impl Ledger {
    #[inline(always)]
    pub fn report(&mut self, event: impl FnOnce() -> Event) {
        // Out of line, so that a rollout pays only for the test.
        #[cold]
        #[inline(never)]
        fn push(events: &mut Vec<Event>, event: Event) {
            events.push(event);
        }
        if let Some(events) = &mut self.events {
            push(events, event());
        }
    }
}

impl<'a> Turn<'a> {
    #[inline(always)]
    pub(super) fn reborrow(&mut self) -> Turn<'_> {
        Turn { board: self.board, dice: self.dice, ledger: self.ledger, species: self.species }
    }

    #[inline]
    pub(super) fn species_of(&self, insect: &Body) -> &'a Species {
        &self.species[insect.species.index()]
    }

    #[inline(always)]
    pub(super) fn place(&mut self, species: SpeciesId, place: Place) {
        let species = &self.species[species.index()];
        self.board.counters.food -= species.stats().cost();
        let ant = self.board.hatch(species, place);
        self.board.add_ant(ant, species);
        self.ledger.report(|| Event::Placed { ant });
    }

    #[inline(always)]
    pub(super) fn end(&mut self, level: &Level, hive_dice: &mut Dice) {
        self.fly();
        self.sweep();
        let first_new = self.board.bees.len();
        self.board.launch(level, hive_dice);
        if let Some(events) = &mut self.ledger.events {
            events.extend(self.board.bees[first_new..].iter().map(|&bee| Event::Launched { bee }));
        }
        self.harvest();
        self.board.counters.turn = self.board.turn().saturating_add(1);
        if let Some(outcome) = self.board.verdict() {
            self.board.counters.outcome = Some(outcome);
            self.ledger.report(|| Event::Ended { outcome });
        }
    }

    #[inline]
    fn harvest(&mut self) {
        if self.ledger.events.is_none() && self.board.counters.busy_ants == 0 {
            // With no one to see the ants one by one, their sum will do.
            self.board.counters.food = self.board.food().saturating_add(self.board.income());
        } else {
            self.harvest_ant_by_ant();
            self.sweep();
        }
    }

    #[inline(never)]
    fn harvest_ant_by_ant(&mut self) {
        for word in 0..self.board.grid.words() {
            for cell in self.board.grid.ants_in(word) {
                // An earlier ant's hook may have caused this one's death.
                let ant = &self.board.grid[cell].ant;
                if ant.is_alive() {
                    let species = self.species_of(ant);
                    self.add_food(cell, species.income());
                    if species.acts_at_turn_end() {
                        species.ant().on_turn_end(&mut AntContext::new(self, cell));
                    }
                }
            }
        }
    }

    #[inline]
    pub(super) fn add_food(&mut self, cell: usize, food: u32) {
        self.board.counters.food = self.board.food().saturating_add(food);
        if food > 0 {
            self.ledger.report(|| Event::Harvested { ant: self.board.grid[cell].ant, food });
        }
    }

    /// Drops the bees that are dead or gone. Unlike `retain`, this has no branch to mispredict.
    #[inline]
    fn sweep(&mut self) {
        self.ledger.nearby.forget();
        if std::mem::take(&mut self.ledger.gaps) {
            let (line, mut kept) = (&mut self.board.bees[..], 0);
            for index in 0..line.len() {
                let alive = line[index].is_alive();
                line[kept] = line[index];
                kept += usize::from(alive);
            }
            self.board.bees.truncate(kept);
        }
    }
}

impl Board {
    /// Adds the next wave to the line of bees.
    #[inline(never)]
    fn launch(&mut self, level: &Level, dice: &mut Dice) {
        if self.bees_in_hive() == 0 || self.turn() <= level.calm() {
            return;
        }
        let (least, most) = level.wave().into_inner();
        let wave = (least + dice.below(most - least + 1)).min(self.bees_in_hive());
        let ([upper, lower], hatchery) = (self.counters.exits, level.hatchery());
        let (first_id, mut below) = (self.counters.next_id, 0);
        self.bees.extend((0..wave).map(|count| {
            let down = if upper == lower { 0 } else { dice.below(2) };
            below += down;
            let exit = std::hint::select_unpredictable(down == 1, lower, upper);
            Body::new(InsectId(first_id.wrapping_add(count)), hatchery.draw(dice), exit)
        }));
        *self.bee_count_mut(upper) += wave - below;
        *self.bee_count_mut(lower) += below;
        self.counters.next_id = first_id.wrapping_add(wave);
        self.counters.bees_in_hive -= wave;
    }
}
