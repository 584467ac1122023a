//! The best ant for each place, and the best of those.

use super::duel::Fighter;
use super::worth::Appraiser;
use crate::bot::study::{Aid, AntProfile, cell_at};
use crate::{Board, Footing, Ground, Place, SpeciesId};

/// With fewer free places than this, any ant may have to make way for a better one.
const CROWDED: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub score: f32,
    pub ant: SpeciesId,
    pub place: Place,
    /// Whether the ant that is there must be dismissed first.
    pub dismisses: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Market {
    /// Cell by cell.
    pub offers: Vec<Option<Offer>>,
    free: Vec<Place>,
    /// The ants that could be dismissed to make room, and what each is worth.
    movable: Vec<(Place, f32)>,
    /// For each cell, what its ant would gain from the aid of the card being weighed.
    gains: Vec<f32>,
}

impl Market {
    /// Weighs `cards` in every place. Food must buy at least `price` in worth.
    pub fn gather<'a>(
        &mut self,
        cards: impl Iterator<Item = (&'a AntProfile, f32)>,
        price: f32,
        appraiser: &Appraiser,
    ) {
        let Appraiser { board, weights, .. } = *appraiser;
        self.take_stock(appraiser);
        let food = board.food() as f32;
        let rent = weights.rent * food / self.free.len().max(1) as f32;
        for (ant, appeal) in cards {
            if let Some((aid, _)) = ant.aid {
                self.weigh_gains(aid, appraiser);
            }
            let cost = ant.cost as f32;
            let appeal = appeal * if cost > food { weights.patience } else { 1.0 } / (cost + rent);
            let mut offer = |place, loss: f32, dismisses| {
                let worth = worth(ant, place, &self.gains, appraiser) - loss;
                let (score, best) = (worth * appeal, &mut self.offers[cell_at(place, board)]);
                if worth > price * cost && best.is_none_or(|best| score > best.score) {
                    *best = Some(Offer { score, ant: ant.id, place, dismisses });
                }
            };
            let species = &board.level()[ant.id];
            if species.footing() == Footing::Land {
                self.free.iter().for_each(|&place| offer(place, 0.0, false));
            } else {
                for place in board.places().filter(|&place| board.takes(species, place)) {
                    let base = board.ant_at(place);
                    offer(
                        place,
                        base.map_or(0.0, |it| appraiser.worth_of(it, Aid::default())),
                        false,
                    );
                }
            }
            for &(place, loss) in &self.movable {
                if ant.armor > 0 && would_take(board, species.footing(), place) {
                    offer(place, loss, true);
                }
            }
        }
    }

    pub fn take_best(&mut self) -> Option<Offer> {
        let score = |offer: &Option<Offer>| offer.map_or(f32::MIN, |offer| offer.score);
        let offers = self.offers.iter_mut();
        offers.reduce(|best, next| if score(next) > score(best) { next } else { best })?.take()
    }

    fn take_stock(&mut self, appraiser: &Appraiser) {
        let Appraiser { board, cells, weights, .. } = *appraiser;
        let places = board.rows() * board.cols();
        self.offers.clear();
        self.offers.resize(places, None);
        self.free.clear();
        self.free.reserve(places);
        self.free.extend(board.free_places());
        self.movable.clear();
        if !board.level().allows_dismissing() {
            return;
        }
        self.movable.reserve(places);
        for ant in board.ants() {
            let cell = &cells[cell_at(ant.place(), board)];
            let profile = appraiser.study.ant(ant.species());
            let is_in_the_way = cell.now > 0.0 || self.free.len() < CROWDED;
            if is_in_the_way && cell.here.count == 0.0 && profile.aid.is_none() {
                let worth = appraiser.worth_of(ant, Aid::default()) * (1.0 + weights.loyalty);
                self.movable.push((ant.place(), worth + profile.cost as f32));
            }
        }
    }

    fn weigh_gains(&mut self, aid: Aid, appraiser: &Appraiser) {
        self.gains.clear();
        self.gains.resize(self.offers.len(), 0.0);
        let w = appraiser.weights;
        let taste = if aid.damage > 0.0 { w.boosting } else { w.sheltering };
        for ant in appraiser.board.ants() {
            let gain = appraiser.worth_of(ant, aid) - appraiser.worth_of(ant, Aid::default());
            self.gains[cell_at(ant.place(), appraiser.board)] = gain * taste;
        }
    }
}

#[inline]
fn worth(ant: &AntProfile, place: Place, gains: &[f32], appraiser: &Appraiser) -> f32 {
    let cell = cell_at(place, appraiser.board);
    let aid = appraiser.cells[cell].aid;
    let mut worth =
        if ant.armor > 0 { appraiser.worth(Fighter::fresh(ant, aid), place) } else { 0.0 };
    if let Some(blast) = &ant.blast {
        worth += appraiser.blast(blast, aid.damage, cell);
    }
    if let Some((_, cover)) = &ant.aid {
        let (covered, scale) = cover.from(cell);
        let gain = covered.filter(|&other| other != cell).map(|other| gains[other]).sum::<f32>();
        let risk = appraiser.cells[cell].soon * appraiser.weights.risk_aiding / ant.armor as f32;
        worth += gain * scale / (1.0 + risk);
    }
    worth
}

/// Whether `place` would suit `footing` once its ant was gone.
fn would_take(board: &Board, footing: Footing, place: Place) -> bool {
    match footing {
        Footing::Land | Footing::AmongBees => board.ground(place) != Ground::Water,
        Footing::Water => true,
        Footing::Upgrade(_) => false,
    }
}
