//! Line mode: typed commands in, lines of text out. It serves pipes and screen readers.

mod board;
pub mod guide;
mod news;
mod play;
pub mod prompt;
pub mod review;
pub mod style;
mod voice;

use avb_core::text::ending;
use avb_core::{Board, Replay, Session};
pub use play::{echo, fight, play, say};
pub use voice::Voice;

use crate::console;
use crate::error::Result;

/// Prints a whole game: each command, what it did, and the board after each turn.
pub fn replay(session: &Session, voice: Voice) -> Result {
    let (mut out, mut replay) = (console::out(), Replay::new(session));
    let shown = |board: &Board| match voice {
        Voice::Grid => board::board(board, news::Detail::Full),
        Voice::Prose => voice.standing(board, true).unwrap_or_default(),
    };
    writeln!(out, "{}\n\n{}", guide::title(session), shown(replay.board()))?;
    let mut turn = replay.board().turn();
    while let Some(events) = replay.forward() {
        let command = replay.last_command().unwrap_or_default();
        writeln!(out, "> {command}\n{}", voice.story(&events, session.level()))?;
        if std::mem::replace(&mut turn, replay.board().turn()) < turn {
            writeln!(out, "{}", shown(replay.board()))?;
        }
    }
    let end = ending(replay.board()).unwrap_or_else(|| "The game is unfinished.".to_owned());
    Ok(writeln!(out, "{}", style::wrapped(&end, ""))?)
}
