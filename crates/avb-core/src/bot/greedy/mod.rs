//! A heuristic that buys whichever ant is worth most for its food, until none is worth it.
//!
//! It knows an ant only by what every species declares: its numbers, income and reach, and whether
//! it blocks. Its arithmetic has no function that could round differently on another platform.

mod field;
mod outlook;
#[cfg(test)]
mod tuning;
mod weights;

use field::Field;
use outlook::Outlook;
use weights::Weights;

use super::{Bot, Seat};
use crate::{Board, Dice, Level, Place, SpeciesId};

/// One look at a large board places an ant for every this many places, which keeps it quick.
const PLACES_PER_PURCHASE: usize = 48;

/// A fast heuristic: it follows the flow of bees across the board, and buys the ants that stop the
/// most of it, or feed the colony best, for their food.
#[derive(Clone, Debug, Default)]
pub struct Greedy {
    /// `None` for those that were tuned for the level.
    weights: Option<Weights>,
    /// How far each score is shaken, for variety. Only a search's candidates have any.
    noise: f32,
    field: Field,
    offers: Vec<Offer>,
    /// Places looked at so far: a measure of time that is the same on every machine.
    effort: u64,
}

/// The best ant for one place.
#[derive(Clone, Copy, Debug)]
struct Offer {
    score: f32,
    ant: SpeciesId,
    place: Place,
}

impl Greedy {
    /// Takes on other tastes, further from the tuned ones as `spread` goes from 0 to 1.
    pub(super) fn vary(&mut self, level: &Level, spread: f32, dice: &mut Dice) {
        self.weights = Some(Weights::tuned_for(level).varied(spread, dice));
        self.noise = 0.3 * spread;
    }

    pub(super) fn effort(&self) -> u64 {
        self.effort
    }

    /// Counts work that was done on its behalf.
    pub(super) fn add_effort(&mut self, effort: u64) {
        self.effort += effort;
    }

    fn gather_offers(&mut self, board: &Board, outlook: &Outlook, weights: &Weights) {
        let food = board.food() as f32;
        let price = outlook.price_of_food(board, weights);
        let hunger = outlook.hunger(board, weights);
        let rent = weights.rent * food / self.field.free_places().count() as f32;
        let within_reach = board.food().saturating_add(board.income());
        let ants = board.level().ants().iter().filter(|ant| ant.stats().cost() <= within_reach);
        self.offers.clear();
        for place in self.field.free_places() {
            let mut best = Offer { score: 0.0, ant: SpeciesId(0), place };
            for ant in ants.clone() {
                let cost = ant.stats().cost() as f32;
                let worth = self.field.defence(place, ant, outlook, weights)
                    + hunger * ant.income() as f32 * self.field.safety(place, weights);
                let wait = if cost > food { weights.patience } else { 1.0 };
                let score = wait * worth / (cost + rent);
                if worth > price * cost && score > best.score {
                    best = Offer { score, ant: ant.id(), place };
                }
            }
            self.offers.extend(Some(best).filter(|best| best.score > 0.0));
        }
    }

    fn take_best_offer(&mut self) -> Option<Offer> {
        let scores = self.offers.iter().map(|offer| offer.score).enumerate();
        let (best, _) = scores.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        Some(self.offers.swap_remove(best))
    }
}

impl Bot for Greedy {
    fn play(&mut self, seat: &mut Seat) {
        let weights = &self.weights.unwrap_or_else(|| Weights::tuned_for(seat.board().level()));
        let outlook = Outlook::of(seat.board(), weights);
        let places = seat.board().size().pow(2);
        self.offers.reserve(places.saturating_sub(self.offers.len()));
        self.field.survey(seat.board(), &outlook, weights);
        self.effort += (places + seat.board().bees().count()) as u64;
        while seat.board().food() >= outlook.cheapest {
            self.effort += places as u64;
            self.field.flow(seat.board(), &outlook, weights);
            self.gather_offers(seat.board(), &outlook, weights);
            if self.noise > 0.0 {
                for offer in &mut self.offers {
                    offer.score *= weights::shake(self.noise, seat.dice());
                }
            }
            for _ in 0..places.div_ceil(PLACES_PER_PURCHASE) {
                // If the best ant is too dear, the food is saved for it.
                let Some(Offer { ant, place, .. }) = self.take_best_offer() else { return };
                if seat.place(ant, place).is_err() {
                    return;
                }
                self.field.occupy(place);
            }
        }
    }
}
