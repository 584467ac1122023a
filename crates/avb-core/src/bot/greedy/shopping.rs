//! One turn of the greedy bot: it rescues a queen if it must, cashes in what is ripe, moves the ants
//! that would do better elsewhere, and then buys the best ant until none is worth its food.

use super::market::Purchase;
use super::worth::Appraiser;
use super::{Greedy, Outlook, Weights, weights};
use crate::bot::Seat;
use crate::bot::study::{AntProfile, Study, cell_at};
use crate::{Command, Place, SpeciesId};

/// One look at a large board places an ant for every this many places, which keeps it quick.
const PLACES_PER_PURCHASE: usize = 64;
/// The queens that a power must save for it to be spent.
const WORTH_A_POWER: f32 = 0.6;
/// Fewer bees than this count as none.
const IDLE: f32 = 0.001;

pub(super) struct Shopping<'a, 'seat> {
    pub bot: &'a mut Greedy,
    pub seat: &'a mut Seat<'seat>,
    pub study: &'a Study,
    pub outlook: &'a Outlook,
    pub weights: &'a Weights,
    /// How many more ants may be bought before the bees' flow is worked out again.
    pub purchases_left: usize,
}

impl Shopping<'_, '_> {
    /// Begins with the `first` card in its best place, whatever that is worth.
    pub fn run(mut self, first: Option<SpeciesId>) {
        self.survey();
        self.rescue();
        self.cash_in();
        if self.seat.board().level().stride() > 0 {
            self.march();
        }
        self.bot.market.open(self.seat.board());
        if let Some(ant) = first.map(|card| self.study.ant(card)) {
            self.weigh(ant);
            self.buy(ant);
        }
        while let Some(ant) = self.leading_card() {
            if !self.bot.market.is_fresh(ant.id) {
                self.weigh(ant);
            } else if !self.buy(ant) {
                // The best ant is too dear, and the food is saved for it.
                return;
            }
        }
    }

    fn survey(&mut self) {
        let board = self.seat.board();
        self.bot.field.survey(board, self.study, self.weights);
        self.bot.effort += (board.rows() * board.cols() + 2 * board.bees().count()) as u64;
    }

    /// Plays a power if a queen is aimed at, and trials show that it saves her.
    fn rescue(&mut self) {
        let (board, cells) = (self.seat.board(), &self.bot.field.cells);
        let is_aimed_at = |row: usize| cells[board.rows() * board.cols() + row].now > 0.0;
        let is_in_danger =
            || (0..board.rows()).any(|row| board.is_queen_alive(row) && is_aimed_at(row));
        if board.powers().next().is_none() || self.bot.taste.keeps_power || !is_in_danger() {
            return;
        }
        let best = self.bot.rescues(board).first().copied();
        if let Some((_, play)) = best.filter(|&(saved, _)| saved > WORTH_A_POWER) {
            self.seat.follow(play);
            self.survey();
        }
    }

    /// Moves each ant that can be moved to where it is worth most.
    fn march(&mut self) {
        let Self { study, outlook, weights, .. } = *self;
        let (mut is_outdated, hunger) = (true, self.hunger());
        for from in self.seat.board().places() {
            let board = self.seat.board();
            let Some(ant) = board.ant_at(from).filter(|_| board.moves_from(from).next().is_some())
            else {
                continue;
            };
            if std::mem::take(&mut is_outdated) {
                self.bot.flow(board, study, outlook, weights);
            }
            let (field, cells) = (&self.bot.field, &self.bot.field.cells);
            let appraiser = Appraiser { board, study, field, outlook, weights, hunger };
            let worth = |to| appraiser.worth(cells[cell_at(to, board)].fighter(ant, study), to);
            // An ant that no bee will come to sets out for a place that is two moves away.
            let is_idle = cells[cell_at(from, board)].soon < IDLE;
            let beyond = |to: Place| {
                let around = board.free_places_beside(to);
                // It would come too late for the bees that aim there now.
                let later = around.filter(|&it| cells[cell_at(it, board)].now == 0.0);
                later.map(|it| worth(it) / 2.0).fold(0.0, f32::max)
            };
            let prospect = |to| if is_idle { worth(to).max(beyond(to)) } else { worth(to) };
            let best = board
                .moves_from(from)
                .map(|to| (prospect(to), to))
                .max_by(|a, b| a.0.total_cmp(&b.0));
            let better = best.filter(|&(best, _)| best > worth(from) * (1.0 + weights.loyalty));
            self.bot.effort += if is_idle { 64 } else { 8 } * study.ant(ant.species()).effort();
            if let Some((_, to)) = better {
                self.seat.follow(Command::Move(from, to));
                self.survey();
                is_outdated = true;
            }
        }
    }

    fn hunger(&self) -> f32 {
        self.outlook.hunger(self.seat.board().food() as f32, self.income(), self.weights)
    }

    /// Dismisses each ant that pays for it, if it is full or in danger, or the game is nearly over.
    fn cash_in(&mut self) {
        if !self.study.has_savings {
            return;
        }
        for place in self.seat.board().places() {
            let ant = self.seat.board().ant_at(place);
            let Some(savings) = ant.and_then(|ant| self.study.ant(ant.species()).savings) else {
                continue;
            };
            let aimed_at = self.bot.field.cells[cell_at(place, self.seat.board())].now;
            let is_last_call = aimed_at * self.weights.caution > 1.0
                || self.outlook.turns_left < self.weights.last_call;
            if self.pay(place) >= if is_last_call { 1 } else { savings.food } {
                self.seat.dismiss(place).ok();
            }
        }
    }

    /// The food that dismissing the ant in `place` would bring.
    fn pay(&mut self, place: Place) -> u32 {
        let board = self.seat.board();
        let scratch = self.bot.scratch.get_or_insert_with(|| board.fork(0));
        board.fork_into(scratch, 0);
        scratch.apply_silently(Command::Dismiss(place)).ok();
        self.bot.effort += (board.rows() * board.cols() / 4) as u64;
        scratch.board().food().saturating_sub(board.food())
    }

    fn income(&self) -> f32 {
        let board = self.seat.board();
        if !self.study.has_hidden_income {
            return board.income() as f32;
        }
        let incomes = board.ants().map(|ant| {
            self.outlook.income(self.study.ant(ant.species()), ant.place(), board, self.weights)
        });
        incomes.sum::<f32>().max(0.0)
    }
}

impl<'a> Shopping<'a, '_> {
    /// The card that may give the most for its food, if any may be worth that food.
    fn leading_card(&self) -> Option<&'a AntProfile> {
        let (board, w) = (self.seat.board(), self.weights);
        board.level().ants().iter().find(|ant| board.can_buy(ant))?;
        let (food, income) = (board.food() as f32, self.income());
        let price = self.outlook.price_of_food(food, income, w);
        let rent = w.rent * food / self.bot.market.room().max(1) as f32;
        let mut best = (0.0, None);
        for ant in self.study.cards().iter().filter(|ant| board.recharge_left(ant.id) == 0) {
            let (cost, worth) = (ant.cost as f32, self.bot.market.top(ant.id));
            let score = worth * if cost > food { w.patience } else { 1.0 } / (cost + rent);
            if cost <= food + income * w.foresight && worth > price * cost && score > best.0 {
                best = (score, Some(ant));
            }
        }
        best.1
    }

    fn weigh(&mut self, ant: &AntProfile) {
        let Self { study, outlook, weights, .. } = *self;
        let hunger = self.hunger();
        let (board, dice) = (self.seat.colony.board(), &mut *self.seat.dice);
        let (places, is_outdated) = (board.rows() * board.cols(), self.purchases_left == 0);
        if is_outdated {
            self.bot.flow(board, study, outlook, weights);
            self.purchases_left = places.div_ceil(PLACES_PER_PURCHASE);
        }
        let Greedy { field, market, taste, effort, .. } = self.bot;
        let appraiser = &Appraiser { board, study, field, outlook, weights, hunger };
        if is_outdated {
            market.take_stock(appraiser);
        }
        let (leaning, noise) = (taste.leanings.of(ant.id), taste.noise);
        let shaken = || if noise > 0.0 { leaning * weights::shake(noise, dice) } else { leaning };
        *effort += 4 + market.weigh(ant, appraiser, shaken) as u64 * ant.effort();
    }

    fn buy(&mut self, ant: &AntProfile) -> bool {
        let board = self.seat.board();
        if !board.can_buy(&board.level()[ant.id]) {
            return false;
        }
        let Some(Purchase { place, dismisses, .. }) = self.bot.market.take(ant.id, board) else {
            return false;
        };
        if dismisses {
            self.seat.dismiss(place).ok();
        }
        let is_bought = self.seat.place(ant.id, place).is_ok();
        self.purchases_left -= 1;
        if ant.blast.is_some() || ant.detours.is_some() {
            self.survey();
            self.bot.market.forget();
            self.purchases_left = 0;
        } else if self.purchases_left == 0 && self.study.is_plain {
            // Such cards are quickly weighed, and the exact figures save a few more queens.
            self.bot.market.forget();
        } else if self.purchases_left == 0 {
            self.bot.market.doubt();
        }
        is_bought
    }
}
