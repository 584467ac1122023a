//! The ground, which runs from the nest's earth to the hive's meadow.

use avb_core::Place;
use avb_core::front::palette::{DANGER, EARTH, HIVE, MEADOW, PAPER, SOIL};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Scene, Square, middle};
use crate::screen::color::ColorDepth;
use crate::screen::paint::Canvas;
use crate::screen::paint::theme::{NIGHT, Rgb, ink, mix};

/// The background of `square`, which a bee aims at with `chance`.
pub fn shade(
    colors: ColorDepth,
    scene: &Scene,
    square: Square,
    chance: f64,
    pointed_at: bool,
) -> Rgb {
    let (daylight, dark) = match square {
        Square::Queen(row) => (SOIL, row % 2 == 1),
        Square::Place(place) if place == scene.hive || scene.exits.contains(&place) => (HIVE, true),
        Square::Place(place) => {
            (soil(place, scene.level.size()), (place.row() + place.col()) % 2 == 0)
        }
    };
    match colors {
        ColorDepth::TrueColor => {
            let ground = mix(daylight, NIGHT, if dark { 0.7 } else { 0.63 });
            let ground = mix(ground, mix(DANGER, NIGHT, 0.4), chance.sqrt() * 0.8);
            mix(ground, PAPER, if pointed_at { 0.16 } else { 0.0 })
        }
        // These have no dark browns or greens but garish ones, so the ground is grey.
        ColorDepth::Ansi256 if pointed_at => [88; 3],
        ColorDepth::Ansi256 if chance > 0.0 => [95, 0, 0],
        ColorDepth::Ansi256 if daylight == SOIL => [38; 3],
        ColorDepth::Ansi256 => [if dark { 48 } else { 58 }; 3],
        ColorDepth::Ansi16 | ColorDepth::Mono => NIGHT,
    }
}

fn soil(place: Place, size: usize) -> Rgb {
    mix(EARTH, MEADOW, (place.col() as f64 / (size - 2) as f64).min(1.0))
}

/// Marks an empty place: with a pebble or a tuft, or with a dot if the squares have no shades.
pub fn decorate(canvas: &mut Canvas, area: Rect, place: Place, size: usize, ground: Rgb) {
    if !canvas.has_shades() || area.height == 1 {
        return canvas.line(middle(area), Line::styled("·", canvas.faint()).centered());
    }
    let marks = if 2 * place.col() < size - 1 { [".", "·", "°"] } else { ["\"", ",", "'"] };
    let style = ink(mix(ground, soil(place, size), 0.55));
    for tuft in 0..usize::from(area.height / 2) {
        // Scattered, but the same in every frame.
        let hash = (place.row() * 31 + place.col() * 17 + tuft * 7 + 3).pow(3) % 1_009;
        let x = area.x + 1 + hash as u16 % (area.width - 2);
        let y = area.y + (hash / 11) as u16 % area.height;
        canvas.line(Rect::new(x, y, 2, 1), Line::styled(marks[hash % 3], style));
    }
}
