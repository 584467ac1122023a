//! The workshop: a level editor, with a tab for each part of a level.

mod brush;
mod files;
mod form;
mod map;
mod waves;

use avb_core::front::Profile;
use avb_core::front::editor::Draft;
use avb_core::front::pages::workshop::{Action, FileAction, Request, Status, Tab, WorkshopPage};

use super::{Go, Screen};
use crate::art::Sprite;
use crate::paint::theme;
use crate::slice;
use crate::ui::view::*;
use crate::ui::{Answer, Errand, Input, KeyCode, Ui};

type View<'a> = Node<'a, Action>;

pub struct Workshop {
    page: WorkshopPage,
    painter: brush::Painter,
    /// The first turn in view on the timeline.
    first_turn: u32,
}

impl Workshop {
    /// With no `draft`, it goes on with the one that was open last.
    pub fn new(draft: Option<Draft>, profile: &mut Profile) -> Self {
        Self {
            page: WorkshopPage::new(draft, profile),
            painter: brush::Painter::default(),
            first_turn: 1,
        }
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Action> {
        let (page, is_wide) = (&self.page, ui.sizes.is_wide());
        let body = match page.tab() {
            Tab::Map => map::tab(page, &mut self.painter),
            Tab::Cards => form::cards(page),
            Tab::Waves => waves::tab(page, &mut self.first_turn),
            Tab::Rules => form::rules(page),
            Tab::Words => form::words(page),
            Tab::File => files::tab(page),
        };
        let tabs = Tab::ALL.map(|(it, label)| {
            tab(label, it == page.tab(), Action::Show(it)).autofocus(it == page.tab())
        });
        let [can_undo, can_redo] = page.history();
        let play = button("Play", Action::Play).icon(Sprite::PLAY).primary().key(KeyCode::F5);
        let tools = [
            tool(Sprite::UNDO, "Undo (Ctrl+Z)", Action::Undo).repeating().enabled(can_undo),
            tool(Sprite::REDO, "Redo (Ctrl+Y)", Action::Redo).repeating().enabled(can_redo),
            play.enabled(page.is_sound()),
        ];
        // It has room for all its usual lines, so that the map does not move under a brush.
        let lines = if is_wide { Span::Icon } else { Span::Target };
        let status = status(page.status(!is_wide)).height(lines);
        let body = column([body.id(page.tab()), status]).gap(Gap::Small);
        let sheet = Page::new("Workshop", body).full().header(buttons(tabs).gap(Gap::Small));
        let sheet = if is_wide { sheet.corner(tools) } else { sheet.footer(tools) };
        sheet.dialog(page.files().question.as_ref().map(files::dialog)).show(ui)
    }

    /// What comes from no control: a file, a chord, or the window's return to the front.
    fn other_action(&self, ui: &mut Ui) -> Option<Action> {
        if let Some(Answer::Opened(file)) = ui.answer(|it| matches!(it, Answer::Opened(_))) {
            return Some(Action::File(FileAction::OpenText(file.text)));
        }
        match ui.input()? {
            Input::FocusGained => Some(Action::Return),
            _ if self.page.files().question.is_some() => None,
            Input::Key { code: KeyCode::Z, ctrl: true, shift: false, .. } => Some(Action::Undo),
            Input::Key { code: KeyCode::Z | KeyCode::Y, ctrl: true, .. } => Some(Action::Redo),
            _ => None,
        }
    }
}

impl Screen for Workshop {
    fn resume(&mut self, profile: &mut Profile) {
        self.page.act(Action::Return, profile);
    }

    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        // The bots wait for a stroke to end, since each place of it would have them begin again.
        let is_idle = ui.time.step > 0.0 && ui.grip().is_none();
        if is_idle && slice::work(|| self.page.advance()) || !is_idle && self.page.is_on_trial() {
            ui.watch();
        }
        let action = match self.show(ui) {
            Reply::Back => return Go::Back,
            Reply::Act(action) => Some(action),
            Reply::Nothing => self.other_action(ui),
        };
        match action.and_then(|action| self.page.act(action, profile)) {
            Some(Request::Push(route)) => return Go::Push(route),
            Some(Request::Export(file)) => ui.ask(Errand::Save(file)),
            Some(Request::Share(share)) => ui.ask(Errand::Share(share)),
            Some(Request::ChooseFile) => ui.ask(Errand::Open),
            None => {}
        }
        Go::Stay
    }
}

fn status<'a>(status: Status) -> View<'a> {
    let (picture, words, ink) = match status {
        Status::Fault(words) => (sprite(Sprite::NO_ENTRY, Span::Icon), words, theme::RUST),
        Status::Warning(words) => (sprite(Sprite::WARNING, Span::Icon), words, theme::SOIL),
        Status::Trial(words) => (icon(Sprite::ROBOT), words, theme::SOIL),
    };
    strip([picture, aside(words).grow()]).ink(ink)
}
