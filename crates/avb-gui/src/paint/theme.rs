//! The colours of the window: the shared palette, and a few mixed from it.

use avb_core::front::palette;

use super::Color;

pub const INK: Color = rgb(palette::INK);
pub const PAPER: Color = rgb(palette::PAPER);
pub const FADED: Color = rgb(palette::FADED);
pub const SOIL: Color = rgb(palette::SOIL);
pub const EARTH: Color = rgb(palette::EARTH);
pub const MEADOW: Color = rgb(palette::MEADOW);
pub const SKY: Color = rgb(palette::SKY);
pub const HIVE: Color = rgb(palette::HIVE);
pub const BEE: Color = rgb(palette::BEE);
pub const FOOD: Color = rgb(palette::FOOD);
pub const DANGER: Color = rgb(palette::DANGER);
pub const WHITE: Color = rgb([255; 3]);
pub const DUSK: Color = rgb([38, 44, 70]);
/// Text that matters less, on paper.
pub const PENCIL: Color = mix(SOIL, EARTH, 0.35);
/// A field or a well in a sheet of paper.
pub const SAND: Color = mix(PAPER, EARTH, 0.2);
/// Bad news, on paper.
pub const RUST: Color = mix(DANGER, INK, 0.25);
/// Bad news, on a dark plate.
pub const ALARM: Color = mix(DANGER, PAPER, 0.45);
/// Good news, on paper.
pub const MOSS: Color = mix(MEADOW, INK, 0.42);

pub const fn rgb([red, green, blue]: [u8; 3]) -> Color {
    Color::from_rgba(red, green, blue, 255)
}

/// `from` at 0, `to` at 1.
pub const fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::new(
        from.r + (to.r - from.r) * share,
        from.g + (to.g - from.g) * share,
        from.b + (to.b - from.b) * share,
        from.a + (to.a - from.a) * share,
    )
}

pub const fn fade(color: Color, opacity: f32) -> Color {
    Color { a: color.a * opacity.clamp(0.0, 1.0), ..color }
}
