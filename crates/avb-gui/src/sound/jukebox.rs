//! Chooses the music: the theme of the country that was last on the screen.

use avb_core::store::Settings;

use super::music::{Music, Theme};
use crate::art::Country;
use crate::paint::{Canvas, Shape};
use crate::ui::Input;

pub struct Jukebox {
    country: Country,
    /// Space Invaders has no scenery, and a beat of its own.
    has_scenery: bool,
    /// From when the window loses the focus until the player is back.
    is_away: bool,
}

impl Jukebox {
    pub fn new() -> Self {
        Self { country: Country::MEADOW, has_scenery: false, is_away: false }
    }

    /// Takes note of a frame.
    pub fn follow(&mut self, canvas: &Canvas, inputs: &[Input]) {
        for input in inputs {
            match input {
                Input::FocusLost => self.is_away = true,
                Input::Press(_) | Input::Key { .. } => self.is_away = false,
                _ => {}
            }
        }
        self.has_scenery = false;
        if let Some(Shape::Scenery(scenery)) = canvas.shapes().first() {
            (self.country, self.has_scenery) = (scenery.country().unwrap_or(self.country), true);
        }
    }

    pub fn music(&self, settings: &Settings) -> Music {
        let is_heard = self.has_scenery && !self.is_away && !settings.muted && settings.music > 0;
        is_heard.then(|| (Theme::of(self.country.key), (settings.music as f32 / 100.0).powi(2)))
    }
}
