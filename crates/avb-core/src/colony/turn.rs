//! Placing and dismissing, and the order of a turn.
//!
//! Each change to the board is made, and reported, in one place.

use super::board::Activity;
use super::goal::Deed;
use super::ledger::Ledger;
use crate::insect::Cues;
use crate::level::Rules;
use crate::{
    Board, Body, Dice, Event, GoalStanding, InsectStatus, Outcome, Place, Species, SpeciesId,
};

/// A board while it is changing.
#[derive(Debug)]
pub(crate) struct Turn<'a> {
    pub(super) board: &'a mut Board,
    pub(super) dice: &'a mut Dice,
    pub(super) ledger: &'a mut Ledger,
    pub(super) rules: &'a Rules,
}

/// An insect within a turn: an ant by its cell, or a bee by its place in line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Who {
    Ant(usize),
    Bee(usize),
}

impl<'a> Turn<'a> {
    /// A copy for one call. A hot path gives one to whatever is not inlined, and so keeps its own in
    /// registers, which makes a simulation a tenth faster.
    #[inline(always)]
    pub(super) fn reborrow(&mut self) -> Turn<'_> {
        Turn { board: self.board, dice: self.dice, ledger: self.ledger, rules: self.rules }
    }

    #[inline]
    pub(super) fn species_of(&self, insect: &Body) -> &'a Species {
        &self.rules.cast.species[insect.species.index()]
    }

    #[inline]
    pub(super) fn body(&self, who: Who) -> Body {
        match who {
            Who::Ant(cell) => self.board.grid[cell],
            Who::Bee(bee) => self.board.bees[bee],
        }
    }

    #[inline]
    pub(super) fn body_mut(&mut self, who: Who) -> &mut Body {
        match who {
            Who::Ant(cell) => &mut self.board.grid[cell],
            Who::Bee(bee) => &mut self.board.bees[bee],
        }
    }

    #[inline(always)]
    pub(super) fn place(&mut self, id: SpeciesId, place: Place) {
        let (species, cell) =
            (&self.rules.cast.species[id.index()], self.board.grid.cell_of(place));
        self.board.counters.food -= species.stats().cost();
        if let Some(turns) = self.board.recharging.get_mut(id.index()) {
            *turns = species.recharge();
        }
        let id = self.board.next_id();
        if self.board.grid[cell].is_alive() {
            let by = Body::new(id, species, place);
            self.reborrow().take_off(cell, |ant| Event::Replaced { by, ant });
        }
        self.board.add_ant(Body::new(id, species, place), species);
        self.ledger.report(|| Event::Placed { ant: self.board.grid[cell] });
        if species.cues().has_any(Cues::PLACED) {
            self.reborrow().between_turns(|turn| turn.run_placed_hooks(species, cell));
        }
    }

    pub(super) fn dismiss(&mut self, place: Place) {
        let cell = self.board.grid.cell_of(place);
        let species = self.species_of(&self.board.grid[cell]);
        self.take_off(cell, |ant| Event::Dismissed { ant });
        self.between_turns(|turn| turn.run_dismissed_hooks(species, cell));
    }

    /// Runs the hooks that the player has set off. Of the endings, only a doom does not wait for the turn's.
    #[inline(never)]
    pub(super) fn between_turns(&mut self, hooks: impl FnOnce(&mut Self)) {
        self.during(Activity::Placing, hooks);
        self.carry_out_orders();
        if self.board.queens_alive() == 0 {
            self.finish(Outcome::QueensLost);
        }
    }

    fn finish(&mut self, outcome: Outcome) {
        self.board.counters.outcome = Some(outcome);
        if self.board.goal_standing() == Some(GoalStanding::Met) {
            self.ledger.report(|| Event::GoalMet {});
        }
        self.ledger.report(|| Event::Ended { outcome });
    }

    /// The player takes the ant in `cell` off the board, and gets the food that it has stored.
    #[cold]
    fn take_off(&mut self, cell: usize, event: impl FnOnce(Body) -> Event) {
        self.ledger.report(|| event(self.board.grid[cell]));
        self.remove(Who::Ant(cell));
        self.release(Who::Ant(cell), Who::Ant(cell));
    }

    #[inline(always)]
    pub(super) fn end(&mut self, hive_dice: &mut Dice) {
        if self.board.cues().has_any(Cues::OF_A_TURN) {
            self.board.sort_out_cues();
        }
        let cues = self.board.cues();
        self.begin(Activity::Ending);
        self.fly(cues);
        self.sweep();
        self.launch(hive_dice, cues);
        self.harvest(cues);
        self.settle();
        if self.board.counters.has_bars {
            self.reborrow().wear_off_bars();
        }
        if self.board.counters.has_moves {
            self.reborrow().rest_ants();
        }
        self.board.counters.wind = 0;
        if !self.ledger.orders.is_empty() {
            self.reborrow().carry_out_orders();
        }
        if self.board.counters.has_statuses {
            self.reborrow().wear_off_statuses();
        }
        self.board.recharging.iter_mut().for_each(|turns| *turns = turns.saturating_sub(1));
        self.board.counters.turn = self.board.turn().saturating_add(1);
        self.judge(|_| Deed::TimePassed);
        if let Some(outcome) = self.board.verdict() {
            self.reborrow().finish(outcome);
        }
    }

    /// Does the part of a command in which hooks run.
    #[inline(always)]
    pub(super) fn during(&mut self, activity: Activity, work: impl FnOnce(&mut Self)) {
        self.begin(activity);
        work(self);
        self.settle();
    }

    #[inline(always)]
    fn begin(&mut self, activity: Activity) {
        (self.board.counters.activity, self.ledger.reactions) = (activity, 0);
    }

    #[inline(always)]
    fn settle(&mut self) {
        self.sweep();
        self.board.counters.activity = Activity::Waiting;
    }

    #[inline(always)]
    fn harvest(&mut self, cues: Cues) {
        let counters = &self.board.counters;
        if self.ledger.is_reporting() || cues.has_any(Cues::TURN_END) || counters.has_statuses {
            self.reborrow().harvest_ant_by_ant();
        } else {
            // With no one to see the ants one by one, their sum will do.
            self.board.counters.food = self.board.food().saturating_add(self.board.income());
        }
    }

    #[inline(never)]
    fn harvest_ant_by_ant(&mut self) {
        for word in 0..self.board.grid.words() {
            for cell in self.board.grid.ants_in(word) {
                // An earlier ant's hook may have caused this one's death.
                let ant = &self.board.grid[cell];
                if ant.is_alive() && !ant.is(InsectStatus::Slowed) {
                    let species = self.species_of(ant);
                    self.add_food(cell, self.board.income_at(species, ant.place));
                    if species.cues().has_any(Cues::TURN_END) {
                        self.run_turn_end_hooks(species, cell);
                    }
                }
            }
        }
    }

    #[inline]
    pub(super) fn add_food(&mut self, cell: usize, food: u32) {
        self.board.counters.food = self.board.food().saturating_add(food);
        if food > 0 {
            self.ledger.report(|| Event::Harvested { ant: self.board.grid[cell], food });
        }
    }

    #[inline(never)]
    fn wear_off_statuses(&mut self) {
        self.board.counters.has_statuses = false;
        for word in 0..self.board.grid.words() {
            self.board.grid.ants_in(word).for_each(|cell| self.age_statuses(Who::Ant(cell)));
        }
        (0..self.board.bees.len()).for_each(|bee| self.age_statuses(Who::Bee(bee)));
    }

    fn age_statuses(&mut self, who: Who) {
        for (status, turns) in self.body(who).statuses() {
            self.body_mut(who).statuses[status as usize] -= 1;
            if turns > 1 {
                self.board.counters.has_statuses = true;
            } else {
                let insect = self.body(who);
                self.ledger.report(|| Event::StatusEnded { insect, status });
            }
        }
    }

    /// Takes an insect off the board. Its body stays readable, with no armor, for its last hooks.
    #[inline(always)]
    pub(super) fn remove(&mut self, who: Who) {
        self.judge(|turn| Deed::Gone(turn.body(who)));
        match who {
            Who::Ant(cell) => {
                self.board.remove_ant(cell, self.species_of(&self.board.grid[cell]));
                self.board.grid[cell].armor = 0;
            }
            Who::Bee(bee) => {
                self.board.bees[bee].armor = 0;
                *self.board.bee_count_mut(self.board.bees[bee].place) -= 1;
                self.ledger.gaps = true;
            }
        }
    }

    /// Drops the bees that are dead or gone. Unlike `retain`, this has no branch to mispredict.
    #[inline(always)]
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
