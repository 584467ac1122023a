//! The drafts, and the player's own levels and packs.

use avb_core::front::editor::{Editor, Line, Listed, Own};

use super::Work;
use crate::paint::{Rect, RectExt, vec2};
use crate::screen::parts::{Sizes, paged, tiles};
use crate::ui::{Button, Ui};

#[derive(Clone)]
enum Entry {
    Draft(Box<Listed>),
    Own(Own),
}

pub struct List {
    /// Each with its name and its details.
    entries: Vec<(Entry, String, String)>,
    page: usize,
    /// The entry that is being looked at, and the name that is being typed for it.
    chosen: Option<(usize, String)>,
    is_deleting: bool,
}

impl List {
    pub fn of_drafts(work: &mut Work) -> Self {
        Self::of(Editor::drafts(work.profile).into_iter().map(|it| {
            let (name, details) = (it.draft.text(Line::Name).into(), it.details());
            (Entry::Draft(Box::new(it)), name, details)
        }))
    }

    pub fn of_levels(work: &mut Work) -> Self {
        let all = Own::all(work.profile).into_iter();
        Self::of(all.map(|it| (Entry::Own(it.clone()), it.name(), it.path())))
    }

    fn of(entries: impl Iterator<Item = (Entry, String, String)>) -> Self {
        Self { entries: entries.collect(), page: 0, chosen: None, is_deleting: false }
    }

    /// Says whether the player is done with it.
    pub fn frame(&mut self, ui: &mut Ui, mut room: Rect, work: &mut Work) -> bool {
        let sizes = Sizes::of(ui);
        let Some((index, typed)) = &mut self.chosen else {
            if self.entries.is_empty() {
                ui.paragraph("There are none yet.", room, sizes.body.centred());
            }
            let size = vec2(320.0, sizes.button + sizes.line);
            for (index, mut rect) in paged(ui, room, self.entries.len(), size, &mut self.page) {
                let (_, name, details) = &self.entries[index];
                ui.text(details, rect.cut_bottom(sizes.line), sizes.aside.centred());
                if Button::new(name).show(ui, rect) {
                    self.chosen = Some((index, name.clone()));
                }
            }
            return false;
        };
        let (entry, name, details) = &self.entries[*index];
        room = room.centred(room.w.min(640.0), room.h.min(4.5 * (sizes.button + sizes.gap)));
        let cells = room.cut_bottom(2.0 * sizes.button + sizes.gap);
        let cells = Vec::from_iter(tiles::places(cells, 4, 2, sizes.gap));
        if self.is_deleting {
            ui.paragraph(&format!("Delete {name} for good?"), room, sizes.body.centred());
            self.is_deleting = !Button::new("Keep it").primary().show(ui, cells[2]);
            let is_sure = Button::new("Delete it").show(ui, cells[3]);
            match entry {
                Entry::Draft(it) if is_sure => work.editor.delete(&it.id, work.profile),
                Entry::Own(it) if is_sure => it.delete(work.profile),
                _ => {}
            }
            return is_sure;
        }
        let (is_done, can_be_deleted) = match entry {
            Entry::Draft(it) => {
                ui.paragraph(&format!("{name}. {details}"), room, sizes.body.centred());
                let is_opened = Button::new("Open").primary().show(ui, cells[0]);
                if is_opened {
                    work.editor.resume(&it.id, work.profile);
                }
                (is_opened, true)
            }
            Entry::Own(it) => {
                ui.text_field(room.cut_top(sizes.button), "Name", "None", typed, |_| true);
                let renamed = Button::new("Rename").primary().show(ui, cells[0]);
                let refusal = renamed.then(|| it.rename(typed, work.profile).err()).flatten();
                refusal.iter().for_each(|why| work.profile.notify(why));
                (renamed && refusal.is_none(), it.can_be_deleted())
            }
        };
        self.is_deleting = Button::new("Delete").enabled(can_be_deleted).show(ui, cells[1]);
        is_done
    }
}
