//! The habit that a player would form next.

use std::cmp::Reverse;

use avb_core::bot::{Bot, Habit, Seat};

/// Plays as [`Habit`] does, and spends what is left on a harvester while a wave is still to come.
pub struct Farmer;

impl Bot for Farmer {
    fn play(&mut self, seat: &mut Seat) {
        Habit.play(seat);
        let board = seat.board();
        let ants = board.level().ants().iter();
        let harvester = ants.filter(|_| board.bees_in_hive() > 0).find(|ant| ant.income() > 0);
        let Some(ant) = harvester else { return };
        let places = board.free_places();
        let best = places.min_by_key(|&place| (Reverse(board.income_at(ant, place)), place.col()));
        if let Some(place) = best {
            seat.place(ant.id(), place).ok();
        }
    }
}
