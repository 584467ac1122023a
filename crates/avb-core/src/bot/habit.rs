use std::cmp::Reverse;

use super::{Bot, Seat};
use crate::{Board, Place, Species, SpeciesId, Target};

const HARVEST_TURNS: u32 = 3;

/// One habit, to show that a level asks for more.
///
/// For three turns it buys harvesters, from the left. From then on it puts the cheapest blocker in
/// each place that a bee aims at, from the left, or the toughest that it can pay for against a bee
/// that the cheapest would not kill in two answers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habit;

impl Bot for Habit {
    fn play(&mut self, seat: &mut Seat) {
        let (rows, cols) = (seat.board().rows(), seat.board().cols());
        for place in (0..cols).flat_map(|col| (0..rows).map(move |row| Place::new(row, col))) {
            let board = seat.board();
            let choose = if board.turn() <= HARVEST_TURNS { harvester } else { blocker };
            if let Some(ant) = choose(board, place) {
                seat.place(ant, place).ok();
            }
        }
    }
}

fn for_sale(board: &Board, place: Place) -> impl Iterator<Item = &Species> + Clone {
    board.level().ants().iter().filter(move |ant| board.can_buy(ant) && board.takes(ant, place))
}

fn harvester(board: &Board, place: Place) -> Option<SpeciesId> {
    let harvesters = for_sale(board, place).filter(|ant| ant.income() > 0);
    harvesters.min_by_key(|ant| ant.stats().cost()).map(Species::id)
}

fn blocker(board: &Board, place: Place) -> Option<SpeciesId> {
    let blockers = for_sale(board, place).filter(|ant| ant.blocks() && ant.income() == 0);
    // One that strikes comes before any that does not.
    let price = |ant: &&Species| (ant.stats().damage() == 0, ant.stats().cost());
    let cheapest = blockers.clone().min_by_key(price)?;
    let comers = board.bees().filter(|bee| board.aims(bee).any(|it| it == Target::Place(place)));
    let is_tough = comers.map(|bee| bee.armor()).max()? > 2 * cheapest.stats().damage();
    let toughest = blockers.min_by_key(|ant| Reverse(ant.stats().armor()))?;
    Some(if is_tough { toughest.id() } else { cheapest.id() })
}
