//! The rules of a turn. Each change to the board is made, and reported, in one place here.

use super::nearby::Nearby;
use crate::insect::Target;
use crate::{
    AntContext, BeeContext, Board, Body, Dice, Event, InsectId, Level, Place, Species, SpeciesId,
};

/// Deaths can cause deaths. Past this depth they still happen, but their hooks are not run.
const MAX_DEATH_DEPTH: u8 = 32;

/// A board while it is changing. Ants are named by their cell, and bees by their place in line.
#[derive(Debug)]
pub(super) struct Turn<'a> {
    pub level: &'a Level,
    pub species: &'a [Species],
    pub board: &'a mut Board,
    pub dice: &'a mut Dice,
    nearby: &'a mut Nearby,
    events: Option<&'a mut Vec<Event>>,
    /// The bee whose go it is, and so the likeliest one for a hook to name.
    flying: usize,
    death_depth: u8,
}

impl<'a> Turn<'a> {
    #[inline]
    pub fn new(
        level: &'a Level,
        board: &'a mut Board,
        dice: &'a mut Dice,
        nearby: &'a mut Nearby,
        events: Option<&'a mut Vec<Event>>,
    ) -> Self {
        let species = level.species();
        Self { level, species, board, dice, nearby, events, flying: 0, death_depth: 0 }
    }

    #[inline]
    fn report(&mut self, event: impl FnOnce(&Board) -> Event) {
        if let Some(events) = &mut self.events {
            events.push(event(self.board));
        }
    }

    #[inline]
    pub fn species_of(&self, insect: &Body) -> &'a Species {
        &self.species[insect.species.index()]
    }

    #[inline]
    pub fn place(&mut self, species: SpeciesId, place: Place) {
        let species = &self.species[species.index()];
        self.board.counters.food -= species.stats().cost();
        let ant = self.board.hatch(species, place);
        self.board.add_ant(ant);
        self.report(|_| Event::Placed { ant });
    }

    pub fn end(&mut self, hive_dice: &mut Dice) {
        self.nearby.forget();
        for bee in 0..self.board.bees.len() {
            self.fly(bee);
        }
        self.launch(hive_dice);
        self.nearby.forget();
        self.harvest();
        self.sweep();
        self.board.counters.turn = self.board.turn().saturating_add(1);
        if let Some(outcome) = self.board.verdict() {
            self.board.counters.outcome = Some(outcome);
            self.report(|_| Event::Ended { outcome });
        }
    }

    #[inline]
    fn fly(&mut self, bee: usize) {
        let body = &self.board.bees[bee];
        if !body.is_alive() {
            return;
        }
        self.flying = bee;
        let behaviour = self.species_of(body).bee();
        let targets = behaviour.aim(body, self.board).targets(body.place, self.board.size());
        match targets.draw(self.dice) {
            Some(Target::Queen(row)) => return self.reach_queen(bee, row),
            Some(Target::Place(place)) => self.fly_at(bee, place),
            None => {}
        }
        if self.board.bees[bee].is_alive() {
            behaviour.after_flight(&mut BeeContext::new(self, bee));
        }
    }

    #[inline]
    fn fly_at(&mut self, bee: usize, place: Place) {
        let cell = self.board.grid.index(place);
        let ant = &self.board.grid[cell].ant;
        if !ant.is_alive() {
            return self.enter(bee, place);
        }
        let species = self.species_of(ant);
        if species.blocks() {
            self.sting(bee, cell);
        } else {
            self.enter(bee, place);
            let id = self.board.bees[bee].id;
            species.ant().on_entered(&mut AntContext::new(self, cell), id);
        }
    }

    #[inline]
    fn enter(&mut self, bee: usize, place: Place) {
        let from = std::mem::replace(&mut self.board.bees[bee].place, place);
        *self.board.bee_count_mut(from) -= 1;
        *self.board.bee_count_mut(place) += 1;
        self.nearby.moved(bee, self.board.grid.index(place));
        self.report(|board| Event::Moved { bee: board.bees[bee], from });
    }

    #[inline]
    fn reach_queen(&mut self, bee: usize, row: usize) {
        self.report(|board| Event::ReachedQueen {
            bee: board.bees[bee],
            row,
            killed: board.is_queen_alive(row),
        });
        self.board.counters.queens &= !(1 << row);
        self.board.bees[bee].armor = 0;
        *self.board.bee_count_mut(self.board.bees[bee].place) -= 1;
    }

    /// The bee stings the living ant in `cell`, which answers even if it dies.
    #[inline]
    pub fn sting(&mut self, bee: usize, cell: usize) {
        let stinger = &self.board.bees[bee];
        let (id, damage) = (stinger.id, self.species_of(stinger).stats().damage());
        self.board.grid[cell].ant.lose(damage);
        self.report(|board| Event::Stung {
            bee: board.bees[bee],
            ant: board.grid[cell].ant,
            damage,
        });

        let ant = &self.board.grid[cell].ant;
        let (behaviour, killed) = (self.species_of(ant).ant(), !ant.is_alive());
        if killed {
            self.board.remove_ant(cell);
            self.report(|board| Event::Died { insect: board.grid[cell].ant });
        }
        behaviour.on_stung(&mut AntContext::new(self, cell), id);
        if killed {
            self.mourn(|turn| behaviour.on_death(&mut AntContext::new(turn, cell)));
        }
    }

    /// The ant in `cell` damages the bee, if that is still on the board.
    #[inline]
    pub fn strike(&mut self, cell: usize, bee: usize) {
        let damage = self.species_of(&self.board.grid[cell].ant).stats().damage();
        let victim = &mut self.board.bees[bee];
        if damage == 0 || !victim.is_alive() {
            return;
        }
        victim.lose(damage);
        self.report(|board| Event::Struck {
            ant: board.grid[cell].ant,
            bee: board.bees[bee],
            damage,
        });

        let victim = &self.board.bees[bee];
        if !victim.is_alive() {
            let behaviour = self.species_of(victim).bee();
            *self.board.bee_count_mut(victim.place) -= 1;
            self.report(|board| Event::Died { insect: board.bees[bee] });
            self.mourn(|turn| behaviour.on_death(&mut BeeContext::new(turn, bee)));
        }
    }

    /// The ant in `cell` damages every bee within its reach, oldest first.
    pub fn strike_all_in_reach(&mut self, cell: usize) {
        let ant = self.board.grid[cell].ant;
        let species = self.species_of(&ant);
        if species.stats().damage() == 0 {
            return;
        }
        let found = self.nearby.find(self.board, ant.place, species.reach());
        for slot in found.clone() {
            self.strike(cell, self.nearby.found(slot));
        }
        self.nearby.release(found);
    }

    #[inline]
    fn mourn(&mut self, hook: impl FnOnce(&mut Self)) {
        if self.death_depth < MAX_DEATH_DEPTH {
            self.death_depth += 1;
            hook(self);
            self.death_depth -= 1;
        }
    }

    #[inline]
    pub fn find_bee(&self, id: InsectId) -> Option<usize> {
        match self.board.bees.get(self.flying) {
            Some(bee) if bee.id == id => Some(self.flying),
            _ => self.board.bees.binary_search_by_key(&id, Body::id).ok(),
        }
    }

    #[inline]
    fn launch(&mut self, dice: &mut Dice) {
        if self.board.bees_in_hive() == 0 || self.board.turn() <= self.level.calm() {
            return;
        }
        let (least, most) = self.level.wave().into_inner();
        let wave = (least + dice.below(most - least + 1)).min(self.board.bees_in_hive());
        self.board.counters.bees_in_hive -= wave;

        let (row, last) = (self.board.counters.hive_row, self.board.size() - 1);
        for _ in 0..wave {
            let exit_row = match row {
                0 => 1,
                _ if row == last => last - 1,
                _ => row - 1 + 2 * dice.below(2) as usize,
            };
            let bee = self.board.hatch(self.level.draw_bee(dice), Place::new(exit_row, last));
            self.board.add_bee(bee);
            self.report(|_| Event::Launched { bee });
        }
    }

    #[inline]
    fn harvest(&mut self) {
        let mut next = 0;
        while let Some(cell) = self.board.grid.next_ant(next) {
            let species = self.species_of(&self.board.grid[cell].ant);
            self.add_food(cell, species.income());
            species.ant().on_turn_end(&mut AntContext::new(self, cell));
            next = cell + 1;
        }
    }

    #[inline]
    pub fn add_food(&mut self, cell: usize, food: u32) {
        self.board.counters.food = self.board.food().saturating_add(food);
        if self.events.is_some() && food > 0 {
            self.report(|board| Event::Harvested { ant: board.grid[cell].ant, food });
        }
    }

    /// Drops the bees that are dead or gone. Unlike `retain`, this has no branch to mispredict.
    #[inline]
    fn sweep(&mut self) {
        let bees = &mut self.board.bees;
        let mut kept = 0;
        for index in 0..bees.len() {
            let alive = bees[index].is_alive();
            bees[kept] = bees[index];
            kept += usize::from(alive);
        }
        bees.truncate(kept);
    }
}
