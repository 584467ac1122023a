//! What a front end puts around Space Invaders: the pause, the explosions, the announcements
//! and the best score.

mod sparks;
mod words;

use std::time::Duration;

pub use sparks::Spark;
pub use words::{Figure, ModeEntry, modes};

use crate::front::{Go, Profile, Route};
use crate::invaders::{Driver, Event, Kind, Mode, SpaceInvaders, Status};
use crate::store::Store;

/// The backdrop.
pub const NIGHT: [u8; 3] = [16, 14, 34];

/// How long an event stays on show, and the last moment of a game before its verdict, in seconds.
const LINGER: f32 = 1.4;

/// With no key down and no points for this many seconds, the player may be on the way to a Quit
/// that gives the program no warning, as the Dock's does on macOS.
const LULL: f32 = 0.3;

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
    /// The game, or the explosion that ended it.
    Running,
    /// A game that waits.
    Paused,
    /// The verdict.
    Over,
}

/// What the player can ask for, other than to move and fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Stops the game.
    Pause,
    /// Goes on with it.
    Resume,
    /// Gives it up for another like it.
    NewGame,
    /// The same, once it is over.
    PlayAgain,
    /// Starts a game of the [other mode](InvadersGame::other_mode).
    OtherMode,
    /// Goes to the choice of a mode.
    ChangeMode,
    /// Goes to the title.
    Leave,
}

/// One game as a person plays it.
#[derive(Debug)]
pub struct InvadersGame {
    driver: Driver,
    paused: bool,
    /// The best score before this game.
    best: u32,
    /// The score when it was last kept.
    saved: u32,
    /// A handle of its own, so that closing the program in mid-game keeps a best score too.
    store: Store,
    /// Recent events, with their age in seconds.
    recent: Vec<(Event, f32)>,
    since_end: f32,
}

impl InvadersGame {
    /// Starts `game`, with the player's best score to beat.
    pub fn new(game: SpaceInvaders, profile: &mut Profile) -> Self {
        Self {
            best: profile.records().best_score(game.mode()),
            saved: 0,
            store: profile.store.clone(),
            driver: Driver::new(game),
            paused: false,
            recent: Vec::new(),
            since_end: 0.0,
        }
    }

    /// Starts a standard game. With no `seed`, it draws one.
    pub fn standard(mode: Mode, seed: Option<u64>, profile: &mut Profile) -> Self {
        Self::new(SpaceInvaders::standard(mode, seed.unwrap_or_else(profile.new_seed)), profile)
    }

    /// The game.
    pub fn game(&self) -> &SpaceInvaders {
        self.driver.game()
    }

    /// Where the key presses go, and the sprites come from.
    pub fn driver(&mut self) -> &mut Driver {
        &mut self.driver
    }

    /// What the player is looking at.
    pub fn play_state(&self) -> PlayState {
        match self.game().status() {
            Status::Playing if self.paused => PlayState::Paused,
            _ if self.since_end < LINGER => PlayState::Running,
            _ => PlayState::Over,
        }
    }

    /// The mode that is not being played.
    pub fn other_mode(&self) -> Mode {
        if self.game().mode() == Mode::Arcade { Mode::Classic } else { Mode::Arcade }
    }

    /// Does it, and keeps the best score.
    pub fn act(&mut self, action: Action, profile: &mut Profile) -> Go {
        self.keep_score(profile);
        // No key stays down across a pause, since its release may go unseen.
        self.driver.release_all();
        match action {
            Action::Pause => self.paused = true,
            Action::Resume => self.paused = false,
            Action::NewGame | Action::PlayAgain => {
                *self = Self::new(self.game().restarted((profile.new_seed)()), profile);
            }
            Action::OtherMode => *self = Self::standard(self.other_mode(), None, profile),
            Action::ChangeMode => return Go::Start(Route::InvadersLobby),
            Action::Leave => return Go::Title,
        }
        Go::Stay
    }

    /// Lets time pass, and returns what happened.
    pub fn advance(&mut self, elapsed: Duration, profile: &mut Profile) -> Vec<Event> {
        if self.play_state() != PlayState::Running {
            return Vec::new();
        }
        let seconds = elapsed.as_secs_f32();
        if self.game().status() != Status::Playing {
            self.since_end += seconds;
        }
        self.recent.iter_mut().for_each(|(_, age)| *age += seconds);
        self.recent.retain(|&(_, age)| age < LINGER);
        let events = self.driver.advance(elapsed).to_vec();
        self.recent.extend(events.iter().map(|&event| (event, 0.0)));
        let is_break = |event: &Event| matches!(event, Event::FleetCleared | Event::ShipHit { .. });
        let is_scoring =
            |&(event, age): &(Event, f32)| matches!(event, Event::Destroyed { .. }) && age < LULL;
        let is_lull = self.driver.is_let_go() && !self.recent.iter().any(is_scoring);
        if is_lull || events.iter().any(is_break) || self.game().status() != Status::Playing {
            self.keep_score(profile);
        }
        events
    }

    /// The best score, this game included. `None` for a game that records are not kept for.
    fn best(&self) -> Option<u32> {
        self.game().is_standard().then(|| self.best.max(self.game().score()))
    }

    /// Whether this game has beaten the best score.
    fn is_record(&self) -> bool {
        self.game().is_standard() && self.game().score() > self.best
    }

    /// The fragments of every explosion.
    pub fn sparks(&self) -> impl Iterator<Item = Spark> {
        self.recent.iter().filter_map(|&(event, age)| sparks::burst(event, age)).flatten()
    }

    /// The points of a flyer that was just hit, and where it was.
    pub fn bonus(&self) -> Option<(u32, i32, i32)> {
        self.recent.iter().find_map(|(event, _)| match *event {
            Event::Destroyed { kind: Kind::Flyer, points, x, y, .. } => Some((points, x, y)),
            _ => None,
        })
    }

    /// From 1 as the ship is hit down to 0.
    pub fn shock(&self) -> f32 {
        let hits = self.recent.iter().filter(|it| matches!(it.0, Event::ShipHit { .. }));
        hits.map(|(_, age)| 1.0 - age / 0.4).fold(0.0, f32::max)
    }

    /// News to show for a moment.
    pub fn announcement(&self) -> Option<String> {
        let news = self.recent.iter().rev().find_map(|(event, _)| match event {
            Event::FleetCleared => Some(format!("Fleet {}", self.game().fleet_number())),
            Event::ExtraLife => Some("Extra life".to_owned()),
            _ => None,
        });
        news.filter(|_| self.game().status() == Status::Playing)
    }

    /// Writing takes long enough to be felt, so this is for a break in the game.
    fn keep_score(&mut self, profile: &mut Profile) {
        let entered = self
            .is_unsaved()
            .then(|| profile.store.update_records(|records| records.enter_score(self.game())));
        self.saved = self.game().score();
        if let Some(Err(error)) = entered {
            profile.notify(format!("the best score was not saved: {error}"));
        }
    }

    fn is_unsaved(&self) -> bool {
        self.is_record() && self.saved != self.game().score()
    }
}

impl Drop for InvadersGame {
    fn drop(&mut self) {
        if self.is_unsaved() {
            // The program is closing, so there is nowhere left to report a failure.
            _ = self.store.update_records(|records| records.enter_score(self.driver.game()));
        }
    }
}
