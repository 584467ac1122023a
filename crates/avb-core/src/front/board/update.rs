//! What a game or a replay tells the screen that shows it.

use crate::{Board, Event};

/// What an action, or the passing of time, has changed.
#[derive(Debug)]
pub enum Update {
    /// The board is as it was.
    Nothing,
    /// Commands were carried out: show them.
    Played {
        /// The board that they began on.
        before: Box<Board>,
        /// What they did, in order.
        events: Vec<Event>,
    },
    /// The board is another one, as after an undo: draw it afresh.
    Jumped,
    /// A hint is ready.
    Hinted,
}
