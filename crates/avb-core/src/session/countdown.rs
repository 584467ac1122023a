//! The timer's arithmetic. The front end reads the clock, and ends the turn.

use std::ops::RangeInclusive;
use std::time::Duration;

/// The time left in a timed turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    allowed: Duration,
    left: Duration,
    paused: bool,
}

impl Countdown {
    /// The shortest and the longest time for a turn.
    pub const LIMITS: RangeInclusive<Duration> =
        Duration::from_millis(100)..=Duration::from_secs(3_600);

    /// A running countdown with all of `allowed` left.
    pub fn new(allowed: Duration) -> Self {
        Self { allowed, left: allowed, paused: false }
    }

    /// Lets `elapsed` pass, and says whether the turn must end. Time past the end is dropped, so a
    /// game that was suspended does not race to catch up.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        if !self.paused {
            self.left = self.left.saturating_sub(elapsed);
        }
        !self.paused && self.left.is_zero()
    }

    /// Gives a new turn its full time.
    pub fn restart(&mut self) {
        self.left = self.allowed;
    }

    /// The time left.
    pub fn left(&self) -> Duration {
        self.left
    }

    /// The time that a turn starts with.
    pub fn allowed(&self) -> Duration {
        self.allowed
    }

    /// Whether time stands still. A front end hides the board while it does.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Stops or starts it.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }
}
