//! What many tests need.

use std::ops::{Deref, DerefMut};

use avb_core::bot::Bot;
use avb_core::campaign::Daily;
use avb_core::front::Profile;
use avb_core::store::Store;
use avb_core::text::Input;
use avb_core::{Command, Dice, Level, Roster, Session};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn level(toml: &str) -> Level {
    Level::from_toml(toml, &Roster::new()).unwrap()
}

/// Types commands that are separated by `;`.
pub fn type_in(session: &mut Session, script: &str) {
    for line in script.split(';') {
        match Input::parse(line, session.level()).unwrap().unwrap() {
            Input::Place(ant, places) => drop(session.place_all(ant, &places).unwrap()),
            Input::Dismiss(place) => drop(session.apply(Command::Dismiss(place)).unwrap()),
            Input::End => drop(session.apply(Command::End).unwrap()),
            Input::Move(from, to) => drop(session.apply(Command::Move(from, to)).unwrap()),
            Input::Undo => session.undo().unwrap(),
            Input::Redo => drop(session.redo().unwrap()),
            other => panic!("{other:?} is no move"),
        }
    }
}

pub fn game(level: &Level, seed: u64, script: &str) -> Session {
    let mut session = Session::new(level, seed);
    type_in(&mut session, script);
    session
}

/// Lets `bot` play up to `turns` more turns.
pub fn play_turns(session: &mut Session, bot: &mut dyn Bot, turns: u32) {
    for _ in 0..turns {
        let mut dice = Dice::new(session.seed() ^ u64::from(session.board().turn()) << 32);
        for command in bot.plan(session.board(), &mut dice) {
            session.apply(command).unwrap();
        }
        if session.apply(Command::End).is_err() {
            return;
        }
    }
}

pub fn played_out(level: &Level, seed: u64, bot: &mut dyn Bot) -> Session {
    let mut session = Session::new(level, seed);
    play_turns(&mut session, bot, 200);
    session
}

/// A profile, with a second handle on its store, to look behind the pages.
pub struct Opened {
    profile: Profile,
    pub store: Store,
}

impl Opened {
    pub fn new(roster: Roster, store: Store, seed: fn() -> u64, today: fn() -> Daily) -> Self {
        Self { profile: Profile::new(roster, store.clone(), seed, today), store }
    }
}

impl Deref for Opened {
    type Target = Profile;

    fn deref(&self) -> &Profile {
        &self.profile
    }
}

impl DerefMut for Opened {
    fn deref_mut(&mut self) -> &mut Profile {
        &mut self.profile
    }
}
