//! The level editor: drafts with undo, each checked as a file is, and stored after every change.

mod draft;
mod drafts;
mod fault;
mod file;
mod form;
mod open;
mod own;
mod size;
#[cfg(test)]
mod tests;
mod twists;
mod waves;

use std::io::ErrorKind;

pub use draft::{Brush, Draft, Starter};
pub use drafts::Listed;
pub use form::{Dial, Line};
pub use own::Own;
pub use twists::{Picker, Twist};
pub use waves::WaveId;
pub(super) use waves::exit_of;

use super::{Difficulty, Profile};
pub use crate::store::DraftId;
use crate::store::{DraftFile, Kept};
use crate::{Level, Roster};

/// Changes that follow each other and are of one stroke share an undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A drag over the map.
    Paint,
    /// Typing in this line.
    Write(Line),
    /// Stepping the number with this label, of the level or of the species with this key.
    Turn(&'static str, Option<&'static str>),
    /// Counting up the bees with this key in a wave.
    Count(WaveId, &'static str),
    /// Stepping the armor of a wave.
    Armor(WaveId),
}

/// The draft that is open, its history, and what is known of it.
#[derive(Debug)]
pub struct Editor {
    id: Option<DraftId>,
    file: DraftFile,
    draft: Draft,
    /// The stroke that made the last change. More of it joins the same undo.
    stroke: Option<Stroke>,
    checked: Result<(Level, Difficulty), String>,
    is_kept: bool,
    /// Whether the player has been told that leaving it would lose its last change.
    was_warned: bool,
}

impl Editor {
    fn of(id: Option<DraftId>, file: DraftFile, draft: Draft, profile: &Profile) -> Self {
        let checked = check(&draft, &profile.roster);
        Self { id, file, draft, stroke: None, checked, is_kept: true, was_warned: false }
    }

    /// The level as it stands.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The level to play.
    ///
    /// # Errors
    /// A sentence on why a level file like it would be refused.
    pub fn level(&self) -> Result<&Level, &str> {
        self.checked().map(|(level, _)| level)
    }

    pub(in crate::front) fn checked(&self) -> Result<&(Level, Difficulty), &str> {
        self.checked.as_ref().map_err(String::as_str)
    }

    /// How the bots fare on it so far, to advance in a frame's spare time. It begins again with each
    /// change to the rules.
    pub(crate) fn difficulty(&mut self) -> Option<&mut Difficulty> {
        self.checked.as_mut().ok().map(|(_, difficulty)| difficulty)
    }

    /// Whether its last change has been stored.
    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// Whether it is among the player's own levels, just as it stands. It reads that file.
    pub(crate) fn is_saved(&self, profile: &Profile) -> bool {
        let saved = profile.store.own_level(&self.draft.file_name(), &profile.roster);
        let as_draft = |level: &Level| Draft::of_level(level, &profile.roster);
        saved.ok().zip(self.level().ok()).is_some_and(|(it, own)| as_draft(&it) == as_draft(own))
    }

    /// Makes a change that one undo takes back, with any others of the same `stroke` just before it.
    pub fn edit(
        &mut self,
        stroke: Option<Stroke>,
        profile: &mut Profile,
        change: impl FnOnce(&mut Draft),
    ) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        if draft != self.draft {
            let joins = stroke.is_some() && stroke == self.stroke;
            self.file.change(draft.to_json(), joins, profile.new_seed);
            self.changed(draft, stroke, profile);
        }
    }

    /// The stroke that more changes would join.
    pub(crate) fn stroke(&self) -> Option<Stroke> {
        self.stroke
    }

    /// The next change gets an undo of its own.
    pub(crate) fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Whether there is something to undo, and something to redo.
    pub fn history(&self) -> [bool; 2] {
        self.file.history()
    }

    /// Takes back the last change.
    pub fn undo(&mut self, profile: &mut Profile) {
        self.travel(DraftFile::undo, profile);
    }

    /// Makes again the change that was last taken back.
    pub fn redo(&mut self, profile: &mut Profile) {
        self.travel(DraftFile::redo, profile);
    }

    /// Writes it among the player's own levels, or gives a notice of why not. If its file holds another
    /// level, and is not to be replaced, it returns that file's name to ask about.
    pub(crate) fn save(&mut self, replace: bool, profile: &mut Profile) -> Option<String> {
        let file = self.draft.file_name();
        match self.level() {
            Err(fault) => profile.notify(format!("the level was not saved. {fault}")),
            Ok(_) if self.is_saved(profile) => {}
            Ok(_) => match profile.store.save_level(&file, &self.draft.to_toml(), replace) {
                Err(error) if error.cause().is(ErrorKind::AlreadyExists) => return Some(file),
                Err(error) => profile.notify(format!("the level was not saved: {error}")),
                Ok(()) => {}
            },
        }
        None
    }

    /// A step of a history that was edited by hand may lead to no draft, and is then not taken.
    fn travel(&mut self, step: fn(&mut DraftFile, fn() -> u64), profile: &mut Profile) {
        let mut file = self.file.clone();
        step(&mut file, profile.new_seed);
        if let Some(draft) = Draft::from_json(file.text()).filter(|_| file != self.file) {
            self.file = file;
            self.changed(draft, None, profile);
        }
    }

    fn changed(&mut self, draft: Draft, stroke: Option<Stroke>, profile: &mut Profile) {
        let mut checked = check(&draft, &profile.roster);
        if let (Ok((new, fresh)), Ok((old, known))) = (&mut checked, &mut self.checked)
            && new.rules() == old.rules()
        {
            std::mem::swap(fresh, known);
        }
        (self.draft, self.checked, self.stroke, self.was_warned) = (draft, checked, stroke, false);
        self.keep(profile);
    }

    fn keep(&mut self, profile: &mut Profile) {
        self.file.edited = profile.store.draft_time();
        let kept = profile.store.keep_draft(&self.file);
        let was_kept = std::mem::replace(&mut self.is_kept, kept.is_ok());
        match kept {
            Ok(kept) => {
                if let Kept::Branched(_) = kept {
                    profile.notify("this draft was changed elsewhere too, so both are kept");
                }
                let (Kept::Written(id) | Kept::Branched(id) | Kept::Already(id)) = kept;
                profile.store.put_draft_first(&id);
                self.id = Some(id);
            }
            Err(_) if !was_kept => {}
            Err(error) => profile.notify(format!(
                "this draft will not outlast the window unless it is exported: {error}"
            )),
        }
    }
}

fn check(draft: &Draft, roster: &Roster) -> Result<(Level, Difficulty), String> {
    draft.check(roster).map(|level| (level.clone(), Difficulty::new(&level)))
}
