//! The replay viewer: play, pause, step both ways, and a timeline to drag.

use avb_core::store::Slot;
use avb_core::text::{ending, narrate};
use avb_core::{Replay, Session};

use super::{Game, Go, Screen, caption};
use crate::art::Sprite;
use crate::board::{BoardView, Layout, hud, inspect, loupe};
use crate::home::Home;
use crate::paint::{Rect, RectExt, Style, theme, vec2};
use crate::ui::{Button, Input, KeyCode, Ui};

/// The pause between two commands.
const BEAT: f32 = 0.2;

pub struct Viewer {
    replay: Replay,
    view: BoardView,
    caption: String,
    /// What the command before the cursor did.
    story: Vec<String>,
    playing: bool,
    rested: f32,
}

impl Viewer {
    pub fn new(session: &Session) -> Self {
        let replay = Replay::new(session);
        let (view, caption) = (BoardView::new(replay.board()), caption(session));
        Self { replay, view, caption, story: Vec::new(), playing: true, rested: -2.0 * BEAT }
    }

    fn forward(&mut self) {
        let before = self.replay.board().clone();
        if let Some(events) = self.replay.forward() {
            self.view = BoardView::playing(&before, &events, self.replay.board());
            self.story = narrate(&events, before.level());
            self.story.extend(ending(self.replay.board()));
        }
        self.rested = 0.0;
    }

    /// Stops just after `position` commands.
    fn seek(&mut self, position: usize) {
        let position = position.min(self.replay.len());
        if position != self.replay.position() {
            // Arriving by a step is what gives the story.
            self.replay.seek(position.saturating_sub(1));
            self.story.clear();
            if position > 0 {
                self.forward();
            }
        }
        (self.view, self.playing) = (BoardView::new(self.replay.board()), false);
    }

    fn is_at_end(&self) -> bool {
        self.replay.position() == self.replay.len()
    }

    fn run(&mut self, ui: &mut Ui, home: &Home) {
        if self.playing && self.view.is_at_rest() {
            self.rested += ui.time.step * home.settings.animation_speed as f32 / 100.0;
            self.playing = !self.is_at_end();
            if self.rested >= BEAT {
                self.forward();
            }
            ui.animate();
        } else {
            self.view.advance(ui, &home.settings, None);
        }
    }

    fn timeline(&mut self, ui: &mut Ui, rect: Rect) {
        let (track, length) = (rect.centred(rect.w - 56.0, 12.0), self.replay.len().max(1) as f32);
        let dragged = ui.grips(rect) && !matches!(ui.input(), Some(Input::Key { .. }));
        if let Some(at) = ui.pointer().filter(|_| dragged) {
            self.seek(((at.x - track.x) / track.w * length).round().max(0.0) as usize);
        }
        let share = self.replay.position() as f32 / length;
        ui.plate(rect);
        ui.meter(track, share, theme::HIVE);
        ui.knob(vec2(track.x + track.w * share, track.center().y));
    }

    fn transport(&mut self, ui: &mut Ui, mut bar: Rect) -> Go {
        let (position, at_end) = (self.replay.position(), self.is_at_end());
        let back = Button::new("Back").icon(Sprite::LEFT).shortcut("Leave the replay (Esc)");
        let left = back.show(ui, bar.cut_left(130.0)) || ui.key(KeyCode::Escape);
        let resume = Button::new("Play from here")
            .primary()
            .shortcut("Take the game up from this point (Enter)");
        let live = self.replay.board().outcome().is_none();
        let resumed =
            resume.enabled(live).show(ui, bar.cut_right(210.0)) || live && ui.key(KeyCode::Enter);

        let [previous, toggle, next] = bar.centred(260.0, bar.h).columns(8.0);
        let step_back = Button::tool(Sprite::PREVIOUS, "Step back (Left)").enabled(position > 0);
        if step_back.show(ui, previous) || ui.repeating_key(KeyCode::Left) {
            self.seek(position.saturating_sub(1));
        }
        let (icon, tip) = if self.playing {
            (Sprite::PAUSE, "Pause (Space)")
        } else {
            (Sprite::PLAY, "Play (Space)")
        };
        if Button::tool(icon, tip).colored(theme::SKY).show(ui, toggle) || ui.key(KeyCode::Space) {
            let playing = !self.playing;
            if playing && at_end {
                self.seek(0);
            }
            self.playing = playing;
        }
        let step_on = Button::tool(Sprite::NEXT, "Step on (Right)").enabled(!at_end);
        if step_on.show(ui, next) || ui.repeating_key(KeyCode::Right) {
            self.playing = false;
            self.forward();
        }
        if ui.key(KeyCode::Home) {
            self.seek(0);
        } else if ui.key(KeyCode::End) {
            self.seek(usize::MAX);
        }
        match (left, resumed) {
            (true, _) => Go::Back,
            (_, true) => Go::start(Game::new(Slot::default(), self.replay.resume())),
            _ => Go::Stay,
        }
    }

    fn log(&self, ui: &mut Ui, mut side: Rect) {
        let style = Style::plain(17.0, theme::INK);
        let story = if self.replay.position() == 0 {
            "The game is about to begin.".into()
        } else {
            self.story.join("\n")
        };
        let height = (style.height(&story, side.w - 28.0) + 140.0).clamp(260.0, side.h);
        let sheet = side.cut_top(height);
        ui.slab(sheet, 14.0, theme::PAPER);
        let mut inside = sheet.inset(14.0, 12.0);
        ui.text("Replay", inside.cut_top(30.0), Style::bold(26.0, theme::INK));
        ui.paragraph(&self.caption, inside.cut_top(40.0), Style::plain(15.0, theme::PENCIL));
        let step = format!("Move {} of {}", self.replay.position(), self.replay.len());
        ui.text(&step, inside.cut_top(34.0), Style::bold(19.0, theme::SOIL));
        ui.passage(&story, &mut inside, style);
    }
}

impl Screen for Viewer {
    fn frame(&mut self, ui: &mut Ui, home: &mut Home) -> Go {
        self.run(ui, home);
        let layout = Layout::new(ui.bounds(), self.replay.board().size(), super::play::FOOTER);
        let board = self.replay.board();
        self.view.paint_ground(ui, &layout, board, &home.settings);
        self.view.paint_life(ui, &layout, board, &home.settings);
        hud::paint(ui, &layout, layout.header, board, &self.view);
        self.log(ui, layout.side);
        self.view.paint_effects(ui, &layout);
        let mut footer = layout.footer;
        self.timeline(ui, footer.cut_top(46.0));
        let go = self.transport(ui, footer.cut_bottom(50.0));
        let pointed_at = ui.pointer().and_then(|at| layout.grid.target_at(at));
        if let Some(target) = pointed_at.filter(|_| !self.playing && self.view.is_at_rest()) {
            let board = self.replay.board();
            loupe::paint(ui, &layout.grid, board, &self.view, target, home.settings.threat_map);
            inspect::paint(ui, &layout.grid, board, self.view.threat(), target, None);
        }
        go
    }
}
