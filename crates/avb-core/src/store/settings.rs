//! What the player has chosen.

use serde::{Deserialize, Serialize};

/// The player's preferences. A key that the file leaves out takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// Loudness, from 0 to 100.
    pub volume: u32,
    /// The music's loudness, from 0 to 100. `volume` is that of all other sounds.
    pub music: u32,
    /// Whether sound is off, whatever the volume.
    pub muted: bool,
    /// How fast a turn is shown, as a percentage of the usual speed, from 25 to 400.
    pub animation_speed: u32,
    /// Whether to leave out shaking, bobbing and other motion that tells nothing.
    pub reduced_motion: bool,
    /// The size of the window's text, as a percentage of the usual size, from 100 to 200.
    pub text_size: u32,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// Whether the threat map is laid over the board.
    pub threat_map: bool,
    /// Whether the terminal draws with no character beyond ASCII.
    pub ascii: bool,
}

impl Settings {
    pub(super) fn within_limits(self) -> Self {
        let (volume, animation_speed) = (self.volume.min(100), self.animation_speed.clamp(25, 400));
        let (music, text_size) = (self.music.min(100), self.text_size.clamp(100, 200));
        Self { volume, music, animation_speed, text_size, ..self }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 70,
            music: 60,
            muted: false,
            animation_speed: 100,
            reduced_motion: false,
            text_size: 100,
            full_screen: false,
            threat_map: true,
            ascii: false,
        }
    }
}
