//! The level editor: a draft with undo, checked as a file is, and kept until it is saved.

mod draft;
mod file;
mod form;
mod open;
#[cfg(test)]
mod tests;
mod waves;

use std::io::ErrorKind;

use serde::{Deserialize, Serialize};

pub use draft::{Brush, Draft, Starter};
pub use form::{Dial, Line};
pub use waves::Launch;

use super::{Difficulty, Profile};
use crate::{Level, LevelError, LevelSpec, Roster};

const MOST_UNDONE: usize = 500;
/// Leaves room for `.toml` within any file system's limit.
const LONGEST_FILE_NAME: usize = 60;

/// What outlasts a closed window.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Bench {
    draft: Draft,
    /// The draft as it was when it was last opened or saved.
    pristine: Draft,
    /// The last unsaved draft that another was opened over.
    set_aside: Option<Draft>,
}

/// What came of saving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    /// It was written to the file of this name.
    Saved(String),
    /// This file exists, so ask whether to replace it.
    Exists(String),
    /// The profile has a notice of why.
    Failed,
}

/// A draft, its history, and what is known of it.
#[derive(Debug)]
pub struct Editor {
    bench: Bench,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    /// The stroke that made the last change. More of it joins the same undo.
    stroke: Option<&'static str>,
    checked: Result<(Level, Difficulty), LevelError>,
    is_unkept: bool,
}

impl Editor {
    /// Goes on with the draft that was left, or begins a new one.
    pub fn new(profile: &mut Profile) -> Self {
        let mut bench: Bench = profile.store.workbench();
        // They may have come from a file that was edited.
        bench.draft.forget_lost_hives();
        let (undo, checked) =
            (Vec::from_iter(bench.set_aside.clone()), check(&bench.draft, &profile.roster));
        Self { bench, undo, redo: Vec::new(), stroke: None, checked, is_unkept: false }
    }

    /// The level as it stands.
    pub fn draft(&self) -> &Draft {
        &self.bench.draft
    }

    /// The level to play, or what is wrong with it.
    ///
    /// # Errors
    /// A level file like it would be refused.
    pub fn level(&self) -> Result<&Level, &LevelError> {
        self.checked.as_ref().map(|(level, _)| level)
    }

    /// How the bots fare on it so far, to advance in a frame's spare time. It begins again with each
    /// change to the rules.
    pub fn difficulty(&mut self) -> Option<&mut Difficulty> {
        self.checked.as_mut().ok().map(|(_, difficulty)| difficulty)
    }

    /// Whether it has changed since it was opened or saved.
    pub fn is_unsaved(&self) -> bool {
        self.bench.draft != self.bench.pristine
    }

    /// Makes a change that one undo takes back, with any others of the same `stroke` just before it:
    /// a drag, or a line being typed.
    pub fn edit(
        &mut self,
        stroke: Option<&'static str>,
        profile: &mut Profile,
        change: impl FnOnce(&mut Draft),
    ) {
        let before = self.bench.draft.clone();
        change(&mut self.bench.draft);
        if self.bench.draft != before {
            if stroke.is_none() || stroke != self.stroke {
                self.undo.drain(..usize::from(self.undo.len() == MOST_UNDONE));
                self.undo.push(before);
            }
            self.redo.clear();
            self.changed(stroke, profile);
        }
    }

    /// The next change gets an undo of its own.
    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Goes over to another draft. Undo brings back the one before, if unsaved even after a restart.
    pub fn open(&mut self, draft: Draft, profile: &mut Profile) {
        if self.is_unsaved() {
            self.bench.set_aside = Some(self.bench.draft.clone());
            profile.notify("your unsaved level was set aside: Undo brings it back");
        }
        self.bench.pristine = draft.clone();
        self.edit(None, profile, |own| *own = draft);
    }

    /// Whether there is something to undo, and something to redo.
    pub fn history(&self) -> [bool; 2] {
        [!self.undo.is_empty(), !self.redo.is_empty()]
    }

    /// Takes back the last change.
    pub fn undo(&mut self, profile: &mut Profile) {
        if let Some(draft) = self.undo.pop() {
            self.redo.push(std::mem::replace(&mut self.bench.draft, draft));
            self.changed(None, profile);
        }
    }

    /// Makes again the change that was last taken back.
    pub fn redo(&mut self, profile: &mut Profile) {
        if let Some(draft) = self.redo.pop() {
            self.undo.push(std::mem::replace(&mut self.bench.draft, draft));
            self.changed(None, profile);
        }
    }

    /// The name of its file, which follows from its own.
    pub fn file_name(&self) -> String {
        let slug = crate::level::slug(self.draft().text(Line::Name));
        let stem: String = slug.chars().take(LONGEST_FILE_NAME).collect();
        format!("{}.toml", if stem.is_empty() { "level" } else { &stem })
    }

    /// Writes it among the player's own levels. A file is replaced only if `replace` says so.
    pub fn save(&mut self, replace: bool, profile: &mut Profile) -> Saving {
        let file = self.file_name();
        let saved = match self.level() {
            Ok(_) => profile.store.save_level(&file, &self.draft().to_toml(), replace),
            Err(fault) => {
                profile.notify(format!("the level was not saved: {fault}"));
                return Saving::Failed;
            }
        };
        match saved {
            Ok(()) => {
                self.bench.pristine = self.bench.draft.clone();
                self.keep(profile);
                Saving::Saved(file)
            }
            Err(error) if error.cause().is(ErrorKind::AlreadyExists) => Saving::Exists(file),
            Err(error) => {
                profile.notify(format!("the level was not saved: {error}"));
                Saving::Failed
            }
        }
    }

    fn changed(&mut self, stroke: Option<&'static str>, profile: &mut Profile) {
        let mut checked = check(&self.bench.draft, &profile.roster);
        if let (Ok((new, fresh)), Ok((old, known))) = (&mut checked, &mut self.checked)
            && new.rules() == old.rules()
        {
            std::mem::swap(fresh, known);
        }
        (self.checked, self.stroke) = (checked, stroke);
        self.keep(profile);
    }

    fn keep(&mut self, profile: &mut Profile) {
        let kept = profile.store.keep_workbench(&self.bench);
        if let (Err(error), false) = (&kept, self.is_unkept) {
            profile.notify(format!(
                "this level will not outlast the window unless it is saved: {error}"
            ));
        }
        self.is_unkept = kept.is_err();
    }
}

fn check(draft: &Draft, roster: &Roster) -> Result<(Level, Difficulty), LevelError> {
    let level = LevelSpec::from(draft.clone()).build(roster)?;
    Ok((level.clone(), Difficulty::new(&level)))
}
