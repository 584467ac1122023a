//! The expedition by typed commands: as lines, and as JSON.

pub mod json;
pub mod line;

use avb_core::campaign::{Expedition, PickError};
use avb_core::store;
use avb_core::text::printable;

use crate::reader::Line;
use crate::typed::{Refused, expand_home};

/// What can be typed between battles.
const COMMANDS: [(&str, &str); 4] = [
    ("pick 2, 2", "Take the choice with that number"),
    ("save FILE", "Write the run to a file, for avb expedition --load"),
    ("help, ?", "Show this, and the choices again"),
    ("quit, q", "Leave the expedition"),
];

/// What a command between battles gives.
enum Answer {
    /// The index of a choice, which may be past the last.
    Pick(usize),
    Saved(String),
    Help,
    Quit,
}

/// A plus for each upgrade of a card. An edited file may claim any number.
pub fn pluses(upgrades: u32) -> String {
    "+".repeat(upgrades.min(9) as usize)
}

/// Reads a line that was typed at `count` choices, in `run` or in the lobby. A blank line or a
/// comment gives `None`.
fn obey(line: Line, run: Option<&Expedition>, count: usize) -> Result<Option<Answer>, Refused> {
    let line = line?;
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (word, rest) = (word.to_lowercase(), rest.trim());
    let number = match (word.as_str(), run) {
        _ if line.is_empty() || line.starts_with('#') => return Ok(None),
        ("quit" | "q" | "exit", _) => return Ok(Some(Answer::Quit)),
        ("help" | "?", _) => return Ok(Some(Answer::Help)),
        ("save", Some(run)) if !rest.is_empty() => {
            store::write_expedition(expand_home(rest), run)?;
            return Ok(Some(Answer::Saved(printable(rest))));
        }
        (_, Some(run)) if run.is_over() => return Err(PickError::Over.into()),
        ("pick", _) => rest,
        _ if line.parse::<i64>().is_ok() => line,
        _ => return Err(Refused::BetweenBattles(count)),
    };
    let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    Ok(Some(Answer::Pick(index.ok_or(PickError::NoSuchOffer(count))?)))
}
