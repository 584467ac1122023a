//! Space Invaders: the choice of a mode, and the game.

mod field;
mod hud;
mod lobby;
mod pads;
mod sounds;
#[cfg(test)]
mod tests;

use std::time::Duration;

use avb_core::front::Profile;
use avb_core::front::invaders::{Action, InvadersGame, PlayState};
use avb_core::invaders::{Button as Control, Event, Mode};

pub use lobby::Lobby;

use super::{Go, Screen};
use crate::ui::{Input, KeyCode, Ui};
use field::{Field, View};
use pads::Pads;

pub struct Invaders {
    invaders: InvadersGame,
    field: Field,
    pads: Pads,
    beats: usize,
}

impl Invaders {
    pub fn new(mode: Mode, seed: Option<u64>, profile: &mut Profile) -> Self {
        let invaders = InvadersGame::standard(mode, seed, profile);
        Self { invaders, field: Field::default(), pads: Pads::default(), beats: 0 }
    }

    fn steer(&mut self, ui: &mut Ui, profile: &mut Profile) {
        let input = ui.input();
        // Cmd-Q ends the program with no warning, so Cmd alone pauses, which saves the best score.
        let may_quit = ui.key(KeyCode::LeftSuper) || ui.key(KeyCode::RightSuper);
        if ui.pause_key() || may_quit || input == Some(Input::FocusLost) {
            _ = self.act(Action::Pause, ui, profile);
            return;
        }
        self.pads.steer(ui, View::fit(ui, self.invaders.game()), self.invaders.driver());
        let (key, down) = match input {
            Some(Input::Key { code, .. }) => (code, true),
            Some(Input::KeyUp(code)) => (code, false),
            _ => return,
        };
        let control = match key {
            KeyCode::Left | KeyCode::A => Control::Left,
            KeyCode::Right | KeyCode::D => Control::Right,
            KeyCode::Space | KeyCode::Up | KeyCode::W => Control::Fire,
            _ => return,
        };
        let driver = self.invaders.driver();
        if down { driver.press(control) } else { driver.release(control) }
    }

    fn play(&mut self, ui: &mut Ui, profile: &mut Profile) {
        for event in self.invaders.advance(Duration::from_secs_f32(ui.time.step), profile) {
            self.beats += usize::from(event == Event::Marched);
            if let Some(sound) = sounds::of(event, self.beats, self.invaders.game()) {
                ui.play(sound);
            }
        }
        ui.animate();
    }

    fn act(&mut self, action: Action, ui: &mut Ui, profile: &mut Profile) -> Go {
        self.pads = Pads::default();
        ui.repaint();
        self.invaders.act(action, profile)
    }
}

impl Screen for Invaders {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        if self.invaders.play_state() == PlayState::Running {
            self.steer(ui, profile);
            self.play(ui, profile);
        }
        let view = self.field.paint(ui, &mut self.invaders, profile.settings.reduced_motion);
        let mut scores = |ui: &mut Ui| hud::scores(ui, view, &self.invaders, &mut self.field);
        let action = if self.invaders.play_state() == PlayState::Running {
            hud::news(ui, view, &self.invaders);
            if ui.is_finger() {
                self.pads.paint(ui, view);
            }
            scores(ui)
        } else {
            ui.inert(scores);
            hud::verdict(ui, &self.invaders)
        };
        action.map_or(Go::Stay, |action| self.act(action, ui, profile))
    }
}
