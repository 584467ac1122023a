//! What a menu shows of a save, read without playing it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::save::{Header, damaged, object, parse, read_level};
use crate::{Level, Outcome, Roster, SaveError, Session};

/// A level grows in a save: its control characters take three bytes, and its numbers are all there.
const MAX_LEVEL_BYTES: usize = 4 * Level::MAX_BYTES;

/// A game that starts with its turn and its ids below this cannot run out of them within a save.
const LATEST_START: u32 = u32::MAX / 2;

/// What a save says of its game. Only loading it shows whether that is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    level: Level,
    seed: u64,
    assisted: bool,
    pub(super) start: Option<Standing>,
    pub(super) state: Standing,
}

#[derive(Deserialize)]
struct Skimmed<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    #[serde(borrow)]
    level: &'a RawValue,
    seed: String,
    assisted: bool,
    start: Option<Standing>,
    state: Standing,
}

/// A state without its insects.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Standing {
    turn: u32,
    queens: Vec<bool>,
    outcome: Option<Outcome>,
    next_id: Option<u32>,
}

impl Standing {
    pub fn can_start_a_game(&self) -> bool {
        self.turn.max(self.next_id.unwrap_or(0)) <= LATEST_START
    }
}

impl SaveSummary {
    /// Reads a save, and skips its commands and its insects.
    ///
    /// # Errors
    /// The text is not a whole save, or needs a species that `roster` lacks.
    pub fn from_json(text: &str, roster: &Roster) -> Result<Self, SaveError> {
        // One pass for a good save. Another kind of file, or a newer one, is told by its header.
        let Skimmed { format, version, level, seed, assisted, start, state } =
            parse(object(text)?).or_else(|error| Session::check_header(text).and(Err(error)))?;
        Header { format, version }.check()?;
        if level.get().len() > MAX_LEVEL_BYTES {
            return Err(damaged("its level is longer than any level file gives"));
        }
        let level = read_level(level.get(), roster)?;
        let seed = seed.parse().map_err(|_| damaged("the seed is not a whole number"))?;
        Ok(Self { level, seed, assisted, start, state })
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The seed of the game's dice.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the player has had help.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The turn that the game has reached, from 1.
    pub fn turn(&self) -> u32 {
        self.state.turn.max(1)
    }

    /// How many queens are alive.
    pub fn queens_alive(&self) -> usize {
        self.state.queens.iter().take(self.level.size()).filter(|&&alive| alive).count()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }
}
