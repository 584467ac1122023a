//! A bot's games of one level, with its accounts.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use avb_core::bot::Bot;
use avb_core::{Board, Colony, Command, Dice, Event, Level, Outcome};

/// A game that is still going after this many turns is not won.
pub const MAX_TURNS: u32 = 60;

/// Sums over a number of games.
#[derive(Default)]
pub struct Games {
    pub played: u32,
    pub won: u32,
    pub perfect: u32,
    pub turns: u32,
    /// The queens alive after each win. A loss saves none.
    pub queens: u32,
    /// The same, had the bot placed nothing in the last third of each game.
    pub queens_if_resting: u32,
    pub food_left: u32,
    /// The food spent, by the ant's key.
    pub spent: BTreeMap<&'static str, u32>,
    /// The ants that hit a bee.
    pub fighters: BTreeSet<&'static str>,
}

impl Games {
    pub fn play(level: &Level, bot: &mut dyn Bot, seeds: Range<u64>) -> Self {
        let mut games = Self::default();
        seeds.for_each(|seed| games.play_one(level, bot, seed));
        games
    }

    fn play_one(&mut self, level: &Level, bot: &mut dyn Bot, seed: u64) {
        let (mut colony, mut dice) = (Colony::new(level, seed), Dice::new(seed));
        let mut turn_starts = Vec::new();
        while is_going(colony.board()) {
            turn_starts.push(colony.clone());
            for command in bot.plan(colony.board(), &mut dice).into_iter().chain([Command::End]) {
                let events = colony.apply(command).expect("a bot's plan is legal");
                events.iter().for_each(|event| self.book(level, event));
            }
        }
        let (board, turns) = (colony.board(), turn_starts.len());
        self.played += 1;
        self.won += u32::from(board.outcome() == Some(Outcome::Won));
        self.perfect += u32::from(queens_saved(board) as usize == board.rows());
        self.turns += turns as u32;
        self.queens += queens_saved(board);
        self.food_left += board.food();

        let mut resting = turn_starts.into_iter().nth(turns - turns / 3).unwrap_or(colony);
        while is_going(resting.board()) {
            resting.apply_silently(Command::End).expect("the game is going");
        }
        self.queens_if_resting += queens_saved(resting.board());
    }

    fn book(&mut self, level: &Level, event: &Event) {
        match event {
            Event::Placed { ant, .. } => {
                let species = &level[ant.species()];
                *self.spent.entry(species.key()).or_default() += species.stats().cost();
            }
            Event::Struck { ant, .. } => drop(self.fighters.insert(level[ant.species()].key())),
            _ => {}
        }
    }

    /// One of its sums, for each game.
    pub fn mean(&self, sum: u32) -> f64 {
        f64::from(sum) / f64::from(self.played)
    }

    /// The share of all its food that the bot never spent.
    pub fn unspent(&self) -> f64 {
        f64::from(self.food_left) / f64::from(self.food_left + self.spent.values().sum::<u32>())
    }
}

fn is_going(board: &Board) -> bool {
    board.outcome().is_none() && board.turn() <= MAX_TURNS
}

fn queens_saved(board: &Board) -> u32 {
    if board.outcome() == Some(Outcome::Won) { board.queens_alive() as u32 } else { 0 }
}
