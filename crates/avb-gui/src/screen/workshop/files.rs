//! Saving the level, giving it away, and opening another.

use avb_core::Level;
use avb_core::campaign::PackLevel;
use avb_core::front::editor::{Draft, Saving};
use avb_core::front::{Share, title};

use super::Work;
use super::lists::List;
use crate::IN_BROWSER;
use crate::paint::{Form, Rect, RectExt, vec2};
use crate::screen::parts::{Sizes, paged, tiles};
use crate::ui::{Answer, Button, Errand, File, Ui};

#[derive(Default)]
pub enum FilePage {
    #[default]
    Menu,
    /// The name of the file that has just been written.
    Saved(String),
    /// The name of the file that saving would replace.
    Asking(String),
    /// Every level, and the page of them that is in view.
    Choosing(Vec<Level>, usize),
    Listing(List),
}

impl FilePage {
    /// A file may be dropped on the window on any page.
    pub fn take_opened_file(&mut self, ui: &mut Ui, work: &mut Work) {
        if let Some(Answer::Opened(file)) = ui.answer(|it| matches!(it, Answer::Opened(_))) {
            match Level::from_toml(&file.text, &work.profile.roster) {
                Ok(level) => self.open(Draft::of_level(&level, &work.profile.roster), work),
                Err(fault) => work.profile.notify(format!("the file was not opened: {fault}")),
            }
        }
    }

    fn open(&mut self, draft: Draft, work: &mut Work) {
        work.editor.open(draft, work.profile);
        *self = Self::Menu;
    }

    pub fn frame(&mut self, ui: &mut Ui, room: Rect, work: &mut Work) {
        let sizes = Sizes::of(ui);
        if let Self::Listing(list) = self {
            if list.frame(ui, room, work) {
                *self = Self::Menu;
            }
            return;
        }
        if let Self::Choosing(levels, page) = self {
            let size = vec2(if ui.is_phone() { 160.0 } else { 220.0 }, sizes.button);
            let mut chosen = None;
            for (index, rect) in paged(ui, room, levels.len(), size, page) {
                if Button::new(title(&levels[index])).show(ui, rect) {
                    chosen = Some(Draft::of_level(&levels[index], &work.profile.roster));
                }
            }
            return chosen.into_iter().for_each(|draft| self.open(draft, work));
        }
        let mut room =
            room.centred(room.w.min(640.0), room.h.min(6.5 * (sizes.button + sizes.gap)));
        let (rows, across) = if ui.form() == Form::Sideways { (2.0, 4) } else { (4.0, 2) };
        let buttons = room.cut_bottom(rows * (sizes.button + sizes.gap) - sizes.gap);
        ui.paragraph(&self.remark(work), room, sizes.body.centred());
        let cells = Vec::from_iter(tiles::places(buttons, 8, across, sizes.gap));
        match self {
            // Neither answer lies under Save, so a double click replaces nothing.
            Self::Asking(_) if Button::new("Keep the file").primary().show(ui, cells[2]) => {
                *self = Self::Menu
            }
            Self::Asking(_) if Button::new("Replace it").show(ui, cells[3]) => {
                self.save(true, ui, work)
            }
            Self::Asking(_) => {}
            _ => self.menu(ui, &cells, work),
        }
    }

    fn remark(&self, work: &Work) -> String {
        let draft = work.draft().text(avb_core::front::editor::Line::Name);
        match self {
            Self::Asking(file) => format!("You already have a level called {file}. Replace it?"),
            Self::Saved(file) if work.editor.is_saved(work.profile) => {
                format!("Saved as {file}. It is among your levels under New game.")
            }
            _ => format!("You are working on {draft}."),
        }
    }

    fn menu(&mut self, ui: &mut Ui, cells: &[Rect], work: &mut Work) {
        let level = work.editor.level().ok().cloned();
        let sound = |label| Button::new(label).enabled(level.is_some());
        if sound("Save").primary().show(ui, cells[0]) {
            self.save(false, ui, work);
        }
        if Button::new("New level").show(ui, cells[1]) {
            self.open(Draft::default(), work);
        }
        if sound(if IN_BROWSER { "Download" } else { "Export" }).show(ui, cells[2]) {
            ui.ask(Errand::Save(File {
                name: work.draft().file_name(),
                text: work.draft().to_toml(),
            }));
        }
        if Button::new("Open a level").show(ui, cells[3]) {
            let packs = work.profile.packs();
            let of_packs = packs.iter().flat_map(|pack| pack.levels()).map(PackLevel::level);
            *self = Self::Choosing(work.profile.levels().into_iter().chain(of_packs).collect(), 0);
        }
        if sound("Share").show(ui, cells[4])
            && let Some(share) = level.as_ref().and_then(|it| Share::of_level(it, work.profile))
        {
            ui.ask(Errand::Share(share));
        }
        if Button::new("Open a file").show(ui, cells[5]) {
            ui.ask(Errand::Open);
        }
        if Button::new("Drafts").show(ui, cells[6]) {
            *self = Self::Listing(List::of_drafts(work));
        }
        if Button::new("My levels").show(ui, cells[7]) {
            *self = Self::Listing(List::of_levels(work));
        }
    }

    fn save(&mut self, replace: bool, ui: &mut Ui, work: &mut Work) {
        *self = match work.editor.save(replace, work.profile) {
            Saving::Saved(file) => Self::Saved(file),
            Saving::Exists(file) => Self::Asking(file),
            Saving::Failed => Self::Menu,
        };
        ui.reset_focus();
    }
}
