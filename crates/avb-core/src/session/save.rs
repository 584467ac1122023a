//! The save format, which is also the replay format.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::texts::Texts;
use super::{Marks, Session, Step};
use crate::Position;
use crate::colony::Rulings;
use crate::words::{brief, without_bom};

const FORMAT: &str = "ants-versus-bees";
/// It does not say which species are a program's own.
pub(super) const FIRST_VERSION: u64 = 1;
const VERSION: u64 = 2;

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
        "the save has format version {0}, from a newer release; this one reads up to version {VERSION}"
    )]
    Newer(u64),
    /// Its level has a species that the roster lacks.
    #[error("the save needs the species '{0}', which this program does not have")]
    UnknownSpecies(String),
    /// Its level has a gift that the roster lacks.
    #[error("the save needs the gift '{0}', which this program does not have")]
    UnknownGift(String),
    /// It has been changed into something that no game writes.
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

pub(super) fn damaged(cause: impl ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => SaveError::CutShort,
        false => SaveError::Damaged(brief(error)),
    })
}

/// What every version of the format starts with. In another kind of file, these may be anything.
#[derive(Deserialize)]
pub(super) struct Header<'a> {
    #[serde(borrow)]
    pub format: Option<&'a RawValue>,
    #[serde(borrow)]
    pub version: Option<&'a RawValue>,
}

impl Header<'_> {
    /// The version, if it is that of a save which this release reads.
    pub fn check(&self) -> Result<u64, SaveError> {
        let format = self.format.and_then(|format| parse::<String>(format.get()).ok());
        if format.is_none_or(|format| format != FORMAT) {
            return Err(SaveError::NotASave);
        }
        match self.version.and_then(|version| version.get().parse().ok()) {
            Some(version @ FIRST_VERSION..=VERSION) => Ok(version),
            Some(version) if version > VERSION => Err(SaveError::Newer(version)),
            _ => Err(damaged("its format version is not a whole number from 1")),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile<L> {
    format: String,
    version: u64,
    level: L,
    /// Which of the level's species are a program's own. A built-in one may have the same key.
    #[serde(default, skip_serializing_if = "Texts::is_empty")]
    own_species: Texts,
    /// The same for its gifts.
    #[serde(default, skip_serializing_if = "Texts::is_empty")]
    own_gifts: Texts,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_file: Option<String>,
    /// The folder of the player's own pack that the level was taken from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<String>,
    /// Text, because JavaScript and `jq` round large numbers.
    seed: String,
    /// A save that names none was played under the first.
    pub rulings: Option<Rulings>,
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retry: bool,
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub attempt: u32,
    pub timer_ms: Option<u64>,
    /// Of the turn that is being played, once its clock has run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_left_ms: Option<u64>,
    /// Where the commands start, if not from the opening position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    pub commands: Texts,
    pub redo: Texts,
    /// Which of `commands` and then `redo` share an undo with the one before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub joined: Vec<u32>,
    /// The commands that were undone, and then replaced by others.
    #[serde(default, skip_serializing_if = "Marks::is_empty")]
    pub undone: Marks,
    pub checks: Texts,
    pub state: Position,
    pub state_check: String,
}

pub(super) fn hex(check: &u64) -> String {
    format!("{check:016x}")
}

impl Session {
    /// The longest save, in bytes.
    pub const MAX_BYTES: usize = 64 << 20;

    /// The most commands in a save, those that can be redone included.
    pub const MAX_COMMANDS: usize = 4_000_000;

    /// The game as a save: one line of JSON, with its level, seed, commands and final state.
    pub fn to_json(&self) -> String {
        let (history, level) = (&self.history, self.level());
        let (played, undone) = history.steps().split_at(history.position());
        let typed = |steps: &[Step]| steps.iter().map(|step| step.typed(level)).collect();
        let own_gifts = level.gifts().iter().filter(|gift| gift.is_own);
        let own = level.species().iter().filter(|each| each.is_own);
        let file = SaveFile {
            format: FORMAT.to_owned(),
            version: VERSION,
            level,
            own_species: own.map(|species| species.key().to_owned()).collect(),
            own_gifts: own_gifts.map(|gift| gift.key().to_owned()).collect(),
            level_file: self.level_file.clone(),
            pack: level.pack_folder().map(str::to_owned),
            seed: self.seed.to_string(),
            rulings: Some(self.colony().rulings()),
            assisted: self.assisted,
            retry: self.retry,
            attempt: self.attempt,
            timer_ms: self.timer.map(|timer| timer.as_millis() as u64),
            time_left_ms: self.time_left().map(|left| left.as_millis() as u64),
            start: (!self.is_from_opening()).then(|| Position::of(history.start())),
            commands: typed(played),
            redo: typed(undone),
            joined: history.joined().iter().map(|&step| step as u32).collect(),
            undone: history.undone.clone(),
            checks: history.checks().iter().map(hex).collect(),
            state: Position::of(self.colony()),
            state_check: hex(&self.colony().check_value()),
        };
        serde_json::to_string(&file).expect("a save is text and whole numbers") + "\n"
    }

    /// The save, unless it is past the limits of what can be loaded.
    pub(crate) fn to_loadable_json(&self) -> Option<String> {
        let json = (self.history.steps().len() <= Self::MAX_COMMANDS).then(|| self.to_json());
        json.filter(|json| json.len() <= Self::MAX_BYTES)
    }

    /// Whether `text` is a save at all, in a format that this release knows.
    pub(crate) fn check_header(text: &str) -> Result<(), SaveError> {
        parse::<Header>(object(text)?)?.check().map(drop)
    }
}

/// The JSON in `text`, unless a glance shows that it is no save.
pub(super) fn object(text: &str) -> Result<&str, SaveError> {
    let json = without_bom(text);
    match json.trim_start().chars().next() {
        _ if text.len() > Session::MAX_BYTES => Err(SaveError::TooLarge),
        None | Some('{') => Ok(json),
        Some(_) => Err(SaveError::NotASave),
    }
}
