//! The replay viewer: play, pause, step both ways, and a timeline to drag.

use std::time::Duration;

use avb_core::front::editor::Draft;
use avb_core::front::{Profile, Seek, TakeUp, Update, Viewer};

use super::parts::{self, question};
use super::{Go, Route, Screen};
use crate::art::Sprite;
use crate::board::frame::{Beside, Frame, Need, command, notes};
use crate::board::{Camera, Diorama, Layout, hive, hud, inspect};
use crate::paint::{Rect, RectExt, theme};
use crate::ui::view::*;
use crate::ui::{KeyCode, Ui};

const KEYS: [(KeyCode, Seek); 4] = [
    (KeyCode::PageUp, Seek::PreviousTurn),
    (KeyCode::PageDown, Seek::NextTurn),
    (KeyCode::Home, Seek::To(0)),
    (KeyCode::End, Seek::To(usize::MAX)),
];

enum Act {
    Seek(Seek),
    TakeUp(TakeUp),
    Lens,
    Edit,
    Back,
}

pub struct ReplayScreen {
    viewer: Viewer,
    diorama: Diorama,
}

impl ReplayScreen {
    pub fn new(viewer: Viewer) -> Self {
        Self { diorama: Diorama::new(viewer.board()), viewer }
    }

    fn show(&mut self, ui: &mut Ui, update: Update) {
        if !matches!(update, Update::Nothing) {
            ui.announce([self.viewer.story(), &self.viewer.remarks()].concat().join(" "));
        }
        self.diorama.view.show(update, self.viewer.board());
    }

    fn pass_time(&mut self, ui: &mut Ui, profile: &Profile) {
        if !self.diorama.view.is_at_rest() {
            self.diorama.view.advance(ui, &profile.settings, None);
        } else if self.viewer.is_playing() {
            let update =
                self.viewer.advance(Duration::from_secs_f32(ui.time.step), &profile.settings);
            self.show(ui, update);
            ui.animate();
        }
    }

    fn paint(&mut self, ui: &mut Ui, profile: &Profile) -> Option<Act> {
        let by_key = KEYS.into_iter().find(|it| ui.repeating_key(it.0)).map(|it| Act::Seek(it.1));
        let board = self.viewer.board();
        let mut layout = self.diorama.layout(ui, board);
        self.diorama.camera.follow(ui, &mut layout, true);
        self.diorama.view.paint(ui, &layout, board, &profile.settings);
        let act = self.page(ui, &layout).show(ui);
        self.diorama.view.paint_effects(ui, &layout);
        self.diorama.view.list_places(ui, &layout, board);
        by_key.or(act)
    }

    fn page(&self, ui: &Ui, layout: &Layout) -> Frame<'_, Act> {
        let (viewer, board) = (&self.viewer, self.viewer.board());
        let seek = |icon, name, seek| tool(icon, name, Act::Seek(seek)).unfocusable();
        let toggle = match viewer.is_playing() {
            true => seek(Sprite::PAUSE, "Pause (Space)", Seek::PlayOrStop),
            false => seek(Sprite::PLAY, "Play (Space)", Seek::PlayOrStop),
        };
        let back = seek(Sprite::PREVIOUS, "Step back (Left)", Seek::Back).key(KeyCode::Left);
        let on = seek(Sprite::NEXT, "Step on (Right)", Seek::Forward).key(KeyCode::Right);
        let edit = tool(Sprite::HAMMER, "Make a level of this position (W)", Act::Edit).letter('w');
        let under = [
            self.description(ui, layout).unwrap_or_else(|| self.timeline()).grow(),
            edit.enabled(board.outcome().is_none()).unfocusable(),
            Camera::lens(layout, Act::Lens),
        ];
        let resume = button("Play from here", Act::TakeUp(TakeUp::Ask)).key(KeyCode::Enter);
        let resume = resume.tip("Take the game up from this point (Enter)").primary();
        Frame {
            counters: Some(hud::counters(ui, &self.diorama, board, Vec::new())),
            hive: hive::counters(ui, &self.diorama, board),
            under: vec![strip(under).gap(Gap::Small).stretched().height(Span::Message)],
            tools: vec![
                command(ui, Sprite::LEFT, ("Back", Need::Great), Act::Back).key(KeyCode::Escape),
                back.repeating().enabled(viewer.replay().position() > 0),
                toggle.color(theme::SKY).key(KeyCode::Space).key(KeyCode::F7),
                on.repeating().enabled(!viewer.is_at_end()),
            ],
            main: Some(resume.enabled(board.outcome().is_none()).unfocusable()),
            ..Frame::new(self.diorama.node(), Beside::Notes(self.log(ui).height(Span::Portrait)))
        }
    }

    fn timeline(&self) -> Node<'_, Act> {
        let (position, length) =
            (self.viewer.replay().position(), self.viewer.replay().len().max(1));
        let timeline = move |ui: &mut Ui, rect: Rect| {
            let track =
                rect.centred(rect.w - ui.sizes.span(Span::Badge), ui.sizes.span(Span::Rule));
            ui.slider(track, position as f32 / length as f32);
            let at = ui.pointer().filter(|_| ui.grips(rect))?;
            let to = ((at.x - track.x) / track.w * length as f32).round().clamp(0.0, length as f32)
                as usize;
            (to != position || self.viewer.is_playing()).then_some(Act::Seek(Seek::To(to)))
        };
        counter([leaf(timeline).named("Timeline").grow()])
    }

    fn log(&self, ui: &Ui) -> Node<'_, Act> {
        let (replay, is_roomy) = (self.viewer.replay(), ui.sizes.is_roomy());
        let head = [
            title("Replay").when(is_roomy),
            aside(parts::caption(self.viewer.session())).when(is_roomy),
            heading(format!("Move {} of {}", replay.position(), replay.len())),
            text("The game is about to begin.").when(replay.position() == 0),
        ];
        let story = self.viewer.story().iter().map(|it| aside(it).ink(theme::INK));
        let remarks = self.viewer.remarks().into_iter().map(|it| aside(it).ink(theme::RUST));
        notes(head.into_iter().chain(remarks).chain(story))
    }

    /// Of what is pointed at, while the replay stands still.
    fn description(&self, ui: &Ui, layout: &Layout) -> Option<Node<'_, Act>> {
        let is_seeking = ui.grip().is_some() && !ui.grips(layout.room);
        let is_still = !self.viewer.is_playing() && self.diorama.view.is_at_rest() && !is_seeking;
        let target = layout.target_at(ui.pointer().filter(|_| is_still)?)?;
        let description = self.diorama.view.describe(self.viewer.board(), target);
        (!description.is_empty()).then(|| inspect::strip(description, None))
    }
}

impl Screen for ReplayScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        self.pass_time(ui, profile);
        let act = match self.viewer.question().cloned() {
            Some(asked) => {
                ui.inert(|ui| self.paint(ui, profile));
                question::ask_to_take_up(ui, &asked).map(Act::TakeUp)
            }
            None => self.paint(ui, profile),
        };
        match act {
            Some(Act::Seek(seek)) => {
                let update = self.viewer.seek(seek);
                self.show(ui, update);
                ui.repaint();
            }
            Some(Act::Lens) => {
                let layout = self.diorama.layout(ui, self.viewer.board());
                self.diorama.camera.use_lens(&layout, None);
            }
            Some(Act::TakeUp(said)) => return self.viewer.play_from_here(said, profile),
            Some(Act::Edit) => {
                let draft = Draft::of_board(self.viewer.board(), profile);
                return Go::Push(Route::Workshop(Some(Box::new(draft))));
            }
            Some(Act::Back) => return Go::Back,
            None => {}
        }
        Go::Stay
    }
}
