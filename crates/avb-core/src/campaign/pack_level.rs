//! A level in its pack: what a win gives, and which hands it may be played with.

use std::sync::Arc;

use super::pack_file::LevelFile;
use crate::text::{excerpt, without_bom};
use crate::{Level, LevelError, LevelSpec, Roster, Species};

const SOUND: &str = "a pack holds only sound levels";

/// One level of a [`Pack`](super::Pack). Its file is read only when the level is asked for.
#[derive(Clone, Debug)]
pub struct PackLevel {
    pub(super) source: LevelFile,
    pub(super) file: String,
    /// That of its pack, unless the pack is built in.
    pub(super) folder: Option<String>,
    pub(super) scenery: Option<String>,
    pub(super) roster: Arc<Roster>,
    pub(super) chapter: usize,
    pub(super) reward: Option<Species>,
    /// The cards won before it, if the player chooses a hand.
    pub(super) won: Option<Vec<Species>>,
}

/// Why a level cannot be played with some cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HandError {
    /// The level is played with its own ants.
    #[error("this level's cards are not chosen")]
    Fixed,
    /// There are none, or too many.
    #[error("a hand has from 1 to {most} cards, not {0}", most = PackLevel::MAX_HAND)]
    Size(usize),
    /// This is not one of [`PackLevel::cards`].
    #[error("'{0}' is not a card that has been won by this level")]
    NotWon(String),
    /// The level refuses them, as it does a card that is named twice.
    #[error(transparent)]
    Level(#[from] LevelError),
}

impl PackLevel {
    /// The most cards that may be chosen.
    pub const MAX_HAND: usize = 6;

    /// The level's [slug](Level::slug).
    pub fn slug(&self) -> &str {
        &self.source.slug
    }

    pub(super) fn record_key(&self) -> &str {
        &self.source.record_key
    }

    /// The name of its file.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The index of its chapter, from 0.
    pub fn chapter(&self) -> usize {
        self.chapter
    }

    /// The level, with its default hand. It is read on each call, so keep it.
    pub fn level(&self) -> Level {
        self.excused(self.build(self.spec()).expect(SOUND))
    }

    /// Numbers for a card that may be chosen are not idle, though the hand of `level` lacks it.
    fn excused(&self, level: Level) -> Level {
        if level.warnings().is_empty() {
            return level;
        }
        let usual = self.build(self.spec()).expect(SOUND);
        let warnings = self.with_every_card(usual).warnings().to_vec();
        level.with_warnings(warnings)
    }

    /// The ant that a win gives, with its usual numbers.
    pub fn reward(&self) -> Option<&Species> {
        self.reward.as_ref()
    }

    /// Whether the player chooses the cards before the game.
    pub fn chooses_hand(&self) -> bool {
        self.won.is_some()
    }

    /// The cards to choose from, with their numbers in this level: those that the pack starts with,
    /// those that its earlier levels give, and the default hand. To play, take a species from the
    /// level that [`with_hand`](Self::with_hand) gives.
    pub fn cards(&self) -> Vec<Species> {
        self.with_every_card(self.level()).ants().to_vec()
    }

    fn with_every_card(&self, level: Level) -> Level {
        let mut keys: Vec<_> = self.won.iter().flatten().map(Species::key).collect();
        let lent: Vec<_> =
            level.ants().iter().map(Species::key).filter(|key| !keys.contains(key)).collect();
        keys.extend(lent);
        self.with_ants(&keys).unwrap_or(level)
    }

    /// The level with the cards of these keys, in this order. A game of it earns the level's stars.
    ///
    /// # Errors
    /// That is neither the default hand nor a lawful choice.
    pub fn with_hand(&self, keys: &[&str]) -> Result<Level, HandError> {
        let level = self.level();
        if level.ants().iter().map(Species::key).eq(keys.iter().copied()) {
            return Ok(level);
        }
        let cards = self.won.as_ref().ok_or(HandError::Fixed)?.iter().chain(level.ants());
        if !(1..=Self::MAX_HAND).contains(&keys.len()) {
            return Err(HandError::Size(keys.len()));
        }
        match keys.iter().find(|&&key| cards.clone().all(|card| card.key() != key)) {
            Some(key) => Err(HandError::NotWon(excerpt(key))),
            None => Ok(self.excused(self.with_ants(keys)?)),
        }
    }

    /// Whether some lawful hand gives `level`.
    pub(super) fn gives(&self, level: &Level) -> bool {
        let hand: Vec<_> = level.ants().iter().map(Species::key).collect();
        self.with_hand(&hand).is_ok_and(|own| own.is_same_challenge(level))
    }

    /// From the file, which may have numbers for ants that are not in the default hand.
    fn with_ants(&self, keys: &[&str]) -> Result<Level, LevelError> {
        let ants = Some(keys.iter().map(|&key| key.to_owned()).collect());
        self.build(LevelSpec { ants, ..self.spec() })
    }

    fn spec(&self) -> LevelSpec {
        toml::from_str(without_bom(&self.source.text)).expect(SOUND)
    }

    /// A level of the player's own pack carries where it is from, since nothing else could tell.
    fn build(&self, spec: LevelSpec) -> Result<Level, LevelError> {
        let level = spec.build(&self.roster)?;
        let Some(folder) = &self.folder else { return Ok(level) };
        Ok(level.with_pack_folder(Some(folder)).or_scenery(self.scenery.as_deref()))
    }
}
