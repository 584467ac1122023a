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
use avb_core::front::invaders::{InvadersGame, Phase};
use avb_core::invaders::{Button as Control, Event, Grid, Mode, SpaceInvaders};
use avb_core::store::{Store, StoreError};

pub use lobby::Lobby;

use super::{Go, Route, Screen};
use crate::ui::{Input, KeyCode, Ui};
use field::{Field, View};
use hud::Choice;
use pads::Pads;

pub struct Invaders {
    invaders: InvadersGame,
    field: Field,
    pads: Pads,
    life: Grid,
    /// Its own handle, so that closing the window in mid-game keeps a best score too.
    store: Store,
    saved_score: u32,
    beats: usize,
}

impl Invaders {
    pub fn new(mode: Mode, seed: Option<u64>, profile: &mut Profile) -> Self {
        let game = SpaceInvaders::standard(mode, seed.unwrap_or_else(profile.new_seed));
        Self {
            life: hud::life(&game),
            invaders: InvadersGame::new(game, profile.store.records().best_score(mode)),
            field: Field::default(),
            pads: Pads::default(),
            store: profile.store.clone(),
            saved_score: 0,
            beats: 0,
        }
    }

    fn steer(&mut self, ui: &mut Ui) {
        let input = ui.input();
        // Cmd-Q ends the program with no warning, so Cmd alone pauses, which saves the best score.
        let may_quit = ui.key(KeyCode::LeftSuper) || ui.key(KeyCode::RightSuper);
        if ui.pause_key() || may_quit || input == Some(Input::FocusLost) {
            return self.pause(ui);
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

    fn pause(&mut self, ui: &mut Ui) {
        self.invaders.set_paused(true);
        self.pads = Pads::default();
        ui.reset_focus();
    }

    /// Lets time pass, and tells whether the game has just come to a natural break.
    fn play(&mut self, ui: &mut Ui) -> bool {
        let events = self.invaders.advance(Duration::from_secs_f32(ui.time.step)).to_vec();
        for &event in &events {
            self.beats += usize::from(event == Event::Marched);
            if let Some(sound) = sounds::of(event, self.beats, self.invaders.game()) {
                ui.play(sound);
            }
        }
        ui.animate();
        events.iter().any(|event| matches!(event, Event::FleetCleared | Event::ShipHit { .. }))
    }

    fn save(&mut self) -> Result<(), StoreError> {
        let game = self.invaders.game();
        let unsaved = std::mem::replace(&mut self.saved_score, game.score()) != game.score();
        if unsaved && self.invaders.is_record() {
            self.store.update_records(|records| records.enter_score(game))?;
        }
        Ok(())
    }
}

impl Screen for Invaders {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let mut at_a_break = false;
        if self.invaders.phase() == Phase::Running {
            self.steer(ui);
            at_a_break = self.play(ui);
        }
        let running = self.invaders.phase() == Phase::Running;
        // Writing takes long enough to be felt, so it waits for a break.
        if (at_a_break || !running)
            && let Err(error) = self.save()
        {
            profile.notify(format!("the best score was not saved: {error}"));
        }

        let view = self.field.paint(ui, &mut self.invaders, profile.settings.reduced_motion);
        hud::scores(ui, view, &self.invaders, &mut self.field, &self.life);
        if running {
            hud::news(ui, view, &self.invaders);
            if ui.is_finger() {
                self.pads.paint(ui, view);
            }
            if hud::pause_button(ui, view) {
                self.pause(ui);
            }
            return Go::Stay;
        }
        match hud::verdict(ui, &self.invaders) {
            Some(Choice::Resume) => {
                self.invaders.set_paused(false);
                ui.animate();
                Go::Stay
            }
            Some(Choice::Again) => Go::Replace(Route::Invaders(self.invaders.game().mode(), None)),
            Some(Choice::Modes) => Go::Start(Route::InvadersLobby),
            Some(Choice::Leave) => Go::Title,
            None => Go::Stay,
        }
    }
}

impl Drop for Invaders {
    fn drop(&mut self) {
        // The window is closing, so there is nowhere left to report a failure.
        _ = self.save();
    }
}
