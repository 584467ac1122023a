//! The lines with which a level teaches, each kept until the moment it matters.

use crate::Board;

/// When a tip is due. If several are, the first of these goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Start,
    QueenLost,
    QueenInDanger,
    ToughBee,
    BeesOut,
    BeesAdvancing,
    Rich,
    Broke,
    HiveEmpty,
}

impl Moment {
    pub const ALL: [Self; 9] = [
        Self::Start,
        Self::QueenLost,
        Self::QueenInDanger,
        Self::ToughBee,
        Self::BeesOut,
        Self::BeesAdvancing,
        Self::Rich,
        Self::Broke,
        Self::HiveEmpty,
    ];

    /// Its key under `[tips]` in a level file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::QueenLost => "queen_lost",
            Self::QueenInDanger => "queen_in_danger",
            Self::ToughBee => "tough_bee",
            Self::BeesOut => "bees_out",
            Self::BeesAdvancing => "bees_advancing",
            Self::Rich => "rich",
            Self::Broke => "broke",
            Self::HiveEmpty => "hive_empty",
        }
    }

    /// A few words on when it comes.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Start => "At the start",
            Self::QueenLost => "A queen dies",
            Self::QueenInDanger => "A bee is close",
            Self::ToughBee => "A tough bee",
            Self::BeesOut => "The first bee",
            Self::BeesAdvancing => "Bees advance",
            Self::Rich => "Much food",
            Self::Broke => "No food",
            Self::HiveEmpty => "The last wave",
        }
    }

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

/// Hands out a level's tips one at a time, each once. Make a new one for each game.
#[derive(Clone, Debug, Default)]
pub struct Tips {
    given: Vec<Moment>,
}

impl Tips {
    /// A tip that matters on `board` and has not been given. Ask at the start and after each
    /// command.
    pub fn due<'a>(&mut self, board: &'a Board) -> Option<&'a str> {
        let mut tips = board.level().0.tips.iter().filter(|_| board.outcome().is_none());
        let (moment, tip) = tips.find(|(at, _)| !self.given.contains(at) && at.holds(board))?;
        self.given.push(*moment);
        Some(tip)
    }
}
