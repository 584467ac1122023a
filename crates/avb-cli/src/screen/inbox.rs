//! Terminal events and signals in one queue, so that waiting for either takes no CPU.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use ratatui::crossterm::event::{self, Event};

/// The shortest wait for an event: with none at all, crossterm does not look.
const GLANCE: Duration = Duration::from_micros(100);

pub enum Message {
    /// An event, and when it was read.
    Event(Event, Instant),
    Quit,
    Suspend,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix stops and continues a process"))]
    Continued,
    Refresh,
}

enum Delivery {
    Events(io::Result<VecDeque<Message>>),
    #[cfg(unix)]
    Signal(Message),
}

pub struct Inbox {
    deliveries: Receiver<Delivery>,
    /// The reader reads only when asked, which leaves the terminal free for queries in between.
    ask: Sender<()>,
    asked: bool,
    unread: VecDeque<Message>,
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        // Resizes are watched for from the first poll on, so it must come before the first frame.
        event::poll(Duration::ZERO)?;
        let (deliver, deliveries) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(deliver.clone())?;
        let (ask, requests) = mpsc::channel();
        thread::Builder::new().name("input".into()).spawn(move || {
            requests.iter().try_for_each(|()| deliver.send(Delivery::Events(read_waiting())))
        })?;
        Ok(Self { deliveries, ask, asked: false, unread: VecDeque::new() })
    }

    /// The next message, or `None` once `deadline` has passed.
    pub fn next(&mut self, deadline: Option<Instant>) -> io::Result<Option<Message>> {
        loop {
            if let Some(message) = self.unread.pop_front() {
                return Ok(Some(message));
            }
            if !std::mem::replace(&mut self.asked, true) {
                self.ask.send(()).map_err(io::Error::other)?;
            }
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            match self.deliveries.recv_timeout(left.unwrap_or(Duration::MAX)) {
                Ok(Delivery::Events(events)) => {
                    self.asked = false;
                    self.unread = events?;
                }
                #[cfg(unix)]
                Ok(Delivery::Signal(message)) => return Ok(Some(message)),
                Err(_) => return Ok(None),
            }
        }
    }
}

/// Waits for an event, and takes those that are already behind it too.
fn read_waiting() -> io::Result<VecDeque<Message>> {
    let mut events = vec![event::read()?];
    let now = Instant::now();
    // On a busy machine one glance can be over before it has looked, and the rest of a paste would
    // then pass for a held key.
    while events.len() < 4_096 && (event::poll(GLANCE)? || event::poll(GLANCE)?) {
        events.push(event::read()?);
    }
    Ok(events.into_iter().map(|event| Message::Event(event, now)).collect())
}

#[cfg(unix)]
fn forward_signals(deliver: Sender<Delivery>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let caught = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT];
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    thread::Builder::new().name("signals".into()).spawn(move || {
        signals.forever().try_for_each(|signal| {
            deliver.send(Delivery::Signal(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Continued,
                _ => Message::Quit,
            }))
        })
    })?;
    Ok(())
}
