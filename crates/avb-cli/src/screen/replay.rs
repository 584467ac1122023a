//! A recorded game, to step through both ways.

use std::time::Duration;

use avb_core::palette::{HIVE, SKY};
use avb_core::text::ending;
use avb_core::{Replay, Session};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::app::{Act, Go, Screen};
use super::board::{BoardView, Grid, Motion, Scene};
use super::home::Home;
use super::log::Log;
use super::paint::theme::{self, ink};
use super::paint::{Binding, Canvas, Cut, Spot};
use super::play::Play;
use super::review::Reviewer;
use super::table::Table;

/// The pause between two commands while it plays by itself.
const REST: Duration = Duration::from_millis(450);

pub struct Viewer {
    session: Session,
    replay: Replay,
    scene: Scene,
    motion: Option<Motion>,
    grid: Grid,
    log: Log,
    /// While it plays by itself, the time until the next command.
    playing: Option<Duration>,
}

impl Viewer {
    pub fn new(session: &Session) -> Self {
        let replay = Replay::new(session);
        let (scene, log) = (Scene::of(replay.board()), Log::default());
        Self {
            session: session.clone(),
            replay,
            scene,
            motion: None,
            grid: Grid::default(),
            log,
            playing: None,
        }
    }

    fn is_at_end(&self) -> bool {
        self.replay.position() == self.replay.len()
    }

    fn forward(&mut self, home: &Home) {
        let Some(events) = self.replay.forward() else { return };
        let before = std::mem::replace(&mut self.scene, Scene::of(self.replay.board()));
        self.motion = Motion::new(before, &events, &home.settings, None);
        self.log.note(&events, self.replay.board());
    }

    fn jump(&mut self, seek: impl FnOnce(&mut Replay)) {
        seek(&mut self.replay);
        (self.scene, self.motion) = (Scene::of(self.replay.board()), None);
        self.log = Log::up_to(self.replay.clone(), self.replay.position());
    }

    fn draw_timeline(&self, canvas: &mut Canvas, mut row: Rect) {
        let (position, len) = (self.replay.position(), self.replay.len());
        let digits = len.to_string().len();
        let sign = if self.playing.is_some() { '▶' } else { '■' };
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

impl Screen for Viewer {
    fn draw(&mut self, canvas: &mut Canvas) {
        let (view, board) =
            (BoardView::new(&self.scene, self.motion.as_ref()), self.replay.board());
        let note = Line::styled(format!("replay, seed {}", self.replay.seed()), canvas.faint());
        let mut table = Table::draw(canvas, view.scene(), note);
        self.log.draw(canvas, table.side, view.scene().turn);
        self.grid.pan_in(table.board, board.size());
        view.draw(canvas, &self.grid);

        let said =
            match (ending(board).filter(|_| self.motion.is_none()), self.replay.last_command()) {
                (Some(ending), _) => Line::styled(ending, ink(SKY)),
                (None, Some(command)) => Line::raw(format!("> {command}")),
                (None, None) => Line::styled("The start of the game.", theme::SOFT),
            };
        canvas.line(table.message.cut_top(1), said);
        self.draw_timeline(canvas, table.message);
        let play =
            Binding(KeyCode::Char(' '), if self.playing.is_some() { "pause" } else { "play" });
        let mut bindings =
            vec![Binding(KeyCode::Left, "back"), Binding(KeyCode::Right, "step"), play];
        bindings.extend(self.grid.pan_binding(board.size()));
        bindings
            .extend([Binding(KeyCode::Down, "turn"), Binding(KeyCode::Enter, "play from here")]);
        bindings.extend([Binding::letter('v', "review"), Binding(KeyCode::Esc, "close")]);
        canvas.key_bar(table.keys, &bindings);
    }

    fn act(&mut self, act: Act, home: &mut Home) -> Go {
        let key = match act {
            Act::Key(key) if !self.grid.pan(key) => key,
            Act::Click(Spot::Item(position)) | Act::Drag(Spot::Item(position)) => {
                self.jump(|replay| replay.seek(position));
                return Go::Stay;
            }
            _ => return Go::Stay,
        };
        let (was_playing, turn) = (self.playing.take().is_some(), self.replay.board().turn());
        self.motion = None;
        match key {
            KeyCode::Right => self.forward(home),
            KeyCode::Left => self.jump(Replay::back),
            KeyCode::Down | KeyCode::PageDown => self.jump(|replay| replay.seek_turn(turn + 1)),
            KeyCode::Up | KeyCode::PageUp => self.jump(|replay| {
                replay.back();
                replay.seek_turn(replay.board().turn());
            }),
            KeyCode::Home => self.jump(|replay| replay.seek(0)),
            KeyCode::End => self.jump(|replay| replay.seek(replay.len())),
            KeyCode::Char(' ' | 'p') if !was_playing => {
                if self.is_at_end() {
                    self.jump(|replay| replay.seek(0));
                }
                self.playing = Some(Duration::ZERO);
            }
            KeyCode::Enter => return Go::push(Play::new(home.new_game(self.replay.resume()))),
            KeyCode::Char('v') => return Go::push(Reviewer::new(&self.session)),
            KeyCode::Esc => return Go::Back,
            KeyCode::Char('q') => return Go::Quit,
            _ => {}
        }
        Go::Stay
    }

    fn wake_in(&self) -> Option<Duration> {
        self.motion.as_ref().map(Motion::wake_in).or(self.playing)
    }

    fn tick(&mut self, elapsed: Duration, home: &mut Home) {
        if self.motion.is_some() {
            self.motion.take_if(|motion| !motion.advance(elapsed));
            return;
        }
        self.playing = self.playing.map(|left| left.saturating_sub(elapsed));
        if self.playing == Some(Duration::ZERO) {
            self.forward(home);
            self.playing =
                (!self.is_at_end()).then_some(REST * 100 / home.settings.animation_speed);
        }
    }
}
