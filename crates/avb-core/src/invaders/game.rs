//! The game's state, and what a player can ask of it.

use serde::{Deserialize, Serialize};

use super::actor::Point;
use super::cast::Cast;
use super::fleet::Fleet;
use super::roles::Bullet;
use super::tuning::*;
use super::{Event, Kind, Mode, Options, SetupError, Sprite, bunker};
use crate::dice::{Dice, Stream};

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The game goes on.
    Playing,
    /// No alien is left. Only classic mode can be won.
    Won,
    /// The last life is gone, or an alien reached the ship's row.
    Lost,
}

/// A game of Space Invaders.
///
/// Between two calls of [`update`](Self::update), move the ship once at most and shoot if the
/// player asks. Once the game has ended, nothing changes it. A clone has the same future.
#[derive(Clone, Debug)]
pub struct SpaceInvaders {
    pub(super) height: i32,
    pub(super) width: i32,
    pub(super) options: Options,
    pub(super) cast: Cast,
    pub(super) fleet: Fleet,
    pub(super) dice: Dice,
    pub(super) status: Status,
    pub(super) tick: u64,
    pub(super) score: u32,
    pub(super) lives: u32,
    /// Updates until bombs may fall again.
    pub(super) truce: u32,
    /// Updates until the ship stops blinking.
    pub(super) shaken: u32,
    /// Updates until the next flyer.
    pub(super) flyer_wait: u32,
    /// Bullets fired since the last update, which has yet to report them.
    pub(super) fired: usize,
    pub(super) events: Vec<Event>,
}

impl SpaceInvaders {
    /// The height of the screen that the game is tuned for.
    pub const HEIGHT: u32 = 480;
    /// The width of the screen that the game is tuned for.
    pub const WIDTH: u32 = 640;
    /// The greatest height or width of a screen.
    pub const MAX_SIDE: u32 = 8_192;
    /// How often to call [`update`](Self::update) for a person to play.
    pub const UPDATES_PER_SECOND: u32 = 30;

    /// An arcade game with the default [`Options`]. The height comes first.
    ///
    /// # Errors
    ///
    /// If the screen is too small for the fleet, or a side is over [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(height: u32, width: u32) -> Result<Self, SetupError> {
        Self::with_options(height, width, Options::new())
    }

    /// A game with the given options. The height comes first.
    ///
    /// # Errors
    ///
    /// If the fleet is empty, the screen is too small for it, or a side is over
    /// [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn with_options(height: u32, width: u32, options: Options) -> Result<Self, SetupError> {
        options.check(height, width)?;
        Ok(Self::start(height as i32, width as i32, options))
    }

    /// A game of `mode` as it is tuned, and as best scores are kept for: on a screen of
    /// [`HEIGHT`](Self::HEIGHT) by [`WIDTH`](Self::WIDTH), with bombs and the mode's own fleet.
    pub fn standard(mode: Mode, seed: u64) -> Self {
        Self::start(Self::HEIGHT as i32, Self::WIDTH as i32, Options::new().mode(mode).seed(seed))
    }

    /// A new game with this one's screen and options, but another seed.
    #[must_use]
    pub fn restarted(&self, seed: u64) -> Self {
        Self::start(self.height, self.width, self.options.seed(seed))
    }

    fn start(height: i32, width: i32, options: Options) -> Self {
        let arcade = options.mode == Mode::Arcade;
        let mut cast = Cast::new(Point { x: width / 2, y: height - SHIP_ALTITUDE });
        if arcade {
            bunker::build(&mut cast, height, width);
        }
        Self {
            fleet: Fleet::deploy(&mut cast, &options, 1, width),
            dice: Dice::on(Stream::Invaders, options.seed),
            status: Status::Playing,
            tick: 0,
            score: 0,
            lives: if arcade { ARCADE_LIVES } else { 1 },
            truce: if arcade { TRUCE } else { 0 },
            shaken: 0,
            flyer_wait: FLYER_WAIT,
            fired: 0,
            events: Vec::new(),
            height,
            width,
            options,
            cast,
        }
    }

    /// Everything on the screen, in the order to draw it. The ship is always there, and first.
    pub fn items(
        &self,
    ) -> impl ExactSizeIterator<Item = &dyn Sprite> + DoubleEndedIterator + Clone {
        self.cast.list.iter().map(|actor| actor.as_ref() as &dyn Sprite)
    }

    /// Moves the ship one step to the left, or as far as the screen allows.
    pub fn move_left(&mut self) {
        self.steer(-SHIP_SPEED);
    }

    /// Moves the ship one step to the right, or as far as the screen allows.
    pub fn move_right(&mut self) {
        self.steer(SHIP_SPEED);
    }

    fn steer(&mut self, dx: i32) {
        if self.status == Status::Playing {
            let ship = self.cast.ship();
            let x = (ship.x() + dx).clamp(HALF_WIDTH, self.width - HALF_WIDTH);
            ship.shift(x - ship.x(), 0);
        }
    }

    /// Fires a bullet, unless two are on the screen already. Tells whether it did.
    pub fn shoot(&mut self) -> bool {
        let loaded = self.status == Status::Playing
            && self.cast.flying_of(Kind::Bullet).count() < MAX_BULLETS;
        if loaded {
            let ship = self.cast.ship().at();
            self.cast.add(Point { y: ship.y - HALF_HEIGHT, ..ship }, Bullet);
            self.fired += 1;
        }
        loaded
    }

    /// Whether the game goes on, and how it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many updates have been played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The points earned so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The lives left, counting the one in play.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// Which fleet is on the screen, counting from 1.
    pub fn fleet_number(&self) -> u32 {
        self.fleet.number
    }

    /// The screen's height in pixels.
    pub fn height(&self) -> u32 {
        self.height as u32
    }

    /// The screen's width in pixels.
    pub fn width(&self) -> u32 {
        self.width as u32
    }

    /// A shot hits when its centre is no further than this from its target's, in a straight line.
    pub fn hit_distance(&self) -> u32 {
        HIT_DISTANCE as u32
    }

    /// The distance between neighbouring aliens, across and down. A coarse display keeps the fleet
    /// in even ranks by scaling these to whole pixels.
    pub fn alien_spacing(&self) -> (u32, u32) {
        (COLUMN_SPACING as u32, ROW_SPACING as u32)
    }

    /// The rules being played.
    pub fn mode(&self) -> Mode {
        self.options.mode
    }

    /// The seed of the dice.
    pub fn seed(&self) -> u64 {
        self.options.seed
    }

    /// Whether this game is set up as [`standard`](Self::standard) sets one up, so that its score
    /// can be compared with others of its mode.
    pub fn is_standard(&self) -> bool {
        (self.height(), self.width()) == (Self::HEIGHT, Self::WIDTH) && self.options.is_standard()
    }
}
