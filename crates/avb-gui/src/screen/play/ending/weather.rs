//! What a win and a loss feel like: sunshine, or dusk and a shower.

use std::f32::consts::TAU;

use avb_core::Dice;

use crate::paint::theme::{self, DUSK, fade};
use crate::paint::{Canvas, Rect, Vec2, vec2};

const RAYS: u16 = 10;
const DROPS: usize = 70;
/// The seconds that dusk takes to fall, and the rain to begin and to end.
const FADE: f32 = 1.2;
/// The seconds until the rain is over. While it falls, the whole window is drawn for every frame.
const SHOWER: f32 = 6.0;

/// Rays that turn in the oval that fits `within`.
pub fn rays(canvas: &mut Canvas, within: Rect, time: f32) {
    let centre = within.center();
    let edge = |angle: f32| centre + Vec2::from_angle(angle) * within.size() / 2.0;
    for ray in (0..RAYS).map(|ray| f32::from(ray) / f32::from(RAYS) * TAU + time * 0.15) {
        let corners = [centre, edge(ray), edge(ray + 0.15), edge(ray + 0.3)];
        canvas.quad(corners, fade(theme::BEE, 0.4));
    }
}

/// Dims all that has been painted, and rains on it, as it is `age` seconds after the loss.
pub fn shower(canvas: &mut Canvas, age: f32, time: f32) {
    canvas.veil(fade(DUSK, 0.42 * (age / FADE).min(1.0)));
    if age < SHOWER {
        rain(canvas, (age.min(SHOWER - age) / FADE).min(1.0), time);
    }
}

fn rain(canvas: &mut Canvas, share: f32, time: f32) {
    let (size, mut dice) = (canvas.bounds().size(), Dice::new(1));
    let mut any = || dice.below(1000) as f32 / 1000.0;
    for _ in 0..DROPS {
        let (across, fallen) = (any(), (any() + time * (0.8 + 0.5 * any())).fract());
        let at = vec2(across * 1.1 - 0.1 * fallen, fallen) * size;
        canvas.stroke(at, at + vec2(-3.0, 22.0), 2.0, fade(theme::SKY, 0.5 * share));
    }
}
