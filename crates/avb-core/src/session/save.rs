//! The save format, which is also the replay format.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Countdown, History, Session, Step};
use crate::colony::Snapshot;
use crate::text::{Input, excerpt, printable, without_bom};
use crate::{Colony, Level, Roster};

const FORMAT: &str = "ants-versus-bees";
const VERSION: u64 = 1;

/// Why some text could not be loaded as a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It is longer than [`Session::MAX_BYTES`].
    #[error("a save may be up to 64 MiB")]
    TooLarge,
    /// It is some other kind of file.
    #[error("it is not an Ants versus Bees save")]
    NotASave,
    /// It ends too soon.
    #[error("the save is cut short")]
    CutShort,
    /// A later release wrote it.
    #[error(
        "the save has format version {0}, from a newer release; this one reads version {VERSION}"
    )]
    Newer(u64),
    /// Its level has a species that the roster lacks.
    #[error("the save needs the species '{0}', which this program does not have")]
    UnknownSpecies(String),
    /// It has been changed into something that no game writes.
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => SaveError::CutShort,
        // serde repeats the value that it did not expect, however long.
        false => SaveError::Damaged(printable(&error.to_string()).chars().take(200).collect()),
    })
}

/// What every version of the format starts with.
#[derive(Deserialize)]
struct Header {
    format: Option<serde_json::Value>,
    version: Option<serde_json::Value>,
}

#[derive(Serialize, Deserialize)]
struct SaveFile<L> {
    format: String,
    version: u64,
    level: L,
    #[serde(skip_serializing_if = "Option::is_none")]
    level_file: Option<String>,
    /// Text, because JavaScript and `jq` round large numbers.
    seed: String,
    assisted: bool,
    timer_ms: Option<u64>,
    /// Where the commands start, if not from the opening position.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Snapshot>,
    commands: Vec<String>,
    redo: Vec<String>,
    checks: Vec<String>,
    state: Snapshot,
    state_check: String,
}

fn hex(check: &u64) -> String {
    format!("{check:016x}")
}

impl Session {
    /// The longest save, in bytes.
    pub const MAX_BYTES: usize = 64 << 20;

    /// The game as a save: one line of JSON, with its level, seed, commands and final state.
    pub fn to_json(&self) -> String {
        let (history, level) = (&self.history, self.level());
        let (played, undone) = history.steps().split_at(history.position());
        let typed = |steps: &[Step]| steps.iter().map(|step| step.typed(level)).collect();
        let from_opening = *history.start() == Colony::new(level, self.seed);
        let file = SaveFile {
            format: FORMAT.to_owned(),
            version: VERSION,
            level,
            level_file: self.level_file.clone(),
            seed: self.seed.to_string(),
            assisted: self.assisted,
            timer_ms: self.timer.map(|timer| timer.as_millis() as u64),
            start: (!from_opening).then(|| Snapshot::of(history.start())),
            commands: typed(played),
            redo: typed(undone),
            checks: history.checks().iter().map(hex).collect(),
            state: Snapshot::of(self.colony()),
            state_check: hex(&self.colony().check_value()),
        };
        serde_json::to_string(&file).expect("a save is text and whole numbers") + "\n"
    }

    /// Loads a save. The game goes on exactly as if it had never stopped, undo included, unless
    /// [`diverged_at`](Self::diverged_at) says otherwise.
    ///
    /// # Errors
    /// The text is not a whole and possible save, or needs a species that `roster` lacks.
    pub fn from_json(text: &str, roster: &Roster) -> Result<Self, SaveError> {
        let text = without_bom(text);
        Self::check_header(text)?;
        let file: SaveFile<toml::Table> = parse(text)?;
        let level = read_level(&file.level, roster)?;
        let seed = file.seed.parse().map_err(|_| damaged("the seed is not a whole number"))?;
        let timer = file.timer_ms.map(Duration::from_millis);
        if timer.is_some_and(|timer| !Countdown::LIMITS.contains(&timer)) {
            return Err(damaged("the timer is outside 0.1 to 3,600 seconds"));
        }
        let restore = |state: &Snapshot| {
            let impossible = |cause| damaged(format!("its state is impossible: {cause}"));
            state.restore(&level, seed).map_err(impossible)
        };
        let last = restore(&file.state)?;
        if hex(&last.check_value()) != file.state_check {
            let turn = last.board().turn();
            return Err(damaged(format!(
                "its state at turn {turn} does not match its check value"
            )));
        }
        let start = file.start.as_ref().map_or_else(|| Ok(Colony::new(&level, seed)), restore)?;
        let (commands, redo) =
            (read_steps(&file.commands, &level)?, read_steps(&file.redo, &level)?);
        let (mut history, diverged_at) = match replay(start, commands, &file.checks, &last) {
            Ok(history) => (history, None),
            Err(turn) => (History::new(last), Some(turn)),
        };
        history.set_future(redo);
        let level_file = file.level_file.as_deref().map(printable);
        Ok(Self { history, seed, assisted: file.assisted, timer, level_file, diverged_at })
    }

    /// Whether `text` is a save at all, in a format that this release knows.
    pub(crate) fn check_header(text: &str) -> Result<(), SaveError> {
        if text.len() > Self::MAX_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = without_bom(text).trim_start();
        if !text.is_empty() && !text.starts_with('{') {
            return Err(SaveError::NotASave);
        }
        let header: Header = parse(text)?;
        if header.format.is_none_or(|format| format != FORMAT) {
            return Err(SaveError::NotASave);
        }
        match header.version.and_then(|version| version.as_u64()) {
            Some(VERSION) => Ok(()),
            Some(version) if version > VERSION => Err(SaveError::Newer(version)),
            _ => Err(damaged("its format version is not a whole number from 1")),
        }
    }
}

fn read_level(keys: &toml::Table, roster: &Roster) -> Result<Level, SaveError> {
    let stats = keys.get("stats").and_then(toml::Value::as_table);
    let mut species = stats.into_iter().flat_map(toml::Table::keys);
    if let Some(key) = species.find(|key| roster.find(key).is_none()) {
        return Err(SaveError::UnknownSpecies(excerpt(key)));
    }
    Level::from_toml(&toml::to_string(keys).map_err(damaged)?, roster)
        .map_err(|error| damaged(format!("in its level, {}", error.into_cause())))
}

fn read_steps(lines: &[String], level: &Level) -> Result<Vec<Step>, SaveError> {
    let steps = lines.iter().map(|line| match Input::parse(line, level) {
        Ok(Some(Input::Place(species, places))) => Ok(Step::Place(species, places.into())),
        Ok(Some(Input::End)) => Ok(Step::End),
        _ => Err(damaged(format!("'{}' is not a command of its level", excerpt(line)))),
    });
    steps.collect()
}

/// Plays `steps` from `start`, or names the first turn that goes otherwise than was recorded.
fn replay(
    start: Colony,
    steps: Vec<Step>,
    checks: &[String],
    last: &Colony,
) -> Result<History, u32> {
    let mut history = History::new(start);
    let (count, mut checks) = (steps.len(), checks.iter());
    history.set_future(steps);
    for _ in 0..count {
        let turn = history.colony().board().turn();
        history.play_next(None).map_err(|_| turn)?;
        let ended = history.colony().board().turn() > turn;
        if ended && history.checks().last().map(hex).as_ref() != checks.next() {
            return Err(turn);
        }
    }
    let whole = checks.next().is_none() && history.colony() == last;
    if whole { Ok(history) } else { Err(history.colony().board().turn()) }
}
