//! How long there is nothing to decide.

use crate::{Board, Colony, Command, Event, Side};

const LONGEST_WAIT: u32 = 10;

impl Colony {
    /// How many turns `wait` ends from here. See [`Session::wait`](crate::Session::wait).
    pub(crate) fn turns_to_wait(&self) -> u32 {
        let (mut ahead, mut before) = (self.clone(), self.board.clone());
        let is_last = |_: &u32| {
            before.clone_from(&ahead.board);
            let Ok(events) = ahead.apply(Command::End) else { return true };
            ahead.board.calls_for_a_look(&before, &events)
        };
        (1..LONGEST_WAIT).find(is_last).unwrap_or(LONGEST_WAIT)
    }
}

impl Board {
    /// After a turn with these `events`, which ended from `before`.
    fn calls_for_a_look(&self, before: &Board, events: &[Event]) -> bool {
        let hurts_an_ant = |event: &Event| match *event {
            Event::Stung { ant: insect, damage, .. } | Event::Hurt { insect, damage, .. } => {
                damage > 0 && self.level[insect.species].side() == Side::Ant
            }
            // There is no telling what was left out.
            Event::Summarised { .. } => true,
            _ => false,
        };
        let is_a_queen_threatened = || {
            let threat = self.threat();
            (0..self.rows()).any(|row| self.is_queen_alive(row) && threat.queen(row) > 0.0)
        };
        self.outcome().is_some()
            || self.bees_in_hive() < before.bees_in_hive()
            || self.queens_alive() < before.queens_alive()
            || events.iter().any(hurts_an_ant)
            || self.level.ants().iter().any(|ant| self.can_buy(ant) && !before.can_buy(ant))
            || is_a_queen_threatened()
    }
}
