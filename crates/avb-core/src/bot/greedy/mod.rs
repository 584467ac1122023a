//! A heuristic that buys whichever ant is worth most for its food, until none is worth it.
//!
//! It knows a species only by what a [`Study`] has seen it do. Its arithmetic has no function that
//! could round differently on another platform.

mod duel;
mod field;
mod market;
mod outlook;
mod swarm;
#[cfg(test)]
mod tuning;
mod weights;
mod worth;

use std::sync::Arc;

use field::Field;
use market::{Market, Offer};
use outlook::Outlook;
use weights::Weights;
use worth::Appraiser;

use super::study::{Study, cell_at};
use super::{Bot, Seat};
use crate::{Board, Colony, Command, Dice, Place, SpeciesId};

/// One look at a large board places an ant for every this many places, which keeps it quick.
const PLACES_PER_PURCHASE: usize = 64;

/// A fast heuristic: it follows the flow of bees across the board, and buys the ants that stop the
/// most of it, or feed the colony best, for their food.
///
/// The first time that it sees a level it tries each species in the engine, so keep one for many
/// games.
#[derive(Clone, Debug, Default)]
pub struct Greedy {
    pub(super) taste: Taste,
    study: Option<Arc<Study>>,
    field: Field,
    market: Market,
    /// For trying what a dismissal pays.
    scratch: Option<Colony>,
    /// Places looked at so far: a measure of time that is the same on every machine.
    effort: u64,
}

/// How one greedy bot differs from another. The default is the tuned one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Taste {
    weights: Option<Weights>,
    /// How far each score is shaken, for variety.
    pub noise: f32,
    /// A card, and what its worth is multiplied by.
    pub leaning: Option<(SpeciesId, f32)>,
}

impl Greedy {
    /// A taste that is further from the tuned one as `spread` goes from 0 to 1.
    pub(super) fn varied(&mut self, board: &Board, spread: f32, dice: &mut Dice) -> Taste {
        let weights = Weights::tuned_for(board.level(), &self.study(board)).varied(spread, dice);
        Taste { weights: Some(weights), noise: 0.3 * spread, leaning: None }
    }

    pub(super) fn effort(&self) -> u64 {
        self.effort
    }

    /// Counts work that was done on its behalf.
    pub(super) fn add_effort(&mut self, effort: u64) {
        self.effort += effort;
    }

    pub(super) fn study(&mut self, board: &Board) -> Arc<Study> {
        self.study.take_if(|study| !study.is_of(board.level()));
        Arc::clone(self.study.get_or_insert_with(|| Arc::new(Study::of(board))))
    }

    /// Plays a turn that begins with `card` in its best place, whatever that is worth.
    pub(super) fn play_opening_with(&mut self, mut card: Option<SpeciesId>, seat: &mut Seat) {
        let study = &*self.study(seat.board());
        let tuned = || Weights::tuned_for(seat.board().level(), study);
        let weights = &self.taste.weights.unwrap_or_else(tuned);
        let places = seat.board().rows() * seat.board().cols();
        let outlook = &Outlook::of(seat.board(), study, weights);
        self.field.survey(seat.board(), study, outlook, weights);
        self.effort += (places + seat.board().bees().count()) as u64;
        self.cash_in(seat, study, outlook, weights);
        while seat.board().level().ants().iter().any(|ant| seat.board().can_buy(ant)) {
            self.effort += places as u64 * study.effort_per_place;
            self.look(seat.board(), card.take(), study, outlook, weights);
            if self.taste.noise > 0.0 {
                for offer in self.market.offers.iter_mut().flatten() {
                    offer.score *= weights::shake(self.taste.noise, seat.dice());
                }
            }
            for _ in 0..places.div_ceil(PLACES_PER_PURCHASE) {
                // If the best ant is too dear, the food is saved for it.
                let Some(offer) = self.market.take_best() else { return };
                if !buy(offer, seat) {
                    return;
                }
                let ant = &seat.board().level()[offer.ant];
                if study.ant(offer.ant).blast.is_some() {
                    self.field.survey(seat.board(), study, outlook, weights);
                    self.effort += seat.board().bees().count() as u64;
                    break;
                } else if ant.recharge() > 0 {
                    break;
                }
            }
        }
    }

    fn look(
        &mut self,
        board: &Board,
        only: Option<SpeciesId>,
        study: &Study,
        outlook: &Outlook,
        weights: &Weights,
    ) {
        self.field.flow(board, study, outlook, weights);
        let food = board.food() as f32;
        let incomes = board
            .ants()
            .map(|it| outlook.income(study.ant(it.species()), it.place(), board, weights));
        let income = incomes.sum::<f32>().max(0.0);
        let hunger = outlook.hunger(food, income, weights);
        let price = only.map_or(outlook.price_of_food(food, income, weights), |_| f32::MIN);
        let cards = study.cards().iter().filter(|ant| {
            let is_in_reach = ant.cost as f32 <= food + income && board.recharge_left(ant.id) == 0;
            is_in_reach && only.is_none_or(|only| only == ant.id)
        });
        let leaning = self.taste.leaning;
        let appeal = |id| leaning.filter(|&(card, _)| card == id).map_or(1.0, |(_, by)| by);
        let appraiser =
            Appraiser { board, study, cells: &self.field.cells, outlook, weights, hunger };
        self.market.gather(cards.map(|ant| (ant, appeal(ant.id))), price, &appraiser);
    }

    /// Dismisses each ant that pays for it, if it is full or in danger, or the game is nearly over.
    fn cash_in(&mut self, seat: &mut Seat, study: &Study, outlook: &Outlook, weights: &Weights) {
        if !seat.board().level().allows_dismissing() {
            return;
        }
        for place in seat.board().places() {
            let ant = seat.board().ant_at(place);
            let Some(savings) = ant.and_then(|ant| study.ant(ant.species()).savings) else {
                continue;
            };
            let aimed_at = self.field.cells[cell_at(place, seat.board())].now;
            let is_last_call =
                aimed_at * weights.caution > 1.0 || outlook.turns_left < weights.last_call;
            if self.pay(seat.board(), place) >= if is_last_call { 1 } else { savings.food } {
                seat.dismiss(place).ok();
            }
        }
    }

    /// The food that dismissing the ant in `place` would bring.
    pub(super) fn pay(&mut self, board: &Board, place: Place) -> u32 {
        let scratch = self.scratch.get_or_insert_with(|| board.fork(0));
        board.fork_into(scratch, 0);
        scratch.apply_silently(Command::Dismiss(place)).ok();
        scratch.board().food().saturating_sub(board.food())
    }
}

fn buy(Offer { ant, place, dismisses, .. }: Offer, seat: &mut Seat) -> bool {
    if dismisses && seat.board().can_buy(&seat.board().level()[ant]) {
        seat.dismiss(place).ok();
    }
    seat.place(ant, place).is_ok()
}

impl Bot for Greedy {
    fn play(&mut self, seat: &mut Seat) {
        self.play_opening_with(None, seat);
    }
}
