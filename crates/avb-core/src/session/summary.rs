//! What a menu shows of a save, read without playing it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::save::{FIRST_VERSION, Header, damaged, object, parse};
use super::texts::Texts;
use crate::insect::RESERVED_KEYS;
use crate::words::excerpt;
use crate::{Level, LevelSpec, Outcome, Position, Roster, SaveError, Session};

/// A level grows in a save: its control characters take three bytes, and its numbers are all there.
pub(crate) const MAX_LEVEL_BYTES: usize = 4 * Level::MAX_BYTES;

/// As a game writes them, fewer fit in a save. Written more tightly, they could fill the memory.
const MAX_INSECTS: usize = 1_500_000;
const MAX_RECHARGE_BYTES: usize = 64 << 10;

/// What a save says of its game. Only loading it shows whether that is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    level: Level,
    seed: u64,
    assisted: bool,
    turn: u32,
    queens_alive: usize,
    outcome: Option<Outcome>,
    /// Whether its `start`, and its `state`, are too late for a game to start from.
    pub(super) starts_late: bool,
    pub(super) ends_late: bool,
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
struct Skimmed<'a> {
    format: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
    level: &'a RawValue,
    #[serde(default)]
    own_species: Texts,
    #[serde(default)]
    own_gifts: Texts,
    pack: Option<String>,
    seed: String,
    assisted: bool,
    start: Option<SkimmedState<'a>>,
    state: SkimmedState<'a>,
}

/// A [`Position`], with its insects only counted.
#[derive(Deserialize)]
struct SkimmedState<'a> {
    turn: u32,
    queens: Vec<bool>,
    ants: Vec<IgnoredAny>,
    bees: Vec<IgnoredAny>,
    outcome: Option<Outcome>,
    #[serde(borrow)]
    recharge: Option<&'a RawValue>,
    next_id: Option<u32>,
}

impl SkimmedState<'_> {
    fn is_late(&self) -> bool {
        self.turn.max(self.next_id.unwrap_or(0)) > Position::LATEST_START
    }
}

impl Skimmed<'_> {
    /// Refuses a save whose parts would take much more memory than their text.
    fn check_sizes(&self) -> Result<(), SaveError> {
        let states = || self.start.iter().chain([&self.state]);
        let insects: usize = states().map(|state| state.ants.len() + state.bees.len()).sum();
        let mut recharges = states().filter_map(|state| state.recharge);
        if self.level.get().len() > MAX_LEVEL_BYTES {
            Err(damaged("its level is longer than any level file gives"))
        } else if insects > MAX_INSECTS || recharges.any(|it| it.get().len() > MAX_RECHARGE_BYTES) {
            Err(damaged("its state is larger than any game writes"))
        } else {
            Ok(())
        }
    }

    /// The level, with the very species that it was played with. A program's own species may have
    /// the key of a built-in one that came after the first release.
    fn level(&self, version: u64, roster: &Roster) -> Result<Level, SaveError> {
        let spec: LevelSpec = parse(self.level.get())?;
        let has_own = version == FIRST_VERSION || !self.own_species.is_empty();
        let roster = roster.as_stored(has_own, self.own_gifts.iter());
        let roster = &roster.map_err(|key| SaveError::UnknownGift(excerpt(key)))?;
        let was_own =
            |key| version == FIRST_VERSION || self.own_species.iter().any(|own| own == key);
        let is_at_hand = |key| match roster.find(key) {
            Some(species) if species.is_own => was_own(key),
            Some(_) => RESERVED_KEYS.contains(&key) || !was_own(key),
            None => false,
        };
        if let Some(key) = spec.stats.keys().find(|key| !is_at_hand(key.as_str())) {
            return Err(SaveError::UnknownSpecies(excerpt(key)));
        }
        spec.build(roster).map_err(|error| damaged(format!("in its level, {error}")))
    }
}

impl SaveSummary {
    /// Reads a save, and skips its commands and its insects.
    ///
    /// # Errors
    /// The text is not a whole save, or needs a species that `roster` lacks.
    pub fn from_json(text: &str, roster: &Roster) -> Result<Self, SaveError> {
        // One pass for a good save. Another kind of file, or a newer one, is told by its header.
        let file: Skimmed =
            parse(object(text)?).or_else(|error| Session::check_header(text).and(Err(error)))?;
        let version = Header { format: file.format, version: file.version }.check()?;
        file.check_sizes()?;
        let level = file.level(version, roster)?.with_pack_folder(file.pack.as_deref());
        Ok(Self {
            seed: file.seed.parse().map_err(|_| damaged("the seed is not a whole number"))?,
            assisted: file.assisted,
            turn: file.state.turn.max(1),
            queens_alive: file
                .state
                .queens
                .iter()
                .take(level.rows())
                .filter(|&&alive| alive)
                .count(),
            outcome: file.state.outcome,
            starts_late: file.start.as_ref().is_some_and(SkimmedState::is_late),
            ends_late: file.state.is_late(),
            level,
        })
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
        self.turn
    }

    /// How many queens are alive.
    pub fn queens_alive(&self) -> usize {
        self.queens_alive
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
