//! The tab of files: saving the level, giving it away, and the drafts and levels that there are.

use super::{Request, Tab, WorkshopPage};
use crate::Level;
use crate::campaign::{Pack, PackLevel};
use crate::front::editor::{Draft, DraftId, Editor, Line, Listed, Own};
use crate::front::{File, Profile, Share};

/// What the player can do on the tab.
#[derive(Clone, Debug)]
pub enum FileAction {
    /// Puts the level among the player's own.
    Save,
    /// Writes its file anywhere else.
    Export,
    /// Gives a link that carries it.
    Share,
    /// Begins a draft.
    New,
    /// Asks which built-in level to open.
    Browse,
    /// Asks for a file to open.
    ChooseFile,
    /// Begins a draft as this level.
    Open(Level),
    /// The same, from the text of its file.
    OpenText(String),
    /// Goes over to another draft.
    Resume(DraftId),
    /// Puts a question, or changes what has been typed in one.
    Ask(Question),
    /// Does what the question proposes.
    Confirm,
    /// Calls it off.
    Decline,
}

/// What must be answered before anything else is done.
#[derive(Clone, Debug)]
pub enum Question {
    /// Whether to save over the file of this name.
    Replace(String),
    /// Which of these levels to open. Each group has a heading.
    Browse(Vec<(String, Vec<Level>)>),
    /// Whether to delete this draft, which has this name.
    DeleteDraft(DraftId, String),
    /// Whether to delete this level or pack.
    Delete(Own),
    /// What to call a level or a pack.
    Rename {
        /// Which it is.
        own: Own,
        /// What has been typed.
        name: String,
        /// Why that was refused, if it was.
        refusal: Option<String>,
    },
}

impl Question {
    /// The one that renames `own`.
    pub fn rename(own: &Own, name: String) -> Self {
        Self::Rename { own: own.clone(), name, refusal: None }
    }

    /// Its title, what it says, the answer that declines, and the one that confirms if it has one.
    pub fn wording(&self) -> (&'static str, String, &'static str, Option<&'static str>) {
        let delete = |what| ("Delete?", what, "Keep it", Some("Delete it"));
        match self {
            Self::Replace(file) => {
                let text = format!("You already have a level called {file}. Replace it?");
                ("Replace?", text, "Keep the file", Some("Replace it"))
            }
            Self::Browse(_) => ("Open a level", String::new(), "Cancel", None),
            Self::DeleteDraft(_, name) => {
                delete(format!("The draft {name} will be gone for good."))
            }
            Self::Delete(own) if own.level.is_some() => {
                delete(format!("The level {} will be gone for good.", own.name))
            }
            Self::Delete(own) => {
                delete(format!("The pack {} and all its levels will be gone for good.", own.name))
            }
            Self::Rename { refusal, .. } => {
                let usual = "It keeps its stars and its unfinished games.";
                ("Rename", refusal.clone().unwrap_or(usual.into()), "Cancel", Some("Rename it"))
            }
        }
    }
}

/// What the tab shows.
#[derive(Debug, Default)]
pub struct Files {
    /// Where the draft that is open is kept.
    pub remark: String,
    /// Each draft, and whether it is the one that is open.
    pub drafts: Vec<(Listed, bool)>,
    /// The player's own levels and packs.
    pub own: Vec<Own>,
    /// What is being asked.
    pub question: Option<Question>,
}

impl WorkshopPage {
    /// The tab of files.
    pub fn files(&self) -> &Files {
        &self.files
    }

    pub(super) fn file(&mut self, action: FileAction, profile: &mut Profile) -> Option<Request> {
        let (level, asked) = (self.editor.level().ok(), self.files.question.take());
        match action {
            FileAction::Save => self.save(false, profile),
            FileAction::Export => {
                let (name, text) = (self.draft().file_name(), self.draft().to_toml());
                return Some(Request::Export(File { name, text }));
            }
            FileAction::Share => return Share::of_level(level?, profile).map(Request::Share),
            FileAction::ChooseFile => return Some(Request::ChooseFile),
            FileAction::Ask(question) => {
                self.files.question = Some(question);
                return None;
            }
            FileAction::Browse => self.files.question = Some(Question::Browse(self.built_in())),
            FileAction::New => self.open(Draft::default(), profile),
            FileAction::Open(level) => self.open(Draft::of_level(&level, &self.roster), profile),
            FileAction::OpenText(text) => match Level::from_toml(&text, &self.roster) {
                _ if text.trim().is_empty() => {
                    profile.notify("the file was not opened: it is empty")
                }
                Ok(level) => self.open(Draft::of_level(&level, &self.roster), profile),
                Err(fault) => profile.notify(format!("the file was not opened: {fault}")),
            },
            FileAction::Resume(id) => {
                self.editor.resume(&id, profile);
                self.show_opened();
            }
            FileAction::Confirm => self.confirm(asked?, profile),
            FileAction::Decline => {}
        }
        self.list_files(profile);
        None
    }

    /// Reads the lists afresh, if they are on show.
    pub(super) fn list_files(&mut self, profile: &mut Profile) {
        if self.tab != Tab::File {
            return;
        }
        let (name, file) = (self.draft().text(Line::Name), self.draft().file_name());
        self.files.remark = if self.editor.is_saved(profile) {
            format!("{name} is saved as {file}. It is among your levels under New game.")
        } else if self.editor.is_kept() {
            format!("You are working on {name}. Save it to play it from New game.")
        } else {
            format!("{name} could not be stored. Export it before you leave.")
        };
        let marked = |it: Listed| (self.editor.id() == Some(&it.id), it);
        let drafts = Editor::drafts(profile).into_iter().map(marked);
        self.files.drafts = drafts.map(|(is_open, listed)| (listed, is_open)).collect();
        self.files.own = Own::all(profile);
    }

    fn confirm(&mut self, question: Question, profile: &mut Profile) {
        match question {
            Question::Replace(_) => self.save(true, profile),
            Question::Browse(_) => {}
            Question::DeleteDraft(id, _) => self.editor.delete(&id, profile),
            Question::Delete(own) => own.delete(profile),
            Question::Rename { own, name, .. } => {
                let refusal = own.rename(&name, profile).err();
                self.files.question =
                    refusal.is_some().then_some(Question::Rename { own, name, refusal });
            }
        }
    }

    fn save(&mut self, replace: bool, profile: &mut Profile) {
        self.files.question = self.editor.save(replace, profile).map(Question::Replace);
    }

    fn open(&mut self, draft: Draft, profile: &mut Profile) {
        self.editor.open(draft, profile);
        self.show_opened();
    }

    /// While nothing can be stored, the player stays by the button that exports.
    fn show_opened(&mut self) {
        self.tab = if self.editor.is_kept() { Tab::Map } else { Tab::File };
        self.waves = Default::default();
    }

    fn built_in(&self) -> Vec<(String, Vec<Level>)> {
        let of_pack = |pack: Pack| {
            (pack.name().to_owned(), pack.levels().iter().map(PackLevel::level).collect())
        };
        let free = ("Free play".to_owned(), self.roster.levels());
        [free].into_iter().chain(Pack::built_in().into_iter().map(of_pack)).collect()
    }
}
