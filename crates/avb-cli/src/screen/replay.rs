//! A recorded game, to step through both ways.

use std::time::Duration;

use avb_core::front::palette::{HIVE, SKY};
use avb_core::front::{Profile, Seek, Update, Viewer};
use avb_core::text::ending;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::board::{BoardView, Grid, Motion, Scene};
use super::facts::Facts;
use super::layout::{Layout, say};
use super::log::{Log, draw_news};
use super::paint::theme::{self, ink};
use super::paint::{Binding, Canvas, Cut, Spot};
use super::question;
use super::route::{Go, Notes, Route};

pub struct ReplayScreen {
    viewer: Viewer,
    scene: Scene,
    motion: Option<Motion>,
    grid: Grid,
    log: Log,
}

impl ReplayScreen {
    pub fn new(viewer: Viewer) -> Self {
        let scene = Scene::of(viewer.board());
        let grid = Grid::new(&scene.level);
        Self { viewer, scene, motion: None, grid, log: Log::default() }
    }

    fn show(&mut self, update: Update, profile: &Profile) {
        let replay = self.viewer.replay();
        match update {
            Update::Nothing | Update::Hinted => return,
            Update::Played { before, events } => {
                self.motion = Motion::new(self.scene.clone(), &events, &profile.settings, None);
                self.log.note(before.turn(), &events, replay.board());
            }
            Update::Jumped => self.log = Log::up_to(replay.clone()),
        }
        self.scene = Scene::of(replay.board());
    }

    fn draw_timeline(&self, canvas: &mut Canvas, mut row: Rect) {
        let (position, len) = (self.viewer.replay().position(), self.viewer.replay().len());
        let digits = len.to_string().len();
        let sign = if self.viewer.is_playing() { '▶' } else { '■' };
        let count = Span::styled(format!("{sign} {position:digits$}/{len} "), theme::SOFT);
        canvas.line(row.cut_left(count.width() as u16), count);
        let last = usize::from(row.width - 1);
        let knob = position * last / len.max(1);
        let (done, rest) = (
            Span::styled("━".repeat(knob), ink(HIVE)),
            Span::styled("─".repeat(last - knob), canvas.faint()),
        );
        canvas.line(row, vec![done, Span::styled("●", theme::TITLE), rest]);
        for (x, column) in row.columns().enumerate() {
            canvas.spot(column, Spot::Item((x * len + last / 2) / last));
        }
    }
}

impl Screen for ReplayScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let board = self.viewer.board();
        let view = BoardView::new(board, &self.scene, self.motion.as_ref());
        let note =
            Line::styled(format!("replay, seed {}", self.viewer.replay().seed()), canvas.faint());
        let mut layout = Layout::draw(canvas, Facts::new(&view, note));
        if layout.has_sidebar {
            self.log.draw(canvas, layout.side, view.scene.turn);
        } else if let Some(news) = self.log.before(view.scene.turn) {
            draw_news(canvas, layout.side, news);
        }
        self.grid.pan_in(layout.board);
        view.draw(canvas, &self.grid);

        if let Some(asked) = self.viewer.question() {
            say(canvas, layout.message, question::words(asked, layout.message.width));
            return canvas.key_bar(layout.keys, &question::bindings());
        }
        let said = match (
            ending(board).filter(|_| self.motion.is_none()),
            self.viewer.replay().last_command(),
        ) {
            _ if let Some(remark) = self.viewer.remarks().into_iter().next() => {
                Line::styled(remark, ink(HIVE))
            }
            (Some(ending), _) => Line::styled(ending, ink(SKY)),
            (None, Some(command)) => Line::raw(format!("> {command}")),
            (None, None) => Line::styled("The start of the game.", theme::SOFT),
        };
        canvas.line(layout.message.cut_top(1), said);
        self.draw_timeline(canvas, layout.message);
        let play =
            Binding(KeyCode::Char(' '), if self.viewer.is_playing() { "pause" } else { "play" });
        let mut bindings =
            vec![Binding(KeyCode::Left, "back"), Binding(KeyCode::Right, "step"), play];
        bindings.extend(self.grid.pan_binding());
        bindings
            .extend([Binding(KeyCode::Down, "turn"), Binding(KeyCode::Enter, "play from here")]);
        bindings.extend([Binding::letter('v', "review"), Binding(KeyCode::Esc, "close")]);
        canvas.key_bar(layout.keys, &bindings);
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        if let Some(said) = question::take_up(act, self.viewer.question()) {
            return self.viewer.play_from_here(said, profile).widen();
        }
        let seek = match act {
            Act::Click(Spot::Item(position)) | Act::Drag(Spot::Item(position)) => {
                Seek::To(position)
            }
            _ if self.grid.pan(act) => return Go::Stay,
            Act::Key(key) => match key {
                KeyCode::Right => Seek::Forward,
                KeyCode::Left => Seek::Back,
                KeyCode::Down | KeyCode::PageDown => Seek::NextTurn,
                KeyCode::Up | KeyCode::PageUp => Seek::PreviousTurn,
                KeyCode::Home => Seek::To(0),
                KeyCode::End => Seek::To(usize::MAX),
                KeyCode::Char(' ' | 'p') => Seek::PlayOrStop,
                KeyCode::Char('l') => {
                    return Go::Push(Notes::log(self.viewer.session()).into());
                }
                KeyCode::Char('v') => return Go::Push(Route::review(self.viewer.session())),
                _ => return act.way_out(),
            },
            _ => return Go::Stay,
        };
        self.motion = None;
        let update = self.viewer.seek(seek);
        self.show(update, profile);
        Go::Stay
    }

    fn heeds_shift(&self) -> bool {
        true
    }

    fn wake_in(&self, profile: &Profile) -> Option<Duration> {
        self.motion.as_ref().map(Motion::wake_in).or(self.viewer.wake_in(&profile.settings))
    }

    fn tick(&mut self, elapsed: Duration, profile: &mut Profile) -> Go {
        if self.motion.is_some() {
            self.motion.take_if(|motion| !motion.advance(elapsed));
        } else {
            let update = self.viewer.advance(elapsed, &profile.settings);
            self.show(update, profile);
        }
        Go::Stay
    }
}
