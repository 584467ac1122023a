//! How a screen asks for the next one, without knowing it.

use avb_core::front::{Briefing, Game, Profile, Start, Viewer};
use avb_core::store::{SavedGame, Slot};
use avb_core::{Loading, Session, Species};

/// A screen, and what it opens on.
pub enum Route {
    Menu(Page),
    Briefing(Box<Briefing>),
    Play(Box<Game>),
    Replay(Box<Session>),
    Review(Box<Session>),
    Help(Vec<Species>),
    /// These species, and the index of the one to open at.
    Almanac(Vec<Species>, usize),
    /// A save that takes a while to load.
    Loading(Slot, Box<Loading>, Purpose),
}

/// A list that the menu can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    /// By its index among the built-in packs.
    Pack(usize),
    /// The packs in the data folder, and one of them by its index.
    OwnPacks,
    OwnPack(usize),
    Levels,
    Games,
}

/// What a saved game is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Restart,
    Replay,
    Review,
}

/// Where to go next.
pub enum Go {
    Stay,
    Push(Route),
    Replace(Route),
    Back,
    /// Lends the terminal to the other game.
    Invaders,
    Quit,
}

impl From<Start> for Route {
    fn from(start: Start) -> Self {
        match start {
            Start::Game(game) => Self::Play(game),
            Start::Briefing(briefing) => Self::Briefing(briefing),
            Start::Camp(_) => Self::Menu(Page::Main),
        }
    }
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

    /// The way to a saved game, or `None` and a notice if it cannot be read.
    pub fn saved(game: &SavedGame, purpose: Purpose, profile: &mut Profile) -> Option<Self> {
        let (slot, mut loading) = profile.begin_loading(game)?;
        match loading.advance() {
            true => Self::loaded(slot, loading.finish(), purpose, profile),
            false => Some(Self::Loading(slot, Box::new(loading), purpose)),
        }
    }

    /// The way to a game that has been loaded, or `None` and a notice if it may not be shown.
    pub fn loaded(
        slot: Slot,
        session: Session,
        purpose: Purpose,
        profile: &mut Profile,
    ) -> Option<Self> {
        let game = profile.resume(slot, session);
        Some(match purpose {
            Purpose::Play => Self::play(game),
            Purpose::Restart => Self::play(game.restarted()),
            Purpose::Replay | Purpose::Review if !Viewer::allows(game.session()) => {
                profile.notify(Viewer::HIDDEN);
                return None;
            }
            Purpose::Replay => Self::replay(game.session()),
            Purpose::Review => Self::review(game.session()),
        })
    }
}
