//! The bees' flight: the engine's hottest loop.

use std::ops::Range;

use super::goal::Deed;
use super::grid::{CELLS, Grid};
use super::ledger::Ledger;
use super::turn::{Turn, Who};
use crate::insect::Cues;
use crate::level::Rules;
use crate::{Aim, Bee, Board, Body, Dice, Event, InsectStatus, Place, SpeciesId, Target};

/// A species of bee, with the flight loop compiled for it.
///
/// Every [`Bee`] is one. The engine calls through the trait object once for each run of bees of
/// one species, and within the run the hooks are inlined, so those left at their defaults are free.
pub(crate) trait Flier: Bee {
    /// Gives their goes to the bees of one species that stand first in `line`, and returns where
    /// the line goes on.
    fn fly_run(&self, turn: &mut Turn, line: Range<usize>) -> usize;
}

impl<B: Bee> Flier for B {
    fn fly_run(&self, turn: &mut Turn, mut line: Range<usize>) -> usize {
        let run = turn.board.bees[line.start].species;
        loop {
            let (bee, ant) =
                glide(self, run, line.clone(), turn.board, turn.dice, turn.ledger, turn.rules);
            let Some(cell) = ant else { return bee };
            let from = turn.board.bees[bee].place;
            turn.meet_ant(bee, cell);
            turn.run_flown_hooks(self, bee, from);
            line.start = bee + 1;
        }
    }
}

/// Flies bees until the run ends or one aims at an ant, and returns that bee and the ant's cell.
///
/// It takes the parts of a [`Turn`] one by one, and leaves the ants to its caller, because the
/// compiler then knows that nothing else changes the board and keeps it in registers.
#[inline(never)]
fn glide(
    behaviour: &impl Bee,
    run: SpeciesId,
    Range { start: mut bee, end }: Range<usize>,
    board: &mut Board,
    dice: &mut Dice,
    ledger: &mut Ledger,
    rules: &Rules,
) -> (usize, Option<usize>) {
    let is_bent = board.bends_aims();
    // Where no species has a flight of its own, any one's hooks will do for all.
    let are_all_alike = !board.cues().has_any(Cues::AIM | Cues::FLOWN);
    let is_in_run = |body: &&Body| are_all_alike || body.species == run;
    let mut turn = Turn { board, dice, ledger, rules };
    while let Some(body) = turn.board.bees[..end].get(bee).filter(is_in_run) {
        if body.is_alive() && !body.is(InsectStatus::Slowed) {
            let (from, aim) = (body.place, behaviour.aim(body, turn.board));
            let aim = if is_bent { turn.board.bend(body, aim) } else { aim };
            if aim.is_dash() {
                turn.dash(bee, aim);
            } else if let Some(target) = aim.draw(from, turn.board, turn.dice)
                && let Some(cell) = turn.approach(bee, from, target)
            {
                return (bee, Some(cell));
            }
            turn.run_flown_hooks(behaviour, bee, from);
        } else if body.is_alive() {
            turn.ledger.report(|| Event::Waited { bee: *body });
        }
        bee += 1;
    }
    (bee, None)
}

/// [`glide`] for bees that all fly forward over an open meadow and do no more, with nobody watching,
/// which is most of what a simulation plays. `conformance` holds the two to the same result.
#[inline(never)]
fn drift(
    line: &mut [Body],
    grid: &mut Grid,
    queens: &mut u32,
    gaps: &mut bool,
    dice: &mut Dice,
) -> Option<(usize, usize)> {
    let (rows, cols, cells) = (grid.rows, grid.cols, grid.cells_mut());
    let mut bee = 0;
    for body in line {
        bee += 1;
        if !body.is_alive() {
            continue;
        }
        let (from, (top, count)) = (body.place, Aim::rows_ahead(body.place, rows));
        let home = (from.row() * cols + from.col()) % CELLS;
        cells[home].bees -= 1;
        // Dice that follow a script are always watched.
        let row = top + dice.draw(count) as usize;
        if let Some(col) = from.col().checked_sub(1) {
            let cell = (row * cols + col) % CELLS;
            if cells[cell].has_ant {
                cells[home].bees += 1;
                return Some((bee - 1, cell));
            }
            body.place = Place::on_board(row, col);
            cells[cell].bees += 1;
        } else {
            (*queens, body.armor, *gaps) = (*queens & !(1 << row), 0, true);
        }
    }
    None
}

impl Turn<'_> {
    /// Each bee that is on the board now acts once, oldest first.
    #[inline(always)]
    pub(super) fn fly(&mut self, cues: Cues) {
        let (mut next, count) = (0, self.board.bees.len());
        let is_plain = self.rules.lets_bees_drift()
            && !cues.has_any(Cues::AIM | Cues::FLOWN | Cues::STEER)
            && (self.board.wind() == 0 && self.board.is_open_meadow())
            && !(self.ledger.is_reporting() || self.ledger.rehearsing);
        if is_plain {
            next = self.drift_on(count);
        }
        if next < count {
            self.reborrow().fly_on(next, count);
        }
    }

    #[inline(never)]
    fn fly_on(&mut self, mut next: usize, count: usize) {
        while next < count {
            let end = if self.ledger.rehearsing { next + 1 } else { count };
            self.ledger.spared = end..count;
            next = self.species_of(&self.board.bees[next]).bee().fly_run(self, next..end);
        }
    }

    /// Lets the first `count` bees [`drift`] for as long as they can, and returns how many did.
    #[inline(always)]
    fn drift_on(&mut self, count: usize) -> usize {
        let mut next = 0;
        while next < count && !(self.ledger.nearby.is_built() | self.board.counters.has_statuses) {
            let Board { bees, grid, counters, .. } = &mut *self.board;
            let met = drift(
                &mut bees[next..count],
                grid,
                &mut counters.queens,
                &mut self.ledger.gaps,
                self.dice,
            );
            let Some((bee, cell)) = met else { return count };
            self.reborrow().meet_ant(next + bee, cell);
            next += bee + 1;
        }
        next
    }

    /// Gives only these bees their goes, in a trial for the threat map.
    pub(super) fn fly_only(&mut self, bees: &[usize]) {
        let count = self.board.bees.len();
        for &bee in bees {
            self.ledger.spared = bee + 1..count;
            self.species_of(&self.board.bees[bee]).bee().fly_run(self, bee..bee + 1);
        }
    }

    /// Flies the bee to `target`, unless an ant is there: then it returns the ant's cell.
    #[inline(always)]
    fn approach(&mut self, bee: usize, from: Place, target: Target) -> Option<usize> {
        match target {
            Target::Queen(row) => self.reach_queen(bee, row),
            Target::Place(place) => {
                let cell = self.board.grid.cell_of(place);
                if self.board.grid[cell].is_alive() {
                    return Some(cell);
                }
                self.enter(bee, from, place);
            }
        }
        None
    }

    #[inline(never)]
    fn dash(&mut self, bee: usize, aim: Aim) {
        let map = &self.rules.map;
        let ways = aim.ways(self.board.bees[bee].place, self.board);
        let Some(first) = ways.draw(self.dice) else { return };
        let mut has_stung = false;
        for target in ways.path(first, map) {
            let from = self.board.bees[bee].place;
            if let Some(&ant) = self.board.blocker_at(target).filter(|_| !has_stung) {
                self.meet_ant(bee, self.board.grid.cell_of(ant.place));
                if !(ways.is_charge && self.is_still_at(bee, from)) {
                    break;
                }
                has_stung = true;
            }
            match target {
                Target::Place(place) if self.board.barred_for(place) > 0 => break,
                _ if has_stung && !self.board.lets_a_charge_on(target) => break,
                Target::Place(place) if has_stung => self.charge_on(bee, from, place),
                _ => {
                    if let Some(cell) = self.approach(bee, from, target) {
                        self.meet_ant(bee, cell);
                    }
                }
            }
            if !matches!(target, Target::Place(place) if self.is_still_at(bee, place)) {
                break;
            }
        }
    }

    fn charge_on(&mut self, bee: usize, from: Place, place: Place) {
        self.move_bee(bee, from, place);
        let body = self.board.bees[bee];
        self.ledger.report(|| Event::Pushed { by: body, bee: body, from });
        self.judge(|_| Deed::Came(place.col()));
        self.run_entry_hooks(bee, self.board.grid.cell_of(place));
    }

    fn is_still_at(&self, bee: usize, place: Place) -> bool {
        self.board.bees[bee].is_alive() && self.board.bees[bee].place == place
    }

    #[inline(never)]
    fn meet_ant(&mut self, bee: usize, cell: usize) {
        let turn = &mut self.reborrow();
        turn.ledger.flying = bee;
        let ant = &turn.board.grid[cell];
        if turn.species_of(ant).blocks() {
            turn.sting(bee, cell);
        } else {
            turn.enter(bee, turn.board.bees[bee].place, ant.place);
            turn.reborrow().run_entry_hooks(bee, cell);
        }
    }

    #[inline(always)]
    fn enter(&mut self, bee: usize, from: Place, place: Place) {
        self.move_bee(bee, from, place);
        self.ledger.report(|| Event::Moved { bee: self.board.bees[bee], from });
        self.judge(|_| Deed::Came(place.col()));
    }

    #[inline(always)]
    pub(super) fn move_bee(&mut self, bee: usize, from: Place, place: Place) {
        let cell = self.board.grid.cell_of(place);
        self.board.bees[bee].place = place;
        self.board.grid.move_bee(from, cell);
        self.ledger.nearby.moved(bee, cell);
    }

    #[inline(always)]
    fn reach_queen(&mut self, bee: usize, row: usize) {
        let (body, killed) = (&self.board.bees[bee], self.board.is_queen_alive(row));
        self.ledger.report(|| Event::ReachedQueen { bee: *body, row, killed });
        self.board.counters.queens &= !(1 << row);
        if self.species_of(body).is_boss() {
            let queens = std::mem::take(&mut self.board.counters.queens).count_ones();
            self.ledger.report(|| Event::Stormed { bee: *body, queens });
        }
        self.judge(|_| Deed::Came(0));
        self.remove(Who::Bee(bee));
    }
}
