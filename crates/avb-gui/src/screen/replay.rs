//! The replay viewer: play, pause, step both ways, and a timeline to drag.

use std::time::Duration;

use avb_core::Session;
use avb_core::front::{Profile, Seek, Viewer};

use super::parts::caption;
use super::{Go, Route, Screen};
use crate::art::Sprite;
use crate::board::{BoardView, Layout, hud, inspect, loupe};
use crate::paint::{Rect, RectExt, Style, theme, vec2};
use crate::ui::{Button, Input, KeyCode, Ui};

pub struct ReplayScreen {
    viewer: Viewer,
    view: BoardView,
}

impl ReplayScreen {
    pub fn new(session: &Session) -> Self {
        let viewer = Viewer::new(session);
        Self { view: BoardView::new(viewer.board()), viewer }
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
        let [previous, toggle, next] = row.columns(8.0);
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

    fn ways_out(&self, ui: &mut Ui, bar: &mut Rect) -> Go {
        let back = Button::new("Back").icon(Sprite::LEFT).shortcut("Leave the replay (Esc)");
        let left = back.show(ui, bar.cut_left(130.0)) || ui.key(KeyCode::Escape);
        let resume = Button::new("Play from here")
            .primary()
            .shortcut("Take the game up from this point (Enter)")
            .enabled(self.viewer.board().outcome().is_none());
        let resumed = resume.show(ui, bar.cut_right(210.0)) || ui.key(KeyCode::Enter);
        match resumed.then(|| self.viewer.play_from_here()).flatten() {
            Some(game) => Go::Start(Route::play(game)),
            None if left => Go::Back,
            None => Go::Stay,
        }
    }

    fn log(&self, ui: &mut Ui, mut side: Rect) {
        let style = Style::plain(17.0, theme::INK);
        let story = if self.viewer.replay().position() == 0 {
            "The game is about to begin.".into()
        } else {
            self.viewer.story().join("\n")
        };
        let height = (style.height(&story, side.w - 28.0) + 140.0).clamp(260.0, side.h);
        let sheet = side.cut_top(height);
        ui.slab(sheet, 14.0, theme::PAPER);
        let mut inside = sheet.inset(14.0, 12.0);
        ui.text("Replay", inside.cut_top(30.0), Style::bold(26.0, theme::INK));
        ui.paragraph(
            &caption(self.viewer.session()),
            inside.cut_top(40.0),
            Style::plain(15.0, theme::PENCIL),
        );
        let step =
            format!("Move {} of {}", self.viewer.replay().position(), self.viewer.replay().len());
        ui.text(&step, inside.cut_top(34.0), Style::bold(19.0, theme::SOIL));
        ui.passage(&story, &mut inside, style);
    }
}

impl Screen for ReplayScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        self.pass_time(ui, profile);
        let layout = Layout::new(ui.bounds(), self.viewer.board());
        let board = self.viewer.board();
        self.view.paint_ground(ui, &layout, board, &profile.settings);
        self.view.paint_life(ui, &layout, board, &profile.settings);
        hud::paint(ui, &layout, layout.header, board, &self.view);
        self.log(ui, layout.side);
        self.view.paint_effects(ui, &layout);
        let mut footer = layout.footer;
        self.timeline(ui, footer.cut_top(46.0));
        let mut bar = footer.cut_bottom(50.0);
        let go = self.ways_out(ui, &mut bar);
        self.transport(ui, bar.centred(260.0, bar.h));
        let pointed_at = ui.pointer().and_then(|at| layout.grid.target_at(at));
        if let Some(target) =
            pointed_at.filter(|_| !self.viewer.is_playing() && self.view.is_at_rest())
        {
            let board = self.viewer.board();
            loupe::paint(ui, &layout.grid, board, &self.view, target, profile.settings.threat_map);
            inspect::paint(ui, &layout.grid, board, self.view.threat(), target, None);
        }
        go
    }
}
