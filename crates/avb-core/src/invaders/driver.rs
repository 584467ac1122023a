//! Playing in real time, without a clock.

use std::time::Duration;

use super::controls::Controls;
use super::{Button, Event, SpaceInvaders, Sprite, Status};

/// Time is counted in thirtieths of a nanosecond, in which an update is a whole number.
const UPDATE: u64 = 1_000_000_000;
const UNITS_PER_NANOSECOND: u64 = SpaceInvaders::UPDATES_PER_SECOND as u64;
/// A longer gap is a stall, not a slow frame: nobody could have played through it.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

/// Runs a game for a person: exactly 30 updates a second at any frame rate, and no key press lost.
///
/// Report each key as it goes down and up, and once a frame the time that has passed. To pause,
/// stop calling [`advance`](Self::advance).
///
/// ```
/// use std::time::Duration;
/// use avb_core::invaders::{Button, Driver, Event, Mode, SpaceInvaders};
///
/// let mut driver = Driver::new(SpaceInvaders::standard(Mode::Arcade, 7));
/// driver.press(Button::Fire);
/// driver.release(Button::Fire);
/// assert!(driver.advance(Duration::from_millis(100)).contains(&Event::Fired));
/// assert_eq!(driver.game().tick(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct Driver {
    game: SpaceInvaders,
    controls: Controls,
    /// Time that has passed but is not yet played: less than one update.
    lag: u64,
    /// Each sprite's id and centre before the last update, by id.
    before: Vec<(u64, i32, i32)>,
    events: Vec<Event>,
}

impl Driver {
    /// Takes charge of a game, with no button down.
    pub fn new(game: SpaceInvaders) -> Self {
        Self { game, controls: Controls::default(), lag: 0, before: Vec::new(), events: Vec::new() }
    }

    /// The game as of the last update.
    pub fn game(&self) -> &SpaceInvaders {
        &self.game
    }

    /// Gives the game back.
    pub fn into_game(self) -> SpaceInvaders {
        self.game
    }

    /// A button goes down. It counts for at least one update, however soon it is released.
    ///
    /// Pressing a button that is down does nothing. Of left and right, the later press wins.
    pub fn press(&mut self, button: Button) {
        self.controls.press(button);
    }

    /// A button comes up.
    pub fn release(&mut self, button: Button) {
        self.controls.release(button);
    }

    /// Lets go of everything, and forgets presses not yet played: for a pause or a loss of focus.
    pub fn release_all(&mut self) {
        self.controls = Controls::default();
    }

    /// Whether no button is down.
    pub(crate) fn is_let_go(&self) -> bool {
        self.controls.is_let_go()
    }

    /// A press whose release will never be reported, as in most terminals: one shot, or a tenth of
    /// a second's move. A key that repeats keeps the ship moving.
    pub fn nudge(&mut self, button: Button) {
        self.controls.nudge(button);
    }

    /// Plays the updates that are due after `elapsed` more time, and returns their events.
    ///
    /// More than a second counts as one second.
    pub fn advance(&mut self, elapsed: Duration) -> &[Event] {
        self.events.clear();
        self.lag += elapsed.min(LONGEST_FRAME).as_nanos() as u64 * UNITS_PER_NANOSECOND;
        while self.lag >= UPDATE {
            self.lag -= UPDATE;
            self.before.clear();
            self.before.extend(self.game.items().map(|item| (item.id(), item.x(), item.y())));
            self.before.sort_unstable();
            self.controls.apply(&mut self.game);
            self.events.extend_from_slice(self.game.update());
        }
        &self.events
    }

    /// How long a front end may sleep before the next update is due.
    pub fn until_update(&self) -> Duration {
        Duration::from_nanos((UPDATE - self.lag).div_ceil(UNITS_PER_NANOSECOND))
    }

    /// Every sprite with the x and y to draw its centre at: part of the way from where it was
    /// before the last update to where it is now, so that motion is smooth at any frame rate.
    pub fn smoothed_items(&self) -> impl ExactSizeIterator<Item = (&dyn Sprite, f32, f32)> + Clone {
        let playing = self.game.status() == Status::Playing;
        let progress = if playing { self.lag as f32 / UPDATE as f32 } else { 1.0 };
        let blend = move |from: i32, to: i32| from as f32 + (to - from) as f32 * progress;
        self.game.items().map(move |item| {
            let found = self.before.binary_search_by_key(&item.id(), |&(id, ..)| id);
            let (_, x, y) = found.map_or((0, item.x(), item.y()), |index| self.before[index]);
            (item, blend(x, item.x()), blend(y, item.y()))
        })
    }
}
