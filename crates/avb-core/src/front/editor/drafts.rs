//! The list of drafts, and going from one to another.

use super::{Draft, Editor, Line};
use crate::front::Profile;
use crate::store::{DraftFile, DraftId, StoredDraft};
use crate::words::{counted, date_and_time, printable};

/// A draft in the list of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    /// What to [resume](Editor::resume) or [delete](Editor::delete) it by.
    pub id: DraftId,
    /// The level as it stands.
    pub draft: Draft,
    /// How often it has been changed.
    pub changes: u64,
    /// When it was last changed, in seconds since 1970, if that is known.
    pub edited: Option<u64>,
    /// If copies of it were changed apart from each other: its number from 1, and how many there are.
    pub branch: Option<(usize, usize)>,
}

impl Listed {
    /// What it is called.
    pub fn name(&self) -> String {
        let name = printable(self.draft.text(Line::Name).trim());
        if name.is_empty() { "Untitled".into() } else { name }
    }

    /// What tells it from other drafts of the same name.
    pub fn details(&self) -> String {
        let branch = self.branch.map(|(number, all)| format!("Branch {number} of {all}"));
        let size = format!("{} × {}", self.draft.rows(), self.draft.cols());
        let date = self.edited.and_then(date_and_time);
        let parts = [branch, Some(size), Some(counted(self.changes, "change")), date];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }
}

/// The stored drafts that this release understands, the one that was open last first.
fn readable(profile: &mut Profile) -> Vec<(StoredDraft, Draft)> {
    let stored = profile.store.drafts();
    let read = |stored: StoredDraft| {
        let draft = Draft::from_json(stored.file.text());
        if draft.is_none() {
            profile.notify("a draft is not listed: it is damaged, or from a newer release");
        }
        Some((stored, draft?))
    };
    stored.into_iter().filter_map(read).collect()
}

impl Editor {
    /// Goes on with the draft that was open last, or begins one, which is stored once it is changed.
    pub fn new(profile: &mut Profile) -> Self {
        match readable(profile).into_iter().next() {
            Some((stored, draft)) => Self::of(Some(stored.id), stored.file, draft, profile),
            None => Self::begin(Draft::default(), 0, profile),
        }
    }

    /// Every draft, the one that was open last first.
    pub fn drafts(profile: &mut Profile) -> Vec<Listed> {
        let all = readable(profile);
        let listed = |(StoredDraft { id, file }, draft): &(StoredDraft, Draft)| {
            let kin = all.iter().map(|(it, _)| it).filter(|it| it.file.is_kin_of(file));
            let (number, count) = (kin.clone().filter(|it| it.id <= *id).count(), kin.count());
            let (id, draft, branch) =
                (id.clone(), draft.clone(), (count > 1).then_some((number, count)));
            Listed { id, draft, changes: file.changes(), edited: file.edited, branch }
        };
        all.iter().map(listed).collect()
    }

    /// Which of them this is, once it has been stored.
    pub(crate) fn id(&self) -> Option<&DraftId> {
        self.id.as_ref()
    }

    /// Goes over to a new draft that begins as `draft`, or to one like it that was never changed.
    pub fn open(&mut self, draft: Draft, profile: &mut Profile) {
        if !self.may_leave(profile) {
            return;
        }
        let all = Self::drafts(profile);
        match all.iter().find(|it| it.changes == 0 && it.draft == draft) {
            Some(untouched) => self.resume(&untouched.id, profile),
            None => {
                *self = Self::begin(draft, all.len(), profile);
                self.keep(profile);
            }
        }
    }

    /// Goes over to one of the [`drafts`](Self::drafts), with its own undo history.
    pub fn resume(&mut self, id: &DraftId, profile: &mut Profile) {
        if !self.may_leave(profile) {
            return;
        }
        match readable(profile).into_iter().find(|(stored, _)| stored.id == *id) {
            Some((stored, draft)) => {
                profile.store.put_draft_first(id);
                *self = Self::of(Some(stored.id), stored.file, draft, profile);
            }
            None => profile.notify("that draft has been deleted in another window"),
        }
    }

    /// Deletes one of them for good. If it is this one, another takes its place.
    pub fn delete(&mut self, id: &DraftId, profile: &mut Profile) {
        match profile.store.delete_draft(id) {
            Ok(()) if self.id.as_ref() == Some(id) => *self = Self::new(profile),
            Ok(()) => {}
            Err(error) => profile.notify(format!("the draft was not deleted: {error}")),
        }
    }

    /// Takes up what another window has made of this draft, so that a change here is no branch.
    pub fn catch_up(&mut self, profile: &mut Profile) {
        let is_later = |(stored, _): &(StoredDraft, Draft)| {
            self.file.leads_to(&stored.file) && stored.file.changes() > self.file.changes()
        };
        if let Some((stored, draft)) = readable(profile).into_iter().find(is_later) {
            *self = Self::of(Some(stored.id), stored.file, draft, profile);
        }
    }

    /// Work that is stored nowhere is given up only at the second asking.
    fn may_leave(&mut self, profile: &mut Profile) -> bool {
        if !self.is_kept() && self.file.changes() > 0 {
            self.keep(profile);
            if !self.is_kept() && !std::mem::replace(&mut self.was_warned, true) {
                profile.notify(
                    "this draft could not be stored: export it, or choose again to give up its changes",
                );
                return false;
            }
        }
        true
    }

    /// Counting the `others` keeps drafts apart even where every new seed is the same.
    fn begin(draft: Draft, others: usize, profile: &Profile) -> Self {
        let file = DraftFile::new(draft.to_json(), (profile.new_seed)() ^ (others as u64) << 48);
        Self::of(None, file, draft, profile)
    }
}
