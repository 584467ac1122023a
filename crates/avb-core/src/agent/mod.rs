//! The game as numbers, for those who train agents.
//!
//! The shapes depend on the level alone, so they are fixed for all its games. An [`Environment`]
//! plays episodes; the functions work on any board.
//!
//! ```
//! use avb_core::{Level, agent};
//!
//! let level = Level::classic();
//! let mut observation = vec![0.0; agent::shape(&level).iter().product()];
//! let mut mask = vec![false; agent::action_count(&level)];
//!
//! let mut environment = agent::Environment::new(&level, 200);
//! environment.reset(7);
//! let mut total = 0.0;
//! loop {
//!     agent::observe_into(environment.board(), &mut observation);
//!     agent::mask_into(environment.board(), &mut mask);
//!     let step = environment.step(mask.iter().rposition(|&legal| legal).unwrap())?;
//!     total += step.reward;
//!     if step.terminated || step.truncated {
//!         break;
//!     }
//! }
//! assert!((-1.0..=1.0).contains(&total));
//! # Ok::<(), avb_core::Refusal>(())
//! ```

mod action;
mod observation;

pub use action::{action, action_count, command, mask, mask_into};
pub use observation::{observe, observe_into, shape};

use crate::{Board, Colony, Level, Outcome, Refusal};

/// Episodes of one level, played by numbered actions.
#[derive(Clone, Debug)]
pub struct Environment {
    colony: Colony,
    max_turns: u32,
}

/// What one action came to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// When a game is won, the share of its queens that live. When it is lost, -1. Otherwise 0.
    pub reward: f32,
    /// Whether the game has ended by its rules.
    pub terminated: bool,
    /// Whether it has not, but has used up its turns.
    pub truncated: bool,
}

impl Environment {
    /// The opening of `level` with seed 0. An episode is truncated after `max_turns` ended turns,
    /// because a game can last for ever.
    pub fn new(level: &Level, max_turns: u32) -> Self {
        Self { colony: Colony::new(level, 0), max_turns }
    }

    /// Begins the episode that `seed` gives, without allocating.
    pub fn reset(&mut self, seed: u64) {
        self.colony.restart(seed);
    }

    /// The board, to [observe](observe_into) and to [mask](mask_into).
    pub fn board(&self) -> &Board {
        self.colony.board()
    }

    /// Carries out the [command] that `action` stands for.
    ///
    /// # Errors
    /// The action is masked out, or there is no such action. Nothing has changed.
    pub fn step(&mut self, action: usize) -> Result<Step, Refusal> {
        self.colony
            .apply_silently(command(self.board().level(), action).ok_or(Refusal::NotAnAnt)?)?;
        let board = self.board();
        let reward = match board.outcome() {
            None => 0.0,
            Some(Outcome::Won) => board.queens_alive() as f32 / board.rows() as f32,
            Some(Outcome::QueensLost | Outcome::Starved) => -1.0,
        };
        let terminated = board.outcome().is_some();
        Ok(Step { reward, terminated, truncated: !terminated && board.turn() > self.max_turns })
    }
}
