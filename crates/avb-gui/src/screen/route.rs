//! How a screen asks for the next one, without knowing it.

use avb_core::campaign::Daily;
use avb_core::front::{Game, Profile};
use avb_core::invaders::Mode;
use avb_core::store::SavedGame;
use avb_core::{Level, Session};

/// Where to go next.
#[must_use]
pub enum Go {
    Stay,
    /// To a screen that comes back to this one.
    Push(Route),
    /// To a screen that takes this one's place.
    Replace(Route),
    /// To a screen with only the title beneath it.
    Start(Route),
    Back,
    Title,
    Quit,
}

/// A screen, and what it is to show.
pub enum Route {
    Campaign,
    NewGame,
    Saves,
    Help,
    Settings,
    /// Loads a saved game, and then goes on to the screen for this purpose.
    Load(Box<SavedGame>, Purpose),
    Play(Box<Game>),
    Replay(Box<Session>),
    Review(Box<Session>),
    InvadersLobby,
    /// With no seed, it draws one.
    Invaders(Mode, Option<u64>),
}

/// What a saved game is loaded for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Replay,
    Review,
}

impl Route {
    pub fn play(game: Game) -> Self {
        Self::Play(Box::new(game))
    }

    pub fn replay(session: &Session) -> Self {
        Self::Replay(Box::new(session.clone()))
    }

    pub fn review(session: &Session) -> Self {
        Self::Review(Box::new(session.clone()))
    }

    pub fn load(saved: SavedGame, purpose: Purpose) -> Self {
        Self::Load(Box::new(saved), purpose)
    }

    /// To the game of `level` that was left unfinished, or else a new one.
    pub fn level(level: &Level, profile: &mut Profile) -> Self {
        match profile.store.unfinished_of(level, &profile.roster) {
            Some(saved) => Self::load(saved, Purpose::Play),
            None => Self::play(profile.begin(level)),
        }
    }

    /// The same for a daily hive.
    pub fn daily(daily: Daily, profile: &mut Profile) -> Self {
        match profile.store.unfinished_daily(daily, &profile.roster) {
            Some(saved) => Self::load(saved, Purpose::Play),
            None => Self::play(profile.daily_game(daily)),
        }
    }
}
