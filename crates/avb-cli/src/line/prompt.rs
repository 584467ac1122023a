//! Waits for a line, or for the timer.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use avb_core::Countdown;

use crate::reader::{Line, Lines};

pub enum Answer {
    Typed(Line),
    TimeUp,
    Closed,
}

pub struct Prompt {
    lines: Receiver<io::Result<Line>>,
    countdown: Option<Countdown>,
    last_tick: Instant,
}

impl Prompt {
    pub fn new(timer: Option<Duration>) -> Self {
        // Standard input cannot be read with a timeout, so a thread waits on it.
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            Lines::new(io::stdin().lock()).try_for_each(|line| sender.send(line))
        });
        Self { lines, countdown: timer.map(Countdown::new), last_tick: Instant::now() }
    }

    /// The countdown as it stands at this moment.
    pub fn countdown(&mut self) -> Option<&mut Countdown> {
        let last_tick = std::mem::replace(&mut self.last_tick, Instant::now());
        let countdown = self.countdown.as_mut()?;
        countdown.advance(self.last_tick - last_tick);
        Some(countdown)
    }

    pub fn set_timer(&mut self, timer: Option<Duration>) {
        (self.countdown, self.last_tick) = (timer.map(Countdown::new), Instant::now());
    }

    pub fn wait(&mut self) -> io::Result<Answer> {
        let left = self.countdown().filter(|countdown| !countdown.is_paused()).map(|c| c.left());
        let received = match left {
            Some(Duration::ZERO) => Err(RecvTimeoutError::Timeout),
            Some(left) => self.lines.recv_timeout(left),
            None => self.lines.recv().map_err(RecvTimeoutError::from),
        };
        match received {
            Ok(line) => line.map(Answer::Typed),
            Err(RecvTimeoutError::Timeout) => Ok(Answer::TimeUp),
            Err(RecvTimeoutError::Disconnected) => Ok(Answer::Closed),
        }
    }
}
