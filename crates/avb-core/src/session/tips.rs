//! The lines with which a level teaches, each kept until the moment it matters.

use crate::Board;
use crate::level::Moment;

/// Hands out a level's tips one at a time, each once. Make a new one for each game.
#[derive(Clone, Debug, Default)]
pub struct Tips {
    given: Vec<Moment>,
}

impl Tips {
    /// A tip that matters on `board` and has not been given. Ask at the start and after each
    /// command.
    pub fn due<'a>(&mut self, board: &'a Board) -> Option<&'a str> {
        let mut tips = board.level().tips().iter().filter(|_| board.outcome().is_none());
        let (moment, tip) = tips.find(|(at, _)| !self.given.contains(at) && at.holds(board))?;
        self.given.push(*moment);
        Some(tip)
    }
}

impl Moment {
    fn holds(self, board: &Board) -> bool {
        let level = board.level();
        let mut costs = level.ants().iter().map(|ant| ant.stats().cost());
        let mut bees = board.bees();
        match self {
            Self::Start => board.turn() == 1,
            Self::QueenLost => board.queens_alive() < level.queens(),
            Self::QueenInDanger => bees.any(|bee| bee.place().col() <= 1),
            Self::ToughBee => {
                let weakest = level.swarm().map(|(bee, _)| bee.stats().armor()).min();
                bees.any(|bee| Some(bee.full_armor()) > weakest)
            }
            Self::BeesOut => bees.next().is_some(),
            Self::BeesAdvancing => bees.any(|bee| bee.place().col() < board.hive().col()),
            Self::Rich => board.turn() > 1 && costs.all(|cost| cost <= board.food()),
            Self::Broke => costs.all(|cost| cost > board.food()),
            Self::HiveEmpty => board.bees_in_hive() == 0,
        }
    }
}
