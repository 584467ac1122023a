//! What the best bot would do now.

use super::{Estimate, Thinking};
use crate::text::{Tense, deeds, percent};
use crate::{Board, Command, Level};

/// The search bot's placements for a board, and how well they may be expected to go.
///
/// It takes about a fifth of a second on a usual board and up to a second on the largest, and uses none
/// of the game's dice. Whoever shows one should call
/// [`Session::mark_assisted`](crate::Session::mark_assisted).
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub(super) placements: Vec<Command>,
    pub(super) estimate: Estimate,
    pub(super) reason: String,
}

impl Hint {
    /// The hint for `board`. One board always gets the same one. [`Thinking`] makes it in steps.
    pub fn new(board: &Board) -> Self {
        let mut thinking = Thinking::new(board);
        loop {
            if let Some(hint) = thinking.advance() {
                return hint;
            }
        }
    }

    /// The commands to give before ending the turn, in order. There may be none.
    pub fn placements(&self) -> &[Command] {
        &self.placements
    }

    /// How the game may be expected to go with them.
    pub fn estimate(&self) -> Estimate {
        self.estimate
    }

    /// Its prospects in a few words, such as `87% to win`.
    pub fn odds(&self) -> String {
        self.estimate.odds()
    }

    /// Its main reason in one sentence, such as `A thrower at b2 would block the wasp at d2.`
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The hint in full: every placement, the [`reason`](Self::reason) and the prospects.
    pub fn advice(&self, level: &Level) -> String {
        let share = match self.estimate.chance() {
            ..0.01 => "next to none".to_owned(),
            0.99.. => "over 99%".to_owned(),
            chance => format!("about {}", percent(chance)),
        };
        let outlook = match self.estimate.is_partial() {
            true => {
                format!("As far ahead as it can look, it would hold out in {share} of such games.")
            }
            false => format!("The bot would win {share} of such games."),
        };
        format!(
            "The bot would {}, and end the turn. {} {outlook}",
            deeds(&self.placements, level, Tense::TO_DO),
            self.reason
        )
    }
}
