//! The replay viewer: play, pause, step both ways, and a timeline to drag.

use std::time::Duration;

use avb_core::Session;
use avb_core::front::editor::Draft;
use avb_core::front::{Profile, Seek, Viewer};

use super::parts::caption;
use super::{Go, Route, Screen};
use crate::art::Sprite;
use crate::board::inspect::Description;
use crate::board::{BoardView, Camera, GAP, Layout, Use, hud};
use crate::paint::{Form, Rect, RectExt, Style, theme, vec2};
use crate::ui::{Button, Input, KeyCode, TARGET, Ui};

pub struct ReplayScreen {
    viewer: Viewer,
    view: BoardView,
    camera: Camera,
}

impl ReplayScreen {
    pub fn new(session: &Session) -> Self {
        let viewer = Viewer::new(session);
        Self { view: BoardView::new(viewer.board()), viewer, camera: Camera::default() }
    }

    fn seek(&mut self, seek: Seek) {
        let update = self.viewer.seek(seek);
        self.view.show(update, self.viewer.board());
    }

    fn pass_time(&mut self, ui: &mut Ui, profile: &Profile) {
        if !self.view.is_at_rest() {
            self.view.advance(ui, &profile.settings, None);
        } else if self.viewer.is_playing() {
            let update =
                self.viewer.advance(Duration::from_secs_f32(ui.time.step), &profile.settings);
            self.view.show(update, self.viewer.board());
            ui.animate();
        }
    }

    fn timeline(&mut self, ui: &mut Ui, rect: Rect) {
        let (track, length) =
            (rect.centred(rect.w - 56.0, 12.0), self.viewer.replay().len().max(1) as f32);
        let dragged = ui.grips(rect) && !matches!(ui.input(), Some(Input::Key { .. }));
        if let Some(at) = ui.pointer().filter(|_| dragged) {
            self.seek(Seek::To(((at.x - track.x) / track.w * length).round().max(0.0) as usize));
        }
        let share = self.viewer.replay().position() as f32 / length;
        ui.plate(rect);
        ui.meter(track, share, theme::HIVE);
        ui.knob(vec2(track.x + track.w * share, track.center().y));
    }

    fn transport(&mut self, ui: &mut Ui, row: Rect) {
        let [previous, toggle, next] = row.columns(GAP);
        let back = Button::tool(Sprite::PREVIOUS, "Step back (Left)")
            .repeating()
            .enabled(self.viewer.replay().position() > 0);
        let play = match self.viewer.is_playing() {
            true => Button::tool(Sprite::PAUSE, "Pause (Space)"),
            false => Button::tool(Sprite::PLAY, "Play (Space)"),
        };
        let on = Button::tool(Sprite::NEXT, "Step on (Right)")
            .repeating()
            .enabled(!self.viewer.is_at_end());
        let seeks = [
            (back.show(ui, previous) || ui.repeating_key(KeyCode::Left), Seek::Back),
            (play.colored(theme::SKY).show(ui, toggle) || ui.key(KeyCode::Space), Seek::PlayOrStop),
            (ui.key(KeyCode::F7), Seek::PlayOrStop),
            (on.show(ui, next) || ui.repeating_key(KeyCode::Right), Seek::Forward),
            (ui.repeating_key(KeyCode::PageUp), Seek::PreviousTurn),
            (ui.repeating_key(KeyCode::PageDown), Seek::NextTurn),
            (ui.key(KeyCode::Home), Seek::To(0)),
            (ui.key(KeyCode::End), Seek::To(usize::MAX)),
        ];
        if let Some((_, seek)) = seeks.into_iter().find(|(asked, _)| *asked) {
            self.seek(seek);
        }
    }

    fn ways_out(&self, ui: &mut Ui, bar: &mut Rect, profile: &mut Profile) -> Go {
        let (word, back_width, resume_width) =
            if ui.is_phone() { ("", TARGET, 130.0) } else { ("Back", 130.0, 210.0) };
        let back = Button::new(word).icon(Sprite::LEFT).shortcut("Leave the replay (Esc)");
        let left = back.show(ui, bar.cut_left(back_width)) || ui.key(KeyCode::Escape);
        let resume = Button::new("Play from here")
            .primary()
            .shortcut("Take the game up from this point (Enter)")
            .enabled(self.viewer.board().outcome().is_none());
        let resumed = resume.show(ui, bar.cut_right(resume_width)) || ui.key(KeyCode::Enter);
        match resumed.then(|| self.viewer.play_from_here(profile)).flatten() {
            Some(game) => Go::Start(Route::play(game)),
            None if left => Go::Back,
            None => Go::Stay,
        }
    }

    fn log(&self, ui: &mut Ui, mut side: Rect) {
        let replay = self.viewer.replay();
        let story = match replay.position() {
            0 => "The game is about to begin.".into(),
            _ => self.viewer.story().join(if ui.is_phone() { " " } else { "\n" }),
        };
        let style = Style::plain(if ui.is_phone() { 14.0 } else { 17.0 }, theme::INK);
        let step = format!("Move {} of {}", replay.position(), replay.len());
        if ui.form() == Form::Desktop {
            side.h = (style.height(&story, side.w - 28.0) * 1.3 + 140.0).clamp(260.0, side.h);
        }
        ui.slab(side, 14.0, theme::PAPER);
        let mut inside = if ui.is_phone() { side.inset(9.0, 4.0) } else { side.inset(14.0, 12.0) };
        if ui.form() == Form::Upright {
            let phrases = self.viewer.story().iter().map(|sentence| (&**sentence, style));
            let phrases = Vec::from_iter(
                [(&*step, Style::bold(14.0, theme::SOIL))].into_iter().chain(phrases),
            );
            return ui.phrases(&phrases, inside);
        }
        ui.text(
            "Replay",
            inside.cut_top(style.size * 1.8),
            Style::bold(style.size * 1.5, theme::INK),
        );
        let small = Style::plain(style.size - 2.0, theme::PENCIL);
        ui.paragraph(&caption(self.viewer.session()), inside.cut_top(style.size * 2.3), small);
        ui.text(
            &step,
            inside.cut_top(style.size * 2.0),
            Style::bold(style.size + 2.0, theme::SOIL),
        );
        ui.passage(&story, &mut inside, style);
    }

    /// Of what is pointed at, while the replay stands still.
    fn description(&self, ui: &Ui, layout: &Layout) -> Option<Description> {
        let is_still =
            !self.viewer.is_playing() && self.view.is_at_rest() && !ui.grips(layout.parts.strip);
        let target = layout.target_at(ui.pointer().filter(|_| is_still)?)?;
        Description::of(self.viewer.board(), self.view.forecast(), target, None)
    }
}

impl Screen for ReplayScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        self.pass_time(ui, profile);
        let board = self.viewer.board();
        let mut layout = Layout::new(ui, board, Use::Replay);
        self.camera.aim(&mut layout);
        self.camera.follow(ui, &mut layout, true);
        self.view.paint(ui, &layout, board, &profile.settings);
        hud::paint(ui, &layout, board, &self.view);
        self.log(ui, layout.parts.side);
        self.view.paint_effects(ui, &layout);
        let (mut strip, mut bar) = (layout.parts.strip, layout.parts.bar);
        self.camera.button(ui, &layout, &mut strip, None);
        let edit = Button::tool(Sprite::HAMMER, "Make a level of this position (W)");
        let tool = strip.cut_right(TARGET + GAP).cut_right(TARGET);
        let edited = edit.enabled(board.outcome().is_none()).show(ui, tool) || ui.letter('w');
        let draft = (edited && board.outcome().is_none()).then(|| Draft::of_board(board, profile));
        match self.description(ui, &layout) {
            Some(description) => description.paint(ui, strip),
            None => self.timeline(ui, strip),
        }
        let go = self.ways_out(ui, &mut bar, profile);
        self.transport(ui, bar.centred((bar.w - 4.0 * GAP).min(260.0), bar.h));
        draft.map_or(go, |draft| Go::Push(Route::Workshop(Some(Box::new(draft)))))
    }
}
