//! What is thrown in the air at a win.

use avb_core::Dice;

use crate::animation::arc;
use crate::art::Sprite;
use crate::paint::{Canvas, Stamp, vec2};

/// Fruit, stars and crowns, which are thrown up from below and have fallen back by `progress` 1.
pub fn confetti(canvas: &mut Canvas, progress: f32) {
    let (bounds, mut dice) = (canvas.bounds(), Dice::new(0));
    let mut share = || dice.below(1000) as f32 / 1000.0;
    for sprite in [Sprite::FOOD, Sprite::STAR, Sprite::CROWN].repeat(20) {
        let (across, height, drift) = (share(), 0.45 + 0.6 * share(), share() - 0.5);
        let flight = (progress - 0.3 * share()) / 0.7;
        let at = vec2(across + 0.2 * drift * flight, 1.05 - height * arc(flight)) * bounds.size();
        if (0.0..1.0).contains(&flight) {
            canvas.stamp(Stamp::new(sprite, at, 40.0).turned(14.0 * drift * flight));
        }
    }
}
