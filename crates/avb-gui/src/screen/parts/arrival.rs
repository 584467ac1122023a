//! The clock of something that arrives with a flourish, just as the player was pressing keys.

use avb_core::store::Settings;

use crate::sound::Sound;
use crate::ui::{Input, KeyCode, Ui};

pub struct Arrival {
    age: f32,
    /// Seconds until all is at rest.
    length: f32,
}

impl Arrival {
    /// It takes no input for this long, and never Space or F5: they were meant to end a turn.
    pub const DEAF: f32 = 0.4;

    pub fn new(length: f32) -> Self {
        Self { age: 0.0, length }
    }

    /// Plays `sound` if the time that is about to pass holds this `moment`.
    pub fn play_at(&self, ui: &mut Ui, moment: f32, sound: Sound) {
        if (self.age..self.age + ui.time.step).contains(&moment) {
            ui.play(sound);
        }
    }

    /// Lets time pass, and returns the age to paint it at.
    pub fn advance(&mut self, ui: &mut Ui, settings: &Settings) -> f32 {
        self.age += ui.time.step;
        if self.age < self.length {
            ui.animate();
        }
        let ends_a_turn =
            |input| matches!(input, Input::Key { code: KeyCode::Space | KeyCode::F5, .. });
        ui.take(|input| self.age < Self::DEAF || ends_a_turn(input));
        if settings.reduced_motion { self.length } else { self.age }
    }
}
