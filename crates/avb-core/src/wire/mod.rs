//! The game in the shapes of the JSON protocol, to send and to receive with serde.
//!
//! A command travels as it is typed, and is answered by a [`Reply`].
//!
//! ```
//! use avb_core::{Colony, Level, text, wire};
//!
//! let level = Level::classic();
//! let mut server = Colony::new(&level, 7);
//! let mut serve = |request: &str| {
//!     let typed: wire::Command = serde_json::from_str(request).unwrap();
//!     let reply = match typed.resolve(&level) {
//!         Ok(command) => wire::Reply::new(server.apply(command), server.board()),
//!         Err(error) => wire::Reply::refused(error, server.board()),
//!     };
//!     serde_json::to_string(&reply).unwrap()
//! };
//!
//! let reply: wire::Reply = serde_json::from_str(&serve(r#""thrower b3""#))?;
//! assert!(matches!(reply.events[..], [wire::Event::Placed { row: 2, col: 1, .. }]));
//! assert_eq!(reply.state.position.to_board(&level)?.food(), 0);
//!
//! let reply: wire::Reply = serde_json::from_str(&serve(r#""harvester b3""#))?;
//! assert_eq!(reply.error.unwrap(), "b3 already holds a thrower");
//!
//! let reply: wire::Reply = serde_json::from_str(&serve(r#""undo""#))?;
//! assert_eq!(reply.error.unwrap(), "send one placement, one dismissal or 'end'");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod event;
mod state;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use event::Event;
pub use state::{Aimed, Extras, GoalState, Group, NextWave, Species, State};

use crate::text::{Input, InputError, typed};
use crate::{Board, Level, Refusal};

/// One [command](crate::Command) as it is typed, such as `"thrower b3"` or `"end"`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Command(String);

impl Command {
    /// `command`, which is for a game of `level`.
    pub fn new(command: crate::Command, level: &Level) -> Self {
        Self(typed(command, level))
    }

    /// The command that it stands for in a game of `level`.
    ///
    /// # Errors
    /// It is not exactly one command.
    pub fn resolve(&self, level: &Level) -> Result<crate::Command, InputError> {
        let command = Input::parse(&self.0, level)?.and_then(|input| input.command());
        command.ok_or_else(|| match level.stride() > 0 || level.power(0).is_some() {
            true => InputError::new("send one placement, dismissal, move or power, or 'end'"),
            false => InputError::new("send one placement, one dismissal or 'end'"),
        })
    }
}

/// The answer to a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reply {
    /// Whether it was carried out.
    pub ok: bool,
    /// Why it was not, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// What happened, in order.
    pub events: Vec<Event>,
    /// The board afterwards.
    pub state: State,
}

impl Reply {
    /// The answer to a command that gave `outcome`, and left `board`.
    pub fn new(outcome: Result<Vec<crate::Event>, Refusal>, board: &Board) -> Self {
        match outcome {
            Ok(events) => {
                let events = events.into_iter().map(|event| Event::new(event, board.level()));
                Self { ok: true, error: None, events: events.collect(), state: State::new(board) }
            }
            Err(refusal) => Self::refused(refusal, board),
        }
    }

    /// The answer to a request that was not carried out, such as one that is no command.
    pub fn refused(cause: impl fmt::Display, board: &Board) -> Self {
        let error = Some(cause.to_string());
        Self { ok: false, error, events: Vec::new(), state: State::new(board) }
    }
}
