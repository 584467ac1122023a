//! Waits for a line, or for the timer.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::reader::{Line, Lines};

pub enum Answer {
    Typed(Line),
    TimeUp,
    Closed,
}

pub struct Prompt(Receiver<io::Result<Line>>);

impl Prompt {
    pub fn new() -> Self {
        // Standard input cannot be read with a timeout, so a thread waits on it.
        let (sender, lines) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            Lines::new(io::stdin().lock()).try_for_each(|line| sender.send(line))
        });
        Self(lines)
    }

    pub fn wait(&self, limit: Option<Duration>) -> io::Result<Answer> {
        let received = match limit {
            Some(Duration::ZERO) => Err(RecvTimeoutError::Timeout),
            Some(limit) => self.0.recv_timeout(limit),
            None => self.0.recv().map_err(RecvTimeoutError::from),
        };
        match received {
            Ok(line) => line.map(Answer::Typed),
            Err(RecvTimeoutError::Timeout) => Ok(Answer::TimeUp),
            Err(RecvTimeoutError::Disconnected) => Ok(Answer::Closed),
        }
    }
}
