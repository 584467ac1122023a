//! What an ant is worth in a place, in food.

use super::duel::{Duel, Fighter, freshness};
use super::field::{Cell, Field};
use super::swarm::{Swarm, lesser};
use super::{Outlook, Weights};
use crate::bot::study::{Aid, Study, Volley, cell_at};
use crate::{Board, Body, Place};

/// One look at the board.
pub(super) struct Appraiser<'a> {
    pub board: &'a Board,
    pub study: &'a Study,
    pub field: &'a Field,
    pub outlook: &'a Outlook,
    pub weights: &'a Weights,
    /// The worth of one more food a turn.
    pub hunger: f32,
}

impl Appraiser<'_> {
    /// What `fighter` would do from `place` for as long as it lasts, its aid to others aside.
    #[inline]
    pub fn worth(&self, fighter: Fighter, place: Place) -> f32 {
        let (index, w) = (cell_at(place, self.board), self.weights);
        let (cell, ant) = (&self.field.cells[index], fighter.ant);
        let duel = Duel::new(fighter, &cell.typical, w);
        let risk = || {
            let bees =
                w.risk_now * cell.now + w.risk_soon * cell.soon + w.risk_later * cell.traffic * 0.1;
            bees / duel.endurance
        };
        let mut armor = self.defence(fighter, &duel, place);
        if let Some(volley) = &ant.fire {
            armor +=
                self.fire(volley, fighter.aid.damage, index, 1.0 / (1.0 + w.risk_firing * risk()));
        }
        let income = self.outlook.income(ant, place, self.board, w);
        let earnings = if income == 0.0 { 0.0 } else { self.hunger * income / (1.0 + risk()) };
        armor * self.outlook.food_per_armor + earnings
    }

    /// What the ant that stands there is worth, with `aid` beyond what it has.
    pub fn worth_of(&self, ant: &Body, aid: Aid) -> f32 {
        let fighter = self.field.cells[cell_at(ant.place(), self.board)].fighter(ant, self.study);
        self.worth(Fighter { aid: fighter.aid + aid, ..fighter }, ant.place())
    }

    /// What it does to the bees that come to it.
    #[inline]
    fn defence(&self, fighter: Fighter, duel: &Duel, place: Place) -> f32 {
        let (index, w) = (cell_at(place, self.board), self.weights);
        let (cell, ant) = (&self.field.cells[index], fighter.ant);
        let stings = |bees: f32| bees * duel.visits * freshness(bees * duel.visits, duel.endurance);
        let (now, soon) = (stings(cell.now), stings(cell.soon));
        let later = stings(cell.soon + cell.traffic) - soon;
        let mut answer = duel.answer;
        if self.study.has_reach {
            answer += duel.delay * w.pinning * lesser(self.fire_before(place), cell.typical.armor);
        }
        let mut answer_now = answer;
        for (volley, share) in [(&ant.splash, 1.0), (&ant.burst, 1.0 / duel.endurance)] {
            let Some(Volley { harm, capacity, cover, .. }) = volley else { continue };
            let (covered, scale) = cover.from(index);
            let around = covered.map(|cell| self.field.cells[cell].here.count).sum::<f32>() * scale;
            let each =
                share * (cell.typical.wound(*harm, fighter.aid.damage) + harm.delay * w.slowing);
            answer_now += each * (around - 1.0).clamp(0.0, *capacity) * w.crowd;
        }
        let urgent = now * answer_now * (1.0 + w.at_once) + (soon - now) * answer;
        let (urgent, later) =
            if ant.blocks { (urgent, later) } else { (urgent * w.trap_now, later * w.trap_later) };
        urgent * (cell.danger + w.any_bee)
            + later * answer * (w.long_run + w.long_run_danger * cell.danger)
    }

    /// The fire on the places where the bees wait that an ant in `place` holds up.
    fn fire_before(&self, place: Place) -> f32 {
        let rows = place.row().saturating_sub(1)..(place.row() + 2).min(self.board.rows());
        let col = (place.col() + 1).min(self.board.cols() - 1);
        rows.map(|row| self.field.cells[row * self.board.cols() + col].fire).sum::<f32>() / 3.0
    }

    /// What it does each turn to the bees in its cover, if it has this chance of lasting.
    fn fire(&self, volley: &Volley, boost: f32, from: usize, safety: f32) -> f32 {
        let w = self.weights;
        let slowing = |cell: &Cell| {
            volley.harm.delay * (w.slowing + w.holding * cell.fire) / (1.0 + w.overlap * cell.snare)
        };
        let usual_wound = self.outlook.usual_bee.wound(volley.harm, boost);
        // The turns that bees spend in its cover, and the worth of a hit in each: now, soon, later.
        let (mut chances, mut worths) = ([0.0; 3], [0.0; 3]);
        let (covered, scale) = volley.cover.from(from);
        for cell in covered.map(|cell| &self.field.cells[cell]) {
            let slowing = if volley.harm.delay > 0.0 { slowing(cell) } else { 0.0 };
            let hit = |bee: &Swarm| {
                let boss = w.boss_target * bee.bosses;
                (bee.wound(volley.harm, boost) + slowing) * (cell.danger + w.any_target + boss)
            };
            if cell.prey.count > 0.0 {
                chances[0] += cell.prey.count;
                worths[0] += cell.prey.count * hit(&(cell.prey * (1.0 / cell.prey.count)));
            }
            chances[1] += cell.soon;
            worths[1] += cell.soon * hit(&cell.typical);
            chances[2] += cell.traffic;
            worths[2] +=
                cell.traffic * (usual_wound + slowing) * (1.0 + w.fire_danger * cell.danger);
        }
        let turns = [1.0, w.turns_soon, w.turns_later * self.outlook.turns_left + 0.01];
        let tastes = [w.fire_now, safety, safety];
        let part = |part: usize| {
            let rate = volley.rate * scale;
            let share = freshness(chances[part] * rate, volley.capacity * turns[part]);
            worths[part] * rate * share * tastes[part]
        };
        part(0) + part(1) + part(2)
    }

    /// What it does to the bees that are in its cover as it is placed.
    pub fn blast(&self, volley: &Volley, boost: f32, from: usize) -> f32 {
        let w = self.weights;
        let (covered, scale) = volley.cover.from(from);
        let (mut count, mut worth) = (0.0, 0.0);
        for cell in covered.map(|cell| &self.field.cells[cell]).filter(|cell| cell.here.count > 0.0)
        {
            let bee = cell.here * (1.0 / cell.here.count);
            let wound = bee.wound(volley.harm, boost);
            // A bee that is only hurt stings as well as ever.
            let hit =
                wound * (1.0 + w.finishing * wound / bee.armor) + volley.harm.delay * w.slowing;
            count += cell.here.count * scale;
            worth += cell.here.count
                * scale
                * hit
                * (cell.danger + w.any_blasted + w.boss_target * bee.bosses);
        }
        worth * freshness(count, volley.capacity) * w.blasting * self.outlook.food_per_armor
    }
}
