//! Many games, counted.

use std::ops::AddAssign;

use super::{Bot, Seat};
use crate::limits::MAX_SIZE;
use crate::{Board, Colony, Command, Dice, Level, Outcome};

/// How a number of games went. Tallies of separate seeds add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games won, by the number of queens saved.
    wins: [u64; MAX_SIZE + 1],
    perfect: u64,
    queens_lost: u64,
    starved: u64,
    unfinished: u64,
    turns: u64,
}

/// Lets `bot` play one game of `level` for each seed. A game that is still going after `max_turns`
/// turns counts as unfinished.
pub fn simulate(
    level: &Level,
    bot: &mut (impl Bot + ?Sized),
    seeds: impl IntoIterator<Item = u64>,
    max_turns: u32,
) -> Tally {
    let (mut colony, mut tally) = (Colony::new(level, 0), Tally::default());
    for seed in seeds {
        colony.restart(seed);
        let mut dice = Dice::new(seed);
        while colony.board().outcome().is_none() && colony.board().turn() <= max_turns {
            bot.play(&mut Seat::new(&mut colony, &mut dice));
            colony.apply_silently(Command::End).expect("a bot cannot end the game");
        }
        tally.count(colony.board());
    }
    tally
}

impl Tally {
    #[inline]
    fn count(&mut self, board: &Board) {
        self.turns += u64::from(board.turn() - 1);
        match board.outcome() {
            Some(Outcome::Won) => {
                self.wins[board.queens_alive()] += 1;
                self.perfect += u64::from(board.queens_alive() == board.level().queens());
            }
            Some(Outcome::QueensLost) => self.queens_lost += 1,
            Some(Outcome::Starved) => self.starved += 1,
            None => self.unfinished += 1,
        }
    }

    /// The games played.
    pub fn games(&self) -> u64 {
        self.won() + self.queens_lost + self.starved + self.unfinished
    }

    /// The games won.
    pub fn won(&self) -> u64 {
        self.wins.iter().sum()
    }

    /// The games won with exactly this many queens alive.
    pub fn won_with(&self, queens: usize) -> u64 {
        self.wins.get(queens).copied().unwrap_or(0)
    }

    /// The games won with every queen alive.
    pub fn perfect(&self) -> u64 {
        self.perfect
    }

    /// The games that were lost because too few queens lived.
    pub fn queens_lost(&self) -> u64 {
        self.queens_lost
    }

    /// The games in which the colony starved.
    pub fn starved(&self) -> u64 {
        self.starved
    }

    /// The games that reached the turn cap.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }

    /// The living queens, summed over the games won.
    pub fn queens_saved(&self) -> u64 {
        self.wins.iter().zip(0..).map(|(games, queens)| games * queens).sum()
    }

    /// The turns ended, summed over all games.
    pub fn turns(&self) -> u64 {
        self.turns
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        for (ours, theirs) in self.wins.iter_mut().zip(other.wins) {
            *ours += theirs;
        }
        self.perfect += other.perfect;
        self.queens_lost += other.queens_lost;
        self.starved += other.starved;
        self.unfinished += other.unfinished;
        self.turns += other.turns;
    }
}
