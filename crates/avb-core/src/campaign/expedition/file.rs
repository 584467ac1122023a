//! The run file: a run's plan and state under one check value, and a save of each battle.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::soundness::require;
use super::{Expedition, State};
use crate::colony::Fnv;
use crate::words::{brief, excerpt, without_bom};
use crate::{Roster, SaveError, Session};

const FORMAT: &str = "ants-versus-bees-expedition";
const VERSION: u64 = 3;

/// Why some text could not be loaded as an expedition.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExpeditionError {
    /// It is longer than [`Expedition::MAX_BYTES`].
    #[error("an expedition's file may be up to 4 MiB")]
    TooLarge,
    /// It is some other kind of file.
    #[error("it is not an Ants versus Bees expedition")]
    NotAnExpedition,
    /// It ends too soon.
    #[error("the expedition's file is cut short")]
    CutShort,
    /// A later release wrote it, in this format version.
    #[error("the expedition has format version {0}, from a newer release, and is left as it is")]
    Newer(u64),
    /// It has a species that the roster lacks.
    #[error("the expedition needs the species '{0}', which this program does not have")]
    UnknownSpecies(String),
    /// It has a gift that the roster lacks.
    #[error("the expedition needs the gift '{0}', which this program does not have")]
    UnknownGift(String),
    /// It has been changed into something that no run writes.
    #[error("the expedition's file is damaged: {0}")]
    Damaged(String),
}

#[derive(Deserialize)]
struct Header {
    format: Option<serde_json::Value>,
    version: Option<serde_json::Value>,
}

#[derive(Serialize, Deserialize)]
struct RunFile<S> {
    format: String,
    version: u64,
    run: S,
    check: String,
    battles: Vec<Box<RawValue>>,
    // The store changes these as it does a save's, so they lie outside the check value.
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    retry: bool,
    #[serde(default)]
    attempt: u32,
}

/// A seed is text, because JavaScript and `jq` round large numbers.
pub(super) mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(seed: &u64, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
        String::deserialize(from)?
            .parse()
            .map_err(|_| de::Error::custom("a seed is no whole number"))
    }
}

pub(super) fn damaged(cause: impl ToString) -> ExpeditionError {
    ExpeditionError::Damaged(brief(cause))
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ExpeditionError> {
    serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { ExpeditionError::CutShort } else { damaged(error) })
}

impl State {
    /// 64-bit FNV-1a of its JSON as this module writes it, so another layout of the file agrees.
    fn check_value(&self) -> String {
        let json = serde_json::to_vec(self).expect("a run is text and whole numbers");
        let mut hash = Fnv::EMPTY;
        hash.bytes(&json);
        format!("{:016x}", hash.0)
    }

    /// The very species that it was begun with.
    fn roster(&self, at_hand: &Roster) -> Result<Roster, ExpeditionError> {
        let own = &self.plan.own_species;
        let roster =
            at_hand.as_stored(!own.is_empty(), self.plan.own_gifts.iter().map(String::as_str));
        let roster = roster.map_err(|key| ExpeditionError::UnknownGift(excerpt(key)))?;
        let cards = self.plan.ants.iter().chain(&self.kit.hand).map(|card| &card.key);
        let mut keys = cards.chain(self.plan.bees.keys());
        let is_own = |key: &str| Some(roster.find(key)?.is_own);
        match keys.find(|key| is_own(key) != Some(own.contains(key))) {
            Some(key) => Err(ExpeditionError::UnknownSpecies(excerpt(key))),
            None => Ok(roster),
        }
    }
}

impl Expedition {
    /// The longest run file, in bytes.
    pub const MAX_BYTES: usize = 4 << 20;

    /// The run as one line of JSON, with every number that it will need and all its battles.
    pub fn to_json(&self) -> String {
        let raw = |battle: &Session| RawValue::from_string(battle.to_json());
        let battles = self.battles.iter().map(raw).collect::<Result<_, _>>();
        let file = RunFile {
            format: FORMAT.to_owned(),
            version: VERSION,
            run: &self.state,
            check: self.state.check_value(),
            battles: battles.expect("a save is JSON"),
            assisted: self.is_assisted(),
            retry: self.state.retry,
            attempt: self.attempt,
        };
        serde_json::to_string(&file).expect("a run is text and whole numbers") + "\n"
    }

    /// Loads a run, which goes on exactly as if it had never stopped. If a species of `roster` has
    /// changed since, a battle may [diverge](Session::diverged_at), as any save may.
    ///
    /// # Errors
    /// The text is not a whole and unchanged run, or needs a species that `roster` lacks.
    pub fn from_json(text: &str, roster: &Roster) -> Result<Self, ExpeditionError> {
        let RunFile::<State> { run: mut state, check, battles, assisted, retry, attempt, .. } =
            parse(Self::checked_json(text)?)?;
        // A fuzzer could never guess the value, and so would try no other run.
        let is_unchanged = state.check_value() == check || cfg!(fuzzing);
        require(is_unchanged, "the run does not match its check value")?;
        require(battles.len() == state.legs.len(), "it does not have one save for each battle")?;
        state.retry |= retry;
        let roster = state.roster(roster)?;
        let battles = battles.iter().zip(1..).map(|(save, number)| {
            Session::from_json(save.get(), &roster).map_err(|error| match error {
                SaveError::UnknownSpecies(key) => ExpeditionError::UnknownSpecies(key),
                _ => damaged(format!("in battle {number}, {error}")),
            })
        });
        let battles = battles.collect::<Result<_, _>>()?;
        let run = Self { battles, roster, state, attempt, helped: assisted };
        run.check_course()?;
        run.check_numbers().map(|()| run)
    }

    /// The JSON in `text`, if it is a run in a format that this release knows.
    pub(crate) fn checked_json(text: &str) -> Result<&str, ExpeditionError> {
        let json = without_bom(text);
        let header: Header = match json.trim_start().chars().next() {
            _ if text.len() > Self::MAX_BYTES => return Err(ExpeditionError::TooLarge),
            None | Some('{') => parse(json)?,
            Some(_) => return Err(ExpeditionError::NotAnExpedition),
        };
        match header.version.and_then(|version| version.as_u64()) {
            _ if header.format.is_none_or(|it| it != FORMAT) => {
                Err(ExpeditionError::NotAnExpedition)
            }
            Some(1..=VERSION) => Ok(json),
            Some(version) if version > VERSION => Err(ExpeditionError::Newer(version)),
            _ => Err(damaged("its format version is not a whole number from 1")),
        }
    }
}
