//! The page of settings: a row for each, and what changing it does.

use crate::front::Profile;
use crate::store::Settings;

/// Percentages.
const SPEEDS: [u32; 7] = [25, 50, 75, 100, 150, 200, 400];
const TEXT_SIZES: [u32; 5] = [100, 125, 150, 175, 200];

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// All sound.
    Sound,
    /// Leaves out the motion that tells nothing.
    ReducedMotion,
    /// The window fills the screen.
    FullScreen,
}

/// A loudness, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volume {
    /// Of the music.
    Music,
    /// Of all other sounds.
    Effects,
}

/// A setting that steps through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// How fast a turn is shown.
    AnimationSpeed,
    /// How large the window's text is.
    TextSize,
}

/// What a row shows, and which setting its actions name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    /// Whether it is on.
    Switch(Switch, bool),
    /// Its percentage.
    Volume(Volume, u32),
    /// Its choice.
    Scale {
        /// Which setting it is.
        scale: Scale,
        /// The choice in words.
        shown: String,
        /// Its place among the choices.
        index: usize,
        /// How many there are.
        count: usize,
    },
}

/// What the player can do on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Turns it on or off.
    Turn(Switch, bool),
    /// Sets it to a percentage.
    Slide(Volume, u32),
    /// Takes the choice at this place, or else the last.
    Choose(Scale, usize),
}

/// It keeps nothing of its own: the settings are the profile's.
#[derive(Clone, Copy, Debug)]
pub struct SettingsPage;

impl SettingsPage {
    /// Each row's label and control, from the top.
    pub fn rows(self, settings: &Settings) -> Vec<(&'static str, Control)> {
        let scale = |scale, choices: &[u32], now, shown| {
            let index = choices.partition_point(|&choice| choice < now);
            Control::Scale { scale, shown, index, count: choices.len() }
        };
        let (speed, size) = (settings.animation_speed, settings.text_size);
        let times = format!("{}×", speed as f32 / 100.0);
        vec![
            ("Sound", Control::Switch(Switch::Sound, !settings.muted)),
            ("Music", Control::Volume(Volume::Music, settings.music)),
            ("Effects", Control::Volume(Volume::Effects, settings.volume)),
            ("Text size", scale(Scale::TextSize, &TEXT_SIZES, size, format!("{size}%"))),
            ("Animation speed", scale(Scale::AnimationSpeed, &SPEEDS, speed, times)),
            ("Reduced motion", Control::Switch(Switch::ReducedMotion, settings.reduced_motion)),
            ("Full screen", Control::Switch(Switch::FullScreen, settings.full_screen)),
        ]
    }

    /// Changes a setting, for this run and for later ones.
    pub fn act(&mut self, action: Action, profile: &mut Profile) {
        let choice = |choices: &[u32], index: usize| choices[index.min(choices.len() - 1)];
        profile.set(|settings| match action {
            Action::Turn(Switch::Sound, is_on) => settings.muted = !is_on,
            Action::Turn(Switch::ReducedMotion, is_on) => settings.reduced_motion = is_on,
            Action::Turn(Switch::FullScreen, is_on) => settings.full_screen = is_on,
            Action::Slide(Volume::Music, percent) => settings.music = percent.min(100),
            Action::Slide(Volume::Effects, percent) => settings.volume = percent.min(100),
            Action::Choose(Scale::AnimationSpeed, index) => {
                settings.animation_speed = choice(&SPEEDS, index);
            }
            Action::Choose(Scale::TextSize, index) => {
                settings.text_size = choice(&TEXT_SIZES, index)
            }
        });
    }
}
