//! The pixel art. Each letter is a colour, and a dot is empty.

mod aliens;
mod others;

pub(super) use aliens::*;
pub(crate) use others::*;

use crate::palette;

pub(super) const EMPTY: u8 = b'.';

/// The colour that a letter stands for.
pub(super) const fn color(letter: u8) -> Option<[u8; 3]> {
    Some(match letter {
        b'a' => palette::ANT,
        b'b' => [150, 92, 30],
        b'c' => [64, 220, 200],
        b'd' => [140, 30, 56],
        b'e' => [160, 62, 40],
        b'g' => palette::FOOD,
        b'k' => palette::INK,
        b'l' => [244, 206, 246],
        b'm' => palette::MEADOW,
        b'n' => palette::EARTH,
        b'o' => palette::HIVE,
        b'p' => palette::QUEEN,
        b'r' => palette::DANGER,
        b's' => palette::SKY,
        b't' => [36, 140, 170],
        b'u' => [128, 86, 56],
        b'v' => [146, 88, 190],
        b'w' => palette::PAPER,
        b'y' => palette::BEE,
        _ => return None,
    })
}
