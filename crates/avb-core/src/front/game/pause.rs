//! What a player may do while a game is paused.

use super::{Action, Game, Pilot};
use crate::front::{Go, Profile, Route, Viewer};

/// A way on from a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseChoice {
    /// Back to the game.
    Resume,
    /// The same level and seed, from the start.
    StartAgain,
    /// To the replay of what has been played.
    Replay,
    /// To the rules.
    Help,
    /// To the settings.
    Settings,
    /// Back to the game, with the best bot playing it.
    BotPlays,
    /// Out of the game.
    Leave,
}

impl PauseChoice {
    /// A word or two, for a button.
    pub fn label(self) -> &'static str {
        match self {
            Self::Resume => "Resume",
            Self::StartAgain => "Start again",
            Self::Replay => "Replay so far",
            Self::Help => "How to play",
            Self::Settings => "Settings",
            Self::BotPlays => "Bot plays",
            Self::Leave => "Leave",
        }
    }

    /// Whether `game` allows it.
    pub fn is_open(self, game: &Game) -> bool {
        match self {
            Self::StartAgain => game.expedition().is_none(),
            Self::Replay => game.session().can_undo() && Viewer::allows(game.session()),
            Self::Resume | Self::Help | Self::Settings | Self::BotPlays | Self::Leave => true,
        }
    }

    /// Carries it out.
    pub fn take(self, game: &mut Game, profile: &mut Profile) -> Go {
        let action = match self {
            Self::Resume => Action::Resume,
            Self::BotPlays => Action::LetBotPlay(Pilot::STRONGEST),
            Self::StartAgain => return Go::Replace(Route::play(game.start_again(profile))),
            Self::Replay => return Go::Push(Route::replay(game.session())),
            Self::Help => return Go::Push(Route::help(game.session().level())),
            Self::Settings => return Go::Push(Route::Settings),
            Self::Leave => return Go::Back,
        };
        if let Err(refused) = game.act(action, profile) {
            profile.notify(refused.to_string());
        }
        Go::Stay
    }
}
