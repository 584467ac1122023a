//! What is wrong with the level, or else how the bots fare on it.

use super::WorkshopPage;
use crate::front::Difficulty;

/// A sentence or two on the level as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// Why it cannot be played.
    Fault(String),
    /// What is allowed, but is likely a slip.
    Warning(String),
    /// How hard the bots find it so far.
    Trial(String),
}

impl WorkshopPage {
    /// If it `is_brief`, a trial tells only of the two best bots.
    pub fn status(&self, is_brief: bool) -> Status {
        match self.editor.checked() {
            Err(fault) => Status::Fault(fault.into()),
            Ok((level, difficulty)) => match self.draft().warning(level, &self.roster) {
                Some(warning) => Status::Warning(warning),
                None => Status::Trial(estimate(difficulty, is_brief)),
            },
        }
    }

    /// Whether the bots have more games to play.
    pub fn is_on_trial(&self) -> bool {
        self.editor.checked().is_ok_and(|(_, difficulty)| difficulty.progress() < 1.0)
    }

    /// Lets the bots play on for a few milliseconds, and says whether they have more to play.
    pub fn advance(&mut self) -> bool {
        self.editor.difficulty().is_some_and(|difficulty| !difficulty.advance())
    }
}

fn estimate(difficulty: &Difficulty, is_brief: bool) -> String {
    let Some(verdict) = difficulty.verdict() else { return "The bots are trying it.".into() };
    let fares = difficulty.fares().iter().skip(if is_brief { 2 } else { 0 });
    let played = fares.filter(|fare| fare.games > 0);
    let wins = Vec::from_iter(played.map(|it| format!("{} {} of {}", it.bot, it.won, it.games)));
    format!("It is {verdict}. Games won by bots: {}.", wins.join(", "))
}
