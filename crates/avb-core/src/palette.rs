//! The colours that the terminal and the window share, as red, green and blue.

/// Outlines, and text on anything light.
pub const INK: [u8; 3] = [46, 27, 22];
/// Cards, and text on anything dark.
pub const PAPER: [u8; 3] = [255, 244, 219];
/// Text that matters less, on anything dark.
pub const FADED: [u8; 3] = [200, 172, 140];
/// The deep soil around the queens' chambers.
pub const SOIL: [u8; 3] = [84, 52, 37];
/// The ground at the nest's end of the board.
pub const EARTH: [u8; 3] = [176, 127, 82];
/// The ground at the hive's end of the board.
pub const MEADOW: [u8; 3] = [132, 184, 84];
/// The sky, and advice.
pub const SKY: [u8; 3] = [150, 214, 232];
/// The hive and its exits.
pub const HIVE: [u8; 3] = [240, 170, 56];
/// Ants.
pub const ANT: [u8; 3] = [222, 96, 58];
/// Regular bees.
pub const BEE: [u8; 3] = [255, 208, 56];
/// Queens.
pub const QUEEN: [u8; 3] = [200, 120, 208];
/// Food, and good news.
pub const FOOD: [u8; 3] = [166, 222, 84];
/// Threats, damage and refusals.
pub const DANGER: [u8; 3] = [236, 72, 60];
