//! A long save being loaded, a step between two frames, so that the player can stop it.

use std::time::{Duration, Instant};

use avb_core::front::palette::{HIVE, SKY};
use avb_core::front::{Loader, Profile};
use ratatui::crossterm::event::KeyCode;
use ratatui::text::Line;

use super::app::{Act, Screen};
use super::paint::{Binding, Canvas, gauge};
use super::route::Go;

const FRAME: Duration = Duration::from_millis(30);
const WIDTH: u16 = 30;

impl Screen for Loader {
    fn draw(&mut self, canvas: &mut Canvas) {
        let done = self.progress().into();
        let bindings = [Binding(KeyCode::Esc, "stop"), Binding::letter('q', "quit")];
        let area = canvas.above_keys(&bindings);
        let words = Line::raw(format!("Loading the game: {:.0}%", 100.0 * done)).centered();
        let caption = Line::raw(self.caption()).centered();
        let bar = Line::from_iter(gauge(done, WIDTH, SKY, canvas.faint()));
        let area = canvas.dialog(area, WIDTH, 3, HIVE);
        canvas.lines(area, [words, caption, bar]);
    }

    fn act(&mut self, act: Act, _: &mut Profile) -> Go {
        act.way_out()
    }

    fn wake_in(&self, _: &Profile) -> Option<Duration> {
        Some(Duration::ZERO)
    }

    fn tick(&mut self, _: Duration, profile: &mut Profile) -> Go {
        let began = Instant::now();
        while began.elapsed() < FRAME {
            match self.advance(profile).widen() {
                Go::Stay => {}
                go => return go,
            }
        }
        Go::Stay
    }
}
