//! The clock of a timed game.

use std::time::Duration;

use crate::{Countdown, Session};

/// For this long after the clock has ended a turn, End turn was meant for that one.
const GRACE: Duration = Duration::from_millis(250);
/// The game is saved each time that this much has run off the clock.
const SAVED_EVERY: Duration = Duration::from_secs(1);
/// A clock that has run for less than this has not been started by anyone's choice.
const NOTICEABLE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub countdown: Countdown,
    /// Whether it ended the last turn itself.
    ran_out: bool,
    /// What it read when the game was last saved.
    saved: Duration,
}

impl Clock {
    /// `None` if `session` is not timed.
    pub fn of(session: &Session) -> Option<Self> {
        let mut countdown = Countdown::new(session.timer()?);
        let left = session.time_left().unwrap_or(countdown.allowed());
        countdown.advance(countdown.allowed() - left);
        Some(Self { countdown, ran_out: false, saved: left })
    }

    fn spent(&self) -> Duration {
        self.countdown.allowed() - self.countdown.left()
    }

    /// Gives a new turn its full time.
    pub fn restart(&mut self) {
        self.ran_out = self.countdown.left().is_zero();
        self.countdown.restart();
    }

    /// Whether a request to end the turn has come a moment too late. Only one request does.
    pub fn forgives(&mut self) -> bool {
        std::mem::take(&mut self.ran_out) && self.spent() <= GRACE
    }

    /// The time that has run off since the game was saved.
    fn unsaved(&self) -> Duration {
        self.saved.saturating_sub(self.countdown.left())
    }

    pub fn is_due_a_save(&self) -> bool {
        self.unsaved() >= SAVED_EVERY
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved() < NOTICEABLE
    }

    /// What the save that is being made should hold.
    pub fn reading_to_save(&mut self) -> Option<Duration> {
        self.saved = self.countdown.left();
        (self.spent() >= NOTICEABLE).then_some(self.saved)
    }
}
