//! The workshop: a level editor, with a page for each part of a level.

mod cards;
mod files;
mod form;
mod lists;
mod map;
mod status;
mod waves;

use avb_core::front::Profile;
use avb_core::front::editor::{Draft, Editor};

use super::parts::{Sheet, Sizes, tiles};
use super::{Go, Route, Screen};
use crate::art::{Country, Scenery, Sprite};
use crate::paint::{Form, Rect, RectExt, theme, vec2};
use crate::ui::{Button, Input, KeyCode, Ui};

const PAGES: [&str; 6] = ["Map", "Cards", "Waves", "Rules", "Words", "File"];

/// What each page works on.
struct Work<'a> {
    editor: &'a mut Editor,
    profile: &'a mut Profile,
}

impl Work<'_> {
    fn draft(&self) -> &Draft {
        self.editor.draft()
    }

    fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.editor.edit(None, self.profile, change);
    }

    fn country(&self) -> Country {
        Country::named(self.draft().scenery().unwrap_or_default())
    }
}

pub struct Workshop {
    editor: Editor,
    page: usize,
    map: map::MapPage,
    cards: cards::CardsPage,
    waves: waves::WavesPage,
    form: form::FormPages,
    files: files::FilePage,
}

impl Workshop {
    /// With no `draft`, it goes on with the one that was left.
    pub fn new(draft: Option<Draft>, profile: &mut Profile) -> Self {
        let mut editor = Editor::new(profile);
        if let Some(draft) = draft {
            editor.open(draft, profile);
        }
        let (map, cards, waves, form, files) = Default::default();
        Self { editor, page: 0, map, cards, waves, form, files }
    }

    fn tabs(&mut self, ui: &mut Ui, row: Rect) {
        let gap = if ui.is_phone() { 2.0 } else { 8.0 };
        for (page, rect) in tiles::places(row, PAGES.len(), PAGES.len(), gap).enumerate() {
            let color = if page == self.page { theme::SKY } else { theme::PAPER };
            if Button::new(PAGES[page]).colored(color).show(ui, rect) {
                (self.page, self.files) = (page, files::FilePage::default());
            }
        }
    }

    fn history(&mut self, ui: &mut Ui, row: Rect, profile: &mut Profile) {
        let ([back, on], [can_undo, can_redo]) = (row.columns(4.0), self.editor.history());
        let chord = |ui: &mut Ui, key, shifted| {
            ui.take(|it| matches!(it, Input::Key { code, ctrl: true, shift, .. } if (code, shift) == (key, shifted)))
        };
        let undo = Button::tool(Sprite::UNDO, "Undo (Ctrl+Z)").repeating().enabled(can_undo);
        if undo.show(ui, back) || chord(ui, KeyCode::Z, false) {
            self.editor.undo(profile);
        }
        let redo = Button::tool(Sprite::REDO, "Redo (Ctrl+Y)").repeating().enabled(can_redo);
        if redo.show(ui, on) || chord(ui, KeyCode::Y, false) || chord(ui, KeyCode::Z, true) {
            self.editor.redo(profile);
        }
    }
}

impl Screen for Workshop {
    fn resume(&mut self, profile: &mut Profile) {
        self.editor.catch_up(profile);
    }

    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        if matches!(ui.input(), Some(Input::Press(_) | Input::Key { code: KeyCode::Tab, .. })) {
            self.editor.end_stroke();
        }
        ui.scenery(Scenery::Meadow);
        let sizes = Sizes::of(ui);
        let mut sheet = Sheet::open(
            ui,
            "Workshop",
            (ui.bounds().size() - vec2(24.0, 64.0)).min(vec2(1400.0, 860.0)),
        );
        let (mut room, button, gap) = (sheet.room, sizes.button, sizes.gap);
        let mut top = room.cut_top(button);
        let mut foot = match ui.form() {
            Form::Upright => room.cut_bottom(2.0 * button + gap),
            Form::Desktop => room.cut_bottom(button),
            Form::Sideways => top.cut_right(top.w - 360.0),
        };
        let room = room.inset(0.0, gap);
        let (history, play) = match ui.form() {
            Form::Upright => foot.cut_bottom(button).columns(gap).into(),
            Form::Desktop => (
                top.cut_right(2.0 * button + 40.0).cut_right(2.0 * button + 20.0),
                foot.cut_right(200.0),
            ),
            Form::Sideways => {
                let play = sheet.corner(100.0);
                (sheet.corner(2.0 * button + 12.0).cut_left(2.0 * button + 4.0), play)
            }
        };

        self.tabs(ui, top);
        let work = &mut Work { editor: &mut self.editor, profile };
        self.files.take_opened_file(ui, work);
        match PAGES[self.page] {
            "Map" => self.map.frame(ui, room, work),
            "Cards" => self.cards.frame(ui, room, work),
            "Waves" => self.waves.frame(ui, room, work),
            "Rules" => self.form.rules(ui, room, work),
            "Words" => self.form.words(ui, room, work),
            _ => self.files.frame(ui, room, work),
        }
        self.history(ui, history, profile);
        status::show(ui, foot.inset(gap, 0.0), &mut self.editor);
        let level = self.editor.level().ok();
        let button = Button::new("Play").icon(Sprite::PLAY).primary().enabled(level.is_some());
        let played = button.show(ui, play) || ui.key(KeyCode::F5);
        let go = level
            .filter(|_| played)
            .map(|level| Go::Push(Route::play(avb_core::front::Game::trial(level, profile))));
        sheet.close(ui, go)
    }
}
