//! Explosions.

use crate::Dice;
use crate::front::palette;
use crate::invaders::{Event, art};

/// A fragment of an explosion, in the game's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Spark {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
    /// Red, green and blue.
    pub color: [u8; 3],
    /// From 1 when it is new down to 0.
    pub life: f32,
}

/// The fragments of `event`, `age` seconds after it.
pub(super) fn burst(event: Event, age: f32) -> Option<impl Iterator<Item = Spark>> {
    let (x, y, color, count, reach, lasts) = match event {
        Event::Destroyed { x, y, color, .. } => (x, y, color, 20, 34.0, 0.4),
        Event::Eroded { x, y } => (x, y, palette::EARTH, 5, 16.0, 0.25),
        Event::ShipHit { x, y } => (x, y, art::SHIP.main_color(), 48, 80.0, 0.9),
        _ => return None,
    };
    let life = Some(1.0 - age / lasts).filter(|&life| life > 0.0)?;
    let mut dice = Dice::new((x as u64) << 32 | y as u64);
    Some((0..count).map(move |index| {
        let angle = index as f32 / count as f32 * std::f32::consts::TAU;
        let distance = reach * (1.2 - life * life) * (30 + dice.below(70)) as f32 / 100.0;
        Spark {
            x: x as f32 + distance * angle.cos(),
            y: y as f32 + distance * angle.sin(),
            color: if index % 3 == 0 && count > 5 { palette::PAPER } else { color },
            life,
        }
    }))
}
