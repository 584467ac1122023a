//! What a player can do to a game, and why it may be refused.

use crate::{Command, Place, Refusal, SpeciesId};

/// One intention of the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// An ant in each place, all of them or none.
    Place(SpeciesId, Vec<Place>),
    /// Lets the bees fly.
    EndTurn,
    /// Dismisses or moves an ant, or plays a power.
    Do(Command),
    /// Ends turns until there is something to decide.
    Wait,
    /// The same, but a turn at each [`advance`](super::Game::advance), so that each is seen. Any
    /// action but a pause stops that.
    WaitAndWatch,
    /// Puts back what it can of the ants that died last turn. One undo takes them all back.
    Rebuild,
    /// Ends turn after turn, for as long as nothing that is left can hurt a queen. Any action but a
    /// pause stops that.
    PlayOut,
    /// Takes back the last command.
    Undo,
    /// Plays it again.
    Redo,
    /// Sets the bot thinking about a hint.
    Hint,
    /// Makes the hint's moves. One undo takes them all back.
    AcceptHint,
    /// Lets the bot of this name, one of [`bot::NAMES`](crate::bot::NAMES), play turn after turn.
    LetBotPlay(&'static str),
    /// Drops the hint, or takes over from the bot.
    StopHelp,
    /// Stops time. Any action but this one starts it again.
    Pause,
    /// Starts time again.
    Resume,
    /// Answers the [`Question`] with yes. Any other action answers it with no.
    Confirm,
    /// Answers it with no, and does nothing else.
    Decline,
}

/// Why an action was not carried out. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    /// The rules forbid it.
    #[error(transparent)]
    Rules(#[from] Refusal),
    /// It was meant for the turn that the clock ended a moment ago.
    #[error("the clock has just ended that turn")]
    TimeWasUp,
    /// No hint is showing.
    #[error("there is no hint to accept: ask for one first")]
    NoHint,
    /// No ant died last turn, or none of them can be bought and placed again.
    #[error("no ant that was lost last turn can be put back")]
    NothingToRebuild,
    /// The game would not surely win itself.
    #[error("a queen may still be in danger, so the game cannot be played out")]
    StillInDanger,
    /// An insect's code panicked, with this message, in a game that the bot was trying out.
    #[error("the bot had to stop, because an insect's code panicked: {0}")]
    Panicked(String),
}

/// Help that waits for a yes, because it would cost the game its stars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub(super) action: Action,
    pub(super) cost: &'static str,
}

impl Question {
    pub(super) const COST_OF_HELP: &str = "With help, this game earns no stars and sets no record.";

    /// Before a game is taken up at an earlier turn.
    pub(in crate::front) const GOING_BACK: Self =
        Self { action: Action::Undo, cost: Self::COST_OF_HELP };

    /// What a yes would cost.
    pub fn cost(&self) -> &'static str {
        self.cost
    }

    /// What is being asked, such as `Take a hint?`.
    pub fn text(&self) -> &'static str {
        match self.action {
            Action::Undo => "Take back a turn?",
            Action::LetBotPlay(_) => "Let the bot play?",
            _ => "Take a hint?",
        }
    }
}
