//! A heuristic that buys whichever ant is worth most for its food, until none is worth it.
//!
//! It knows a species only by what a [`Study`] has seen it do. Its arithmetic has no function that
//! could round differently on another platform.

mod detour;
mod duel;
mod field;
mod leanings;
mod market;
mod outlook;
mod rescue;
mod shopping;
mod swarm;
mod weights;
mod worth;

use std::sync::Arc;

use field::Field;
pub(super) use leanings::Leanings;
use market::Market;
use outlook::Outlook;
use shopping::Shopping;
pub use weights::Weights;

use super::study::Study;
use super::{Bot, Seat};
use crate::{Board, Colony, Dice, SpeciesId};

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
    /// For trying what a dismissal pays, or a power saves.
    scratch: Option<Colony>,
    /// Ants weighed so far, and other work in proportion: a measure of time that is the same on every machine.
    pub(super) effort: u64,
}

/// How one greedy bot differs from another. The default is the tuned one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Taste {
    weights: Option<Weights>,
    /// How far each score is shaken, for variety.
    pub noise: f32,
    pub leanings: Leanings,
    /// Whether it leaves the queens' powers alone.
    pub keeps_power: bool,
}

impl Greedy {
    /// Has it play every level by `weights`. It keeps what it has learnt of the level's species.
    pub fn set_weights(&mut self, weights: Weights) {
        self.taste.weights = Some(weights);
    }

    /// A taste that is further from its own as `spread` goes from 0 to 1.
    pub(super) fn varied(&mut self, board: &Board, spread: f32, dice: &mut Dice) -> Taste {
        let weights = Weights::tuned_for(&self.study(board)).varied(spread, dice);
        Taste { weights: Some(weights), noise: 0.3 * spread, ..self.taste }
    }

    pub(super) fn study(&mut self, board: &Board) -> Arc<Study> {
        if self.study.take_if(|study| !study.is_of(board.level())).is_some() {
            self.field = Field::default();
        }
        Arc::clone(self.study.get_or_insert_with(|| Arc::new(Study::of(board.level()))))
    }

    fn flow(&mut self, board: &Board, study: &Study, outlook: &Outlook, weights: &Weights) {
        self.field.flow(board, study, outlook, weights);
        self.effort += (board.rows() * board.cols() * (2 + study.routes.len()) / 3) as u64;
    }

    /// Plays a turn that begins with `card` in its best place, whatever that is worth.
    pub(super) fn play_opening_with(&mut self, card: Option<SpeciesId>, seat: &mut Seat) {
        let study = &*self.study(seat.board());
        let weights = &self.taste.weights.unwrap_or_else(|| Weights::tuned_for(study));
        let outlook = &Outlook::of(seat.board(), study, weights);
        Shopping { bot: self, seat, study, outlook, weights, purchases_left: 0 }.run(card);
    }
}

impl Bot for Greedy {
    fn play(&mut self, seat: &mut Seat) {
        self.play_opening_with(None, seat);
    }
}
