//! How a screen asks for the next one, without knowing it.

use std::collections::BTreeMap;

use avb_core::campaign::Expedition;
use avb_core::front::pages::camp::belongings;
use avb_core::front::{self, Game};
use avb_core::text::narrate;
use avb_core::{Replay, Session, Species};

/// Where to go next.
pub type Go = front::Go<Route>;

/// A screen, and what it opens on.
pub enum Route {
    /// One that the window has too.
    Shared(front::Route),
    /// The screen beneath all the others.
    Title,
    /// Those that an expedition has fought: one at least.
    Battles(Vec<Session>),
    Notes(Notes),
    /// An almanac of only these species, and the index of the one to open at.
    Almanac(Vec<Species>, usize),
}

/// Terms, and what each means.
pub struct Notes {
    pub title: &'static str,
    pub entries: Vec<(String, String)>,
}

impl From<front::Route> for Route {
    fn from(route: front::Route) -> Self {
        Self::Shared(route)
    }
}

impl From<Notes> for Route {
    fn from(notes: Notes) -> Self {
        Self::Notes(notes)
    }
}

impl Route {
    pub fn play(game: Game) -> Self {
        front::Route::play(game).into()
    }

    pub fn replay(session: &Session) -> Self {
        front::Route::replay(session).into()
    }

    pub fn review(session: &Session) -> Self {
        front::Route::review(session).into()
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

    /// The cards with their traits, the gifts and the handicaps of `run`.
    pub fn kit(run: &Expedition) -> Self {
        let held = belongings(run).into_iter();
        Self {
            title: "Cards, gifts and handicaps",
            entries: held.map(|it| (it.name, it.line)).collect(),
        }
    }
}
