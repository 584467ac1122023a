//! What each card is worth in each place.
//!
//! A purchase seldom makes another ant worth more. So the figures from before it stand as upper
//! bounds, and only a card that still leads with them is weighed again.

use super::duel::Fighter;
use super::worth::Appraiser;
use crate::bot::study::{Aid, AntProfile, cell_at};
use crate::{Board, Footing, Ground, Place, SpeciesId};

/// With fewer free places than this, any ant may have to make way for a better one.
const CROWDED: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Market {
    /// One for each card.
    stalls: Vec<Stall>,
    free: Vec<Place>,
    /// The ants that could be dismissed to make room, and what each is worth.
    movable: Vec<(Place, f32)>,
    /// For each cell, whether something has been bought for it this turn.
    is_settled: Vec<bool>,
    /// For each cell, what its ant would gain from the aid of the card being weighed.
    gains: Vec<f32>,
}

#[derive(Clone, Debug, Default)]
struct Stall {
    offers: Vec<Purchase>,
    /// The worth of the best offer. Infinite until the card has been weighed.
    top: f32,
    is_fresh: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Purchase {
    worth: f32,
    pub place: Place,
    /// Whether the ant that is there must be dismissed first.
    pub dismisses: bool,
}

impl Market {
    /// Begins a turn.
    pub fn open(&mut self, board: &Board) {
        let places = board.rows() * board.cols();
        self.stalls.resize_with(board.level().ants().len(), Stall::default);
        for stall in &mut self.stalls {
            stall.offers.clear();
            stall.offers.reserve(2 * places);
        }
        self.free.clear();
        self.is_settled.clear();
        self.is_settled.resize(places, false);
        self.forget();
    }

    /// Any card may have become worth more.
    pub fn forget(&mut self) {
        self.stalls.iter_mut().for_each(|it| (it.top, it.is_fresh) = (f32::INFINITY, false));
    }

    /// Any card may have become worth less.
    pub fn doubt(&mut self) {
        self.stalls.iter_mut().for_each(|stall| stall.is_fresh = false);
    }

    /// The most that `card` can be worth.
    #[inline]
    pub fn top(&self, card: SpeciesId) -> f32 {
        self.stalls[card.index()].top
    }

    /// How many places were last free.
    pub fn room(&self) -> usize {
        self.free.len()
    }

    pub fn is_fresh(&self, card: SpeciesId) -> bool {
        self.stalls[card.index()].is_fresh
    }

    /// Takes the best offer of `card`, and withdraws every other for that place.
    pub fn take(&mut self, card: SpeciesId, board: &Board) -> Option<Purchase> {
        let stall = &self.stalls[card.index()];
        let best = *stall.offers.iter().find(|offer| offer.worth == stall.top)?;
        self.is_settled[cell_at(best.place, board)] = true;
        for stall in self.stalls.iter_mut().filter(|stall| stall.is_fresh) {
            stall.offers.retain(|offer| offer.place != best.place);
            stall.find_top();
        }
        Some(best)
    }

    /// Finds the places that an ant could go in.
    pub fn take_stock(&mut self, appraiser: &Appraiser) {
        let Appraiser { board, field, weights, .. } = *appraiser;
        self.free.clear();
        self.free.reserve(self.is_settled.len());
        self.free.extend(board.free_places());
        self.movable.clear();
        if !board.level().allows_dismissing() {
            return;
        }
        self.movable.reserve(self.is_settled.len());
        for ant in board.ants().filter(|ant| !self.is_settled[cell_at(ant.place(), board)]) {
            let cell = &field.cells[cell_at(ant.place(), board)];
            let profile = appraiser.study.ant(ant.species());
            let is_in_the_way = cell.now > 0.0 || self.free.len() < CROWDED;
            let serves_others = profile.aid.is_some() || profile.detours.is_some();
            if is_in_the_way && cell.here.count == 0.0 && !serves_others && !ant.has_moved() {
                let worth = appraiser.worth_of(ant, Aid::default()) * (1.0 + weights.loyalty);
                self.movable.push((ant.place(), worth + profile.cost as f32));
            }
        }
    }

    /// Weighs `ant` in every place, each worth times a `taste`. Returns how many that was.
    pub fn weigh(
        &mut self,
        ant: &AntProfile,
        appraiser: &Appraiser,
        mut taste: impl FnMut() -> f32,
    ) -> usize {
        if let Some((aid, _)) = ant.aid {
            self.weigh_gains(aid, appraiser);
        }
        let (board, stall) = (appraiser.board, &mut self.stalls[ant.id.index()]);
        let species = &board.level()[ant.id];
        stall.offers.clear();
        let mut offer = |place, loss: f32, dismisses| {
            let worth = worth(ant, place, &self.gains, appraiser) * taste() - loss;
            stall.offers.push(Purchase { worth, place, dismisses });
        };
        if species.footing() == Footing::Land && ant.armor > 0 {
            let free = self.free.iter().filter(|&&place| board.is_free(place));
            free.for_each(|&place| offer(place, 0.0, false));
        } else {
            let is_open = |&place: &Place| !self.is_settled[cell_at(place, board)];
            for place in board.places().filter(is_open).filter(|&at| board.takes(species, at)) {
                let base = board.ant_at(place);
                offer(place, base.map_or(0.0, |it| appraiser.worth_of(it, Aid::default())), false);
            }
        }
        for &(place, loss) in &self.movable {
            let is_open = ant.armor > 0 && !self.is_settled[cell_at(place, board)];
            if is_open && would_take(board, species.footing(), place) {
                offer(place, loss, true);
            }
        }
        stall.find_top();
        stall.is_fresh = true;
        stall.offers.len()
    }

    fn weigh_gains(&mut self, aid: Aid, appraiser: &Appraiser) {
        self.gains.clear();
        self.gains.resize(self.is_settled.len(), 0.0);
        let (w, shelters) = (appraiser.weights, aid.mending + aid.guard > 0.0);
        let taste = if aid.guard > 0.0 { w.sheltering } else { 1.0 };
        let ants = appraiser.board.ants();
        for ant in ants.filter(|ant| shelters || appraiser.study.ant(ant.species()).is_armed()) {
            let gain = appraiser.worth_of(ant, aid) - appraiser.worth_of(ant, Aid::default());
            self.gains[cell_at(ant.place(), appraiser.board)] = gain * taste;
        }
    }
}

impl Stall {
    fn find_top(&mut self) {
        let higher = |top, offer: &Purchase| if offer.worth > top { offer.worth } else { top };
        self.top = self.offers.iter().fold(f32::NEG_INFINITY, higher);
    }
}

#[inline]
fn worth(ant: &AntProfile, place: Place, gains: &[f32], appraiser: &Appraiser) -> f32 {
    let cell = cell_at(place, appraiser.board);
    let aid = appraiser.field.cells[cell].aid;
    let mut worth =
        if ant.armor > 0 { appraiser.worth(Fighter::fresh(ant, aid), place) } else { 0.0 };
    if let Some(blast) = &ant.blast {
        worth += appraiser.blast(blast, aid.damage, cell);
    }
    if let Some(detours) = &ant.detours {
        let risk =
            if ant.blocks { appraiser.field.cells[cell].soon / ant.armor as f32 } else { 0.0 };
        worth += appraiser.steering(ant, detours, cell) / (1.0 + risk);
    }
    if let Some((_, cover)) = &ant.aid {
        let (covered, scale) = cover.from(cell);
        let gain = covered.filter(|&other| other != cell).map(|other| gains[other]).sum::<f32>();
        let risk = appraiser.field.cells[cell].soon / ant.armor as f32;
        worth += gain * scale / (1.0 + risk);
    }
    worth
}

/// Whether `place` would suit `footing` once its ant was gone.
fn would_take(board: &Board, footing: Footing, place: Place) -> bool {
    match footing {
        Footing::Land | Footing::AmongBees => board.ground(place) != Ground::Water,
        Footing::Water | Footing::Anywhere => true,
        Footing::Upgrade(_) => false,
    }
}
