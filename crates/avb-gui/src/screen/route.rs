//! How a screen asks for the next one, without knowing it.

use avb_core::campaign::{Daily, Pack};
use avb_core::front::editor::Draft;
use avb_core::front::{Briefing, Camp, Ending, Finale, Game, Profile, Start};
use avb_core::invaders::Mode;
use avb_core::store::SavedGame;
use avb_core::{Level, Session, Species};

use crate::art::Country;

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
    Packs,
    /// The map of a pack.
    Pack(Box<Pack>),
    Briefing(Box<Briefing>),
    /// A new ant, where it was won, and what follows it.
    Reward(Box<(Species, Country, Option<Finale>)>),
    Finale(Finale),
    /// An expedition between its battles, or the choice of one.
    Camp(Box<Camp>),
    Records,
    NewGame,
    Saves,
    /// With the species of the game that is open, whose numbers may not be the usual ones.
    Help(Vec<Species>),
    Almanac,
    Settings,
    /// The level editor, with a draft to open, or else the one that was left.
    Workshop(Option<Box<Draft>>),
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

    pub fn help(level: &Level) -> Self {
        Self::Help(level.species().into())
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

    /// To a saved game, or to its replay if it has ended.
    pub fn saved(saved: SavedGame) -> Self {
        let ended = saved.summary().outcome().is_some();
        Self::load(saved, if ended { Purpose::Replay } else { Purpose::Play })
    }

    pub fn start(start: Start) -> Self {
        match start {
            Start::Game(game) => Self::Play(game),
            Start::Briefing(briefing) => Self::Briefing(briefing),
            Start::Camp(camp) => Self::Camp(camp),
        }
    }

    /// To what a win of `level` has earned, if it has earned more than stars.
    pub fn celebration(ending: &Ending, level: &Level) -> Option<Self> {
        let finale = ending.finale.clone();
        match ending.reward.clone() {
            Some(ant) => Some(Self::Reward(Box::new((ant, Country::of(level), finale)))),
            None => finale.map(Self::Finale),
        }
    }

    /// To the map, if `level` is the latest to have opened, and begins a chapter.
    pub fn new_chapter(level: &Level, profile: &mut Profile) -> Option<Self> {
        let (pack, index) = profile.pack_of(level)?;
        let is_latest = profile.store.records().progress(&pack).levels_open() == index + 1;
        let is_first = pack.chapter_of(index).levels().start == index;
        (is_latest && is_first).then(|| Self::Pack(Box::new(pack)))
    }

    /// To the game of a pack's level that was left unfinished, or else a new one.
    pub fn level(pack: &Pack, index: usize, profile: &mut Profile) -> Self {
        match profile.store.unfinished_of(&pack.levels()[index].level(), &profile.roster) {
            Some(saved) => Self::load(saved, Purpose::Play),
            None => Self::start(profile.start(pack, index)),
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
