//! How a screen asks for the next one, without knowing it.

use std::collections::BTreeMap;

use avb_core::campaign::Expedition;
use avb_core::front::{Briefing, Camp, Game, Profile, Start, Viewer};
use avb_core::store::{SavedGame, Slot};
use avb_core::text::{narrate, printable};
use avb_core::{Loading, Replay, Session, Species};

/// A screen, and what it opens on.
pub enum Route {
    Menu(Page),
    Briefing(Box<Briefing>),
    Play(Box<Game>),
    Replay(Box<Session>),
    Review(Box<Session>),
    Camp(Box<Camp>),
    /// Those that an expedition has fought: one at least.
    Battles(Vec<Session>),
    Records,
    Notes(Notes),
    NewGame,
    /// With the species that its almanac lists.
    Help(Topic, Vec<Species>),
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
    Games,
}

/// Terms, and what each means.
pub struct Notes {
    pub title: &'static str,
    pub entries: Vec<(String, String)>,
}

/// A page of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Basics,
    Keys,
    Signs,
    Rules,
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
            Start::Camp(camp) => Self::Camp(camp),
        }
    }
}

impl From<Notes> for Route {
    fn from(notes: Notes) -> Self {
        Self::Notes(notes)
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

impl Notes {
    /// Playing more turns than this again would keep the player waiting.
    const MOST_TURNS: u32 = 200;

    /// The turns of `session` told in full, the latest first.
    pub fn log(session: &Session) -> Self {
        let mut turns = BTreeMap::<_, Vec<_>>::new();
        Replay::at_end(session).recall(Self::MOST_TURNS, |turn, events, _| {
            turns.entry(turn).or_default().extend(narrate(&events, session.level()));
        });
        let turns = turns.into_iter().rev();
        let mut entries =
            Vec::from_iter(turns.map(|(turn, told)| (format!("Turn {turn}"), told.join(" "))));
        if entries.is_empty() && session.can_undo() {
            entries.push(("No log".into(), "Too many bees have flown to tell it again.".into()));
        }
        Self { title: "The log", entries }
    }

    /// The gifts and the handicaps of `run`.
    pub fn kit(run: &Expedition) -> Self {
        let gifts = run.gifts().into_iter().map(|gift| (gift.name().into(), gift.description()));
        let handicaps = run.handicaps().iter().zip(1..);
        let handicaps = handicaps.map(|(text, rank)| (format!("Rank {rank}"), printable(text)));
        Self { title: "Gifts and handicaps", entries: gifts.chain(handicaps).collect() }
    }
}
