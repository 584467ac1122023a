//! Reads `pack.toml`, and the level files that it names.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::{Chapter, Pack, PackLevel};
use crate::text::{excerpt, not_known, printable, without_bom};
use crate::{Level, Roster, Side, Species};

const MAX_BYTES: usize = 64 << 10;
const MAX_LEVELS: usize = 200;

/// What is wrong with a pack file, or with one of its level files.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct PackError {
    file: String,
    cause: String,
}

impl PackError {
    fn new(file: &str, cause: impl Display) -> Self {
        Self { file: excerpt(file), cause: printable(&cause.to_string()) }
    }
}

/// The text of a sound level file, and its level's slug.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub slug: String,
    pub text: Cow<'static, str>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PackFile<'a> {
    #[serde(skip)]
    text: &'a str,
    name: String,
    #[serde(default)]
    description: String,
    #[serde(default)]
    ending: String,
    #[serde(default)]
    cards: Vec<Spanned<String>>,
    #[serde(rename = "chapter")]
    chapters: Vec<ChapterKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterKeys {
    name: String,
    scenery: Option<String>,
    #[serde(default)]
    problem: String,
    #[serde(default)]
    choose_hand: bool,
    levels: Vec<LevelKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelKeys {
    file: String,
    gives: Option<Spanned<String>>,
}

impl Pack {
    /// The name of the file that describes a pack, beside its levels.
    pub const FILE: &str = "pack.toml";

    /// Reads the pack in the folder called `folder`, where `read` gives the text of a file by its
    /// name. It is never asked for one outside the folder. A level file that cannot be used is
    /// [skipped](Self::skipped).
    ///
    /// # Errors
    /// The [pack file](Self::FILE) is missing or wrong, or none of its levels can be used.
    pub fn read<E: Display>(
        folder: &str,
        roster: &Roster,
        mut read: impl FnMut(&str) -> Result<String, E>,
    ) -> Result<Self, PackError> {
        let text = read(Self::FILE).map_err(|cause| PackError::new(Self::FILE, cause))?;
        let source = |file: &str| {
            if file.contains(['/', '\\', ':']) || !file.ends_with(".toml") {
                return Err("a pack may name only .toml files of its own folder".into());
            }
            let text = read(file).map_err(|cause| cause.to_string())?;
            let level = Level::from_toml(&text, roster).map_err(|cause| cause.to_string())?;
            Ok(Source { slug: level.slug(), text: text.into() })
        };
        PackFile::parse(&text)?.assemble(format!("own/{folder}"), roster.clone(), source)
    }
}

impl<'a> PackFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self, PackError> {
        if text.len() > MAX_BYTES {
            return Err(PackError::new(Pack::FILE, "a pack file may be up to 64 KiB"));
        }
        let text = without_bom(text);
        let file: Self = toml::from_str(text).map_err(|error| {
            fault(text, error.span().unwrap_or_default().start, error.message())
        })?;
        if file.chapters.iter().map(|chapter| chapter.levels.len()).sum::<usize>() > MAX_LEVELS {
            return Err(PackError::new(
                Pack::FILE,
                format!("a pack may have up to {MAX_LEVELS} levels"),
            ));
        }
        Ok(Self { text, ..file })
    }

    pub fn assemble(
        &self,
        key: String,
        roster: Roster,
        mut source: impl FnMut(&str) -> Result<Source, String>,
    ) -> Result<Pack, PackError> {
        let (roster, mut won) = (Arc::new(roster), Vec::new());
        for card in &self.cards {
            self.win(card, &roster, &mut won)?;
        }
        let (mut chapters, mut levels, mut skipped) =
            (Vec::new(), Vec::<PackLevel>::new(), Vec::new());
        for keys in &self.chapters {
            let (chapter, first) = (chapters.len(), levels.len());
            for LevelKeys { file, gives } in &keys.levels {
                let won_before = keys.choose_hand.then(|| won.clone());
                let reward =
                    gives.as_ref().map(|card| self.win(card, &roster, &mut won)).transpose()?;
                match source(file) {
                    // Records go by slug.
                    Ok(source) if levels.iter().any(|level| level.slug() == source.slug) => {
                        skipped.push(PackError::new(file, "an earlier level has the same name"));
                    }
                    Ok(source) => {
                        let roster = Arc::clone(&roster);
                        levels.push(PackLevel { source, roster, chapter, reward, won: won_before });
                    }
                    Err(cause) => skipped.push(PackError::new(file, cause)),
                }
            }
            chapters.extend((first < levels.len()).then(|| Chapter {
                name: printable(&keys.name),
                scenery: printable(keys.scenery.as_deref().unwrap_or("meadow")),
                problem: printable(&keys.problem),
                levels: first..levels.len(),
            }));
        }
        if levels.is_empty() {
            let none = || PackError::new(Pack::FILE, "it names no level");
            return Err(skipped.into_iter().next().unwrap_or_else(none));
        }
        let (name, description) = (printable(&self.name), printable(&self.description));
        Ok(Pack {
            key,
            name,
            description,
            ending: printable(&self.ending),
            chapters,
            levels,
            skipped,
        })
    }

    /// Adds the ant that `card` names to those that have been `won`, and returns it.
    fn win(
        &self,
        card: &Spanned<String>,
        roster: &Roster,
        won: &mut Vec<Species>,
    ) -> Result<Species, PackError> {
        let wrong = |cause: String| fault(self.text, card.span().start, &cause);
        let ants = roster.species().iter().filter(|species| species.side() == Side::Ant);
        let Some(ant) = ants.clone().find(|ant| ant.key() == card.get_ref()) else {
            return Err(wrong(not_known("ant", card.get_ref(), ants.map(Species::key))));
        };
        if won.contains(ant) {
            return Err(wrong(format!("'{}' is given twice", ant.key())));
        }
        won.push(ant.clone());
        Ok(ant.clone())
    }
}

fn fault(text: &str, at: usize, cause: &str) -> PackError {
    let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
    PackError::new(Pack::FILE, format!("line {line}: {cause}"))
}
