//! Reads `pack.toml`, and puts the levels that it names in order.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::pack::OWN;
use super::{Chapter, Pack, PackLevel};
use crate::level::unknown_scenery;
use crate::text::{excerpt, not_known, printable, without_bom};
use crate::words::{line_at, unusual_space};
use crate::{Roster, Side, Species};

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
    pub(super) fn new(file: &str, cause: impl Display) -> Self {
        Self { file: excerpt(file), cause: printable(&cause.to_string()) }
    }
}

/// The text of a sound level file, and its level's slug.
#[derive(Clone, Debug)]
pub(super) struct LevelFile {
    pub slug: String,
    pub record_key: String,
    pub text: Cow<'static, str>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PackFile<'a> {
    #[serde(skip)]
    text: &'a str,
    #[serde(default)]
    name: String,
    /// Only an import reads it, to know a pack that has been renamed.
    #[serde(default, rename = "formerly")]
    _formerly: Vec<String>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    ending: String,
    #[serde(default)]
    cards: Vec<Spanned<String>>,
    #[serde(default, rename = "chapter")]
    chapters: Vec<ChapterKeys>,
}

#[derive(Default, Deserialize)]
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

impl<'a> PackFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self, PackError> {
        if text.len() > MAX_BYTES {
            return Err(PackError::new(Pack::FILE, "a pack file may be up to 64 KiB"));
        }
        let text = without_bom(text);
        let file: Self = toml::from_str(text).map_err(|error| {
            let at = error.span().unwrap_or_default().start;
            let line = text.lines().nth(line_at(text.as_bytes(), at) - 1).unwrap_or_default();
            let curly = line.contains(['“', '”', '‘', '’']) && !line.contains('"');
            let curly =
                curly.then(|| r#"text goes in straight quotes, as in name = "My pack""#.into());
            fault(
                text,
                at,
                &unusual_space(line).or(curly).unwrap_or_else(|| error.message().into()),
            )
        })?;
        Ok(Self { text, ..file })
    }

    /// With no name of its own, it has that of its `folder`.
    pub fn or_named(self, folder: &str) -> Self {
        if self.name.trim().is_empty() { Self { name: folder.to_owned(), ..self } } else { self }
    }

    /// With no chapter of its own, it has one of all these `files`.
    pub fn or_all_of(mut self, files: impl Iterator<Item = &'a String>) -> Self {
        if self.chapters.is_empty() {
            let levels = files.map(|file| LevelKeys { file: file.clone(), gives: None }).collect();
            self.chapters.push(ChapterKeys {
                name: self.name.clone(),
                levels,
                ..Default::default()
            });
        }
        self
    }

    /// The level files that it names.
    pub fn files(&self) -> impl Iterator<Item = &String> {
        self.chapters.iter().flat_map(|chapter| &chapter.levels).map(|level| &level.file)
    }

    pub fn assemble(
        &self,
        key: String,
        roster: Roster,
        mut source: impl FnMut(&str) -> Result<LevelFile, String>,
    ) -> Result<Pack, PackError> {
        if self.files().count() > MAX_LEVELS {
            let cause = format!("a pack may have up to {MAX_LEVELS} levels");
            return Err(PackError::new(Pack::FILE, cause));
        }
        let folder = key.strip_prefix(OWN).map(str::to_owned);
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
                    Ok(source) if levels.iter().any(|level| level.slug() == source.slug) => {
                        skipped.push(PackError::new(
                            file,
                            "an earlier level has the same name: give each a name of its own",
                        ));
                    }
                    Ok(source) if levels.iter().any(|it| it.record_key() == source.record_key) => {
                        let cause = "it would share its stars with an earlier level, whose first name was the same";
                        skipped.push(PackError::new(file, cause));
                    }
                    Ok(source) => {
                        let roster = Arc::clone(&roster);
                        levels.push(PackLevel {
                            source,
                            file: file.clone(),
                            folder: folder.clone(),
                            scenery: keys
                                .scenery
                                .clone()
                                .filter(|it| unknown_scenery(it).is_none()),
                            roster,
                            chapter,
                            reward,
                            won: won_before,
                        });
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
            warnings: self.unknown_sceneries().collect(),
        })
    }

    fn unknown_sceneries(&self) -> impl Iterator<Item = String> {
        let named = self.chapters.iter().filter_map(|chapter| chapter.scenery.as_deref());
        named.filter_map(unknown_scenery).map(|slip| format!("{}: {slip}", Pack::FILE))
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
    PackError::new(Pack::FILE, format!("line {}: {cause}", line_at(text.as_bytes(), at)))
}
