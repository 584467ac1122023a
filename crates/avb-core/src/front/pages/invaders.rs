//! What a front end puts around Space Invaders: the pause, the explosions, the announcements
//! and the best score.

use std::time::Duration;

use crate::Dice;
use crate::front::palette;
use crate::invaders::{Driver, Event, Kind, SpaceInvaders, Status, art};
use crate::text::with_commas;

/// The backdrop.
pub const NIGHT: [u8; 3] = [16, 14, 34];

/// How long an event stays on show, and the last moment of a game before its verdict, in seconds.
const LINGER: f32 = 1.4;

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The game, or the explosion that ended it.
    Running,
    /// A game that waits.
    Paused,
    /// The verdict.
    Over,
}

/// A fragment of an explosion, in the game's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Spark {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
    /// Red, green and blue.
    pub color: [u8; 3],
    /// From 1 when it is new down to 0.
    pub life: f32,
}

/// One game as a person plays it.
#[derive(Debug)]
pub struct InvadersGame {
    driver: Driver,
    paused: bool,
    /// The best score before this game.
    best: u32,
    /// Recent events, with their age in seconds.
    recent: Vec<(Event, f32)>,
    since_end: f32,
}

impl InvadersGame {
    /// Starts `game`, with `best` as the score to beat.
    pub fn new(game: SpaceInvaders, best: u32) -> Self {
        Self { driver: Driver::new(game), paused: false, best, recent: Vec::new(), since_end: 0.0 }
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
    pub fn phase(&self) -> Phase {
        match self.game().status() {
            Status::Playing if self.paused => Phase::Paused,
            _ if self.since_end < LINGER => Phase::Running,
            _ => Phase::Over,
        }
    }

    /// Pauses or goes on. No key stays down across a pause, since its release may go unseen.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.driver.release_all();
    }

    /// Lets time pass, and returns what happened.
    pub fn advance(&mut self, elapsed: Duration) -> &[Event] {
        if self.phase() != Phase::Running {
            return &[];
        }
        let seconds = elapsed.as_secs_f32();
        if self.game().status() != Status::Playing {
            self.since_end += seconds;
        }
        self.recent.iter_mut().for_each(|(_, age)| *age += seconds);
        self.recent.retain(|&(_, age)| age < LINGER);
        let events = self.driver.advance(elapsed);
        self.recent.extend(events.iter().map(|&event| (event, 0.0)));
        events
    }

    /// The best score, this game included. `None` for a game that records are not kept for.
    pub fn best(&self) -> Option<u32> {
        self.game().is_standard().then(|| self.best.max(self.game().score()))
    }

    /// Whether this game has beaten the best score.
    pub fn is_record(&self) -> bool {
        self.game().is_standard() && self.game().score() > self.best
    }

    /// The fragments of every explosion.
    pub fn sparks(&self) -> impl Iterator<Item = Spark> {
        self.recent.iter().filter_map(|&(event, age)| burst(event, age)).flatten()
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

    /// The heading and the lines to show over a game that is paused or over.
    pub fn verdict(&self) -> (&'static str, Vec<String>) {
        let game = self.game();
        let (heading, cause) = match game.status() {
            Status::Playing => ("Paused", None),
            Status::Won => ("You win!", Some("The swarm is beaten.")),
            Status::Lost if game.lives() == 0 => ("Game over", Some("You were stung.")),
            Status::Lost => ("Game over", Some("The swarm has landed.")),
        };
        let score = with_commas(game.score().into());
        let score = match self.best() {
            _ if self.is_record() => format!("{score} points: a new best!"),
            Some(best @ 1..) => {
                format!("{score} points. Your best is {}.", with_commas(best.into()))
            }
            _ => format!("{score} points."),
        };
        (heading, cause.map(str::to_owned).into_iter().chain([score]).collect())
    }
}

fn burst(event: Event, age: f32) -> Option<impl Iterator<Item = Spark>> {
    let (x, y, color, count, reach, lasts) = match event {
        Event::Destroyed { x, y, color, .. } => (x, y, color, 20, 34.0, 0.4),
        Event::Eroded { x, y } => (x, y, palette::EARTH, 5, 16.0, 0.25),
        Event::ShipHit { x, y } => (x, y, art::SHIP.main_color(), 48, 80.0, 0.9),
        _ => return None,
    };
    let life = Some(1.0 - age / lasts).filter(|&life| life > 0.0)?;
    let mut dice = Dice::new((x as u64) << 32 | y as u64);
    Some((0..count).map(move |index| {
        let angle = index as f32 / count as f32 * std::f32::consts::TAU;
        let distance = reach * (1.2 - life * life) * (30 + dice.below(70)) as f32 / 100.0;
        Spark {
            x: x as f32 + distance * angle.cos(),
            y: y as f32 + distance * angle.sin(),
            color: if index % 3 == 0 && count > 5 { palette::PAPER } else { color },
            life,
        }
    }))
}
