//! Line mode: typed commands in, lines of text out. It serves pipes and screen readers.

pub mod farewell;
mod play;
mod prompt;
pub mod review;
pub mod style;

use avb_core::chat::Voice;
use avb_core::chat::words::{Words, guide};
use avb_core::front::pages::remarks::Remarks;
use avb_core::text::ending;
use avb_core::{Replay, Session};
pub use play::play;
use style::PEN;

use crate::console;
use crate::error::Result;

/// The voice that the `--prose` flag chooses.
pub fn voice(prose: bool) -> Voice {
    if prose { Voice::Prose } else { Voice::Grid }
}

/// Prints a whole game: each command, what it did, and the board after each turn.
pub fn replay(session: &Session, voice: Voice, remarks: &Remarks) -> Result {
    let (mut out, mut replay) = (console::out(), Replay::new(session));
    let words = Words { voice, pen: PEN };
    writeln!(out, "{}\n\n{}", guide::title(PEN, session), words.position(replay.board()))?;
    let mut turn = replay.board().turn();
    loop {
        for refused in remarks.refused_after(replay.position()) {
            writeln!(out, "{}", refused.told())?;
        }
        let Some(events) = replay.forward() else { break };
        let command = replay.last_command().unwrap_or_default();
        writeln!(out, "> {command}\n{}", words.story(&events, session.level()))?;
        if std::mem::replace(&mut turn, replay.board().turn()) < turn {
            writeln!(out, "{}", words.position(replay.board()))?;
        }
    }
    let end = ending(replay.board()).unwrap_or_else(|| "The game is unfinished.".to_owned());
    writeln!(out, "{}", style::wrapped(&end, ""))?;
    Ok(remarks.ending().iter().try_for_each(|line| writeln!(out, "{line}"))?)
}
