//! The page of settings: a row for each, and what changing it does.

use crate::store::Settings;

/// Percentages.
const SPEEDS: &[u32] = &[25, 50, 75, 100, 150, 200, 400];
const TEXT_SIZES: &[u32] = &[100, 125, 150, 175, 200];

/// What a row shows, and how it is changed. Do that within [`Profile::set`](crate::front::Profile::set).
#[derive(Clone, Debug)]
pub enum Control {
    Switch(bool, fn(&mut Settings, bool)),
    /// A loudness, from 0 to 100.
    Volume(u32, fn(&mut Settings, u32)),
    /// One of `choices`, which is at `index` and reads as `shown`.
    Scale {
        shown: String,
        index: usize,
        choices: &'static [u32],
        set: fn(&mut Settings, u32),
    },
}

/// Each row's label and control, from the top.
pub fn rows(now: &Settings) -> [(&'static str, Control); 7] {
    use Control::{Scale, Switch, Volume};
    let scale = |choices: &'static [u32], now, shown, set| Scale {
        shown,
        index: choices.partition_point(|&choice| choice < now),
        choices,
        set,
    };
    let (size, speed) = (now.text_size, now.animation_speed);
    let (percent, times) = (format!("{size}%"), format!("{}×", speed as f32 / 100.0));
    [
        ("Sound", Switch(!now.muted, |it, is_on| it.muted = !is_on)),
        ("Music", Volume(now.music, |it, to| it.music = to)),
        ("Effects", Volume(now.volume, |it, to| it.volume = to)),
        ("Text size", scale(TEXT_SIZES, size, percent, |it, to| it.text_size = to)),
        ("Animation speed", scale(SPEEDS, speed, times, |it, to| it.animation_speed = to)),
        ("Reduced motion", Switch(now.reduced_motion, |it, to| it.reduced_motion = to)),
        ("Full screen", Switch(now.full_screen, |it, to| it.full_screen = to)),
    ]
}
