//! How a page asks for the next one, without knowing it.

use super::editor::Draft;
use super::{Briefing, Camp, Celebration, Game, Loader, Viewer};
use crate::campaign::Pack;
use crate::invaders::Mode;
use crate::{Session, Species};

/// Where to go next. A front end that has pages of its own has its own kind of route.
#[derive(Debug)]
#[must_use]
pub enum Go<R = Route> {
    /// Nowhere.
    Stay,
    /// To a page that comes back to this one.
    Push(R),
    /// To a page that takes this one's place.
    Replace(R),
    /// To a page with only the title beneath it.
    Start(R),
    /// To the page beneath this one.
    Back,
    /// To the page beneath all the others.
    Title,
    /// Out of the program.
    Quit,
}

impl<R> Go<R> {
    /// How many of the `open` pages stay, and which is opened on top of those. `None` for no change.
    pub fn plan(self, open: usize) -> Option<(usize, Option<R>)> {
        Some(match self {
            Self::Stay => return None,
            Self::Push(route) => (open, Some(route)),
            Self::Replace(route) => (open.saturating_sub(1), Some(route)),
            Self::Start(route) => (open.min(1), Some(route)),
            Self::Back => (open.saturating_sub(1), None),
            Self::Title => (open.min(1), None),
            Self::Quit => (0, None),
        })
    }

    /// The same way, by a front end's own kind of route.
    pub fn widen<Own: From<R>>(self) -> Go<Own> {
        match self {
            Self::Stay => Go::Stay,
            Self::Push(route) => Go::Push(route.into()),
            Self::Replace(route) => Go::Replace(route.into()),
            Self::Start(route) => Go::Start(route.into()),
            Self::Back => Go::Back,
            Self::Title => Go::Title,
            Self::Quit => Go::Quit,
        }
    }
}

/// A page, and what it is to show.
#[derive(Debug)]
pub enum Route {
    /// The list of packs.
    Packs,
    /// The levels of one.
    Pack(Box<Pack>),
    /// The choice of cards for a level.
    Briefing(Box<Briefing>),
    /// A new ant, or the end of a pack's story.
    Celebration(Box<Celebration>),
    /// The choice of an expedition.
    Lobby,
    /// One between its battles, or at its end.
    Camp(Box<Camp>),
    /// The best results.
    Records,
    /// The form for any level and seed.
    NewGame,
    /// The saved games and runs.
    Saves,
    /// How to play, with the species of the game that is open, whose numbers may not be the usual ones.
    Help(Vec<Species>),
    /// Every species.
    Almanac,
    /// Sound, motion and the size of text.
    Settings,
    /// The level editor, with a draft to open, or else the one that was left.
    Workshop(Option<Box<Draft>>),
    /// A saved game that takes a while to load.
    Loading(Box<Loader>),
    /// A game.
    Play(Box<Game>),
    /// A game, to watch.
    Replay(Box<Viewer>),
    /// A game, with where it turned.
    Review(Box<Session>),
    /// The choice of a mode of Space Invaders.
    InvadersLobby,
    /// A game of that. With no seed, it draws one.
    Invaders(Mode, Option<u64>),
}

impl Route {
    /// To `game`.
    pub fn play(game: Game) -> Self {
        Self::Play(Box::new(game))
    }

    /// To the replay of `session`.
    pub fn replay(session: &Session) -> Self {
        Self::Replay(Box::new(Viewer::new(session)))
    }

    /// To its review.
    pub fn review(session: &Session) -> Self {
        Self::Review(Box::new(session.clone()))
    }

    /// To the help, for a game of `level`.
    pub fn help(level: &crate::Level) -> Self {
        Self::Help(level.species().into())
    }
}
