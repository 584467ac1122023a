//! The ground, which runs from the nest's earth to the country around the hive.

use avb_core::front::palette::{DANGER, EARTH, FOOD, HIVE, MEADOW, PAPER, SKY, SOIL};
use avb_core::{Board, Ground, Level, Place, campaign};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::insects::{Parts, label};
use super::{Square, middle};
use crate::screen::color::ColorDepth;
use crate::screen::paint::Canvas;
use crate::screen::paint::art::{Figure, has_room};
use crate::screen::paint::theme::{NIGHT, Rgb, chip, ink, mix};

const WATER: Rgb = [56, 150, 255];

/// What a chapter is set in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Country {
    /// The soil by the nest, and by the hive.
    soil: [Rgb; 2],
    /// What lies about on the open ground.
    tufts: [&'static str; 3],
}

impl Country {
    /// That of `level` or of its chapter, or else the meadow.
    pub fn of(level: &Level) -> Self {
        let found = campaign::find(level);
        let chapter = found.as_ref().map(|(pack, index)| pack.chapter_of(*index).scenery());
        Self::named(level.scenery().or(chapter).unwrap_or_default())
    }

    pub fn named(scenery: &str) -> Self {
        let (soil, tufts) = match scenery {
            "quarry" => ([[168, 148, 128], [200, 196, 184]], ["_", ":", "°"]),
            "marsh" => ([[112, 128, 88], [72, 164, 132]], ["|", "!", ","]),
            "orchard" => ([[156, 104, 148], [220, 160, 72]], ["'", "o", "`"]),
            _ => ([EARTH, MEADOW], ["\"", ",", "'"]),
        };
        Self { soil, tufts }
    }
}

/// What colours a square over its ground.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tint {
    /// How red it is, from 0 to 1.
    pub alarm: f64,
    pub in_reach: bool,
    pub pointed_at: bool,
}

/// One square of bare ground.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub ground: Ground,
    /// The turns for which a leaf bars it.
    pub leaf: u32,
    /// Its colour by day.
    daylight: Rgb,
    /// Every other square is, as on a chessboard.
    is_dark: bool,
    tufts: [&'static str; 3],
    /// Scatters its tufts, the same way in every frame.
    seed: usize,
}

impl Tile {
    pub fn of(square: Square, board: &Board, country: Country) -> Self {
        let tile = |place| Self::plain(place, board.cols(), country);
        match square {
            Square::Queen(row) => Self { daylight: SOIL, ..tile(Place::new(row, 1)) },
            Square::Place(place) => {
                let tile = Self {
                    ground: board.ground(place),
                    leaf: board.barred_for(place),
                    ..tile(place)
                };
                match tile.ground {
                    ground if ground == Ground::Hive || board.is_exit(place) => {
                        Self { daylight: HIVE, is_dark: true, ..tile }
                    }
                    Ground::Water => Self { daylight: WATER, tufts: ["~"; 3], ..tile },
                    _ => tile,
                }
            }
        }
    }

    /// `place`, in an open field of `cols` columns.
    pub fn plain(place: Place, cols: usize, country: Country) -> Self {
        let across = (place.col() as f64 / (cols - 2) as f64).min(1.0);
        Self {
            ground: Ground::Plain,
            leaf: 0,
            daylight: mix(country.soil[0], country.soil[1], across),
            is_dark: (place.row() + place.col()).is_multiple_of(2),
            tufts: if 2 * place.col() < cols - 1 { [".", "·", "°"] } else { country.tufts },
            seed: place.row() * 31 + place.col() * 17,
        }
    }

    /// Its background.
    pub fn shade(self, colors: ColorDepth, Tint { alarm, in_reach, pointed_at }: Tint) -> Rgb {
        let is_water = self.daylight == WATER;
        match colors {
            ColorDepth::TrueColor => {
                let dusk =
                    if self.is_dark { 0.7 } else { 0.63 } - if is_water { 0.14 } else { 0.0 };
                // Water stays blue under a threat, since it decides what can be placed.
                let alarm = alarm * if is_water { 0.3 } else { 0.8 };
                let ground = mix(mix(self.daylight, NIGHT, dusk), mix(DANGER, NIGHT, 0.4), alarm);
                let ground = mix(ground, FOOD, if in_reach { 0.24 } else { 0.0 });
                mix(ground, PAPER, if pointed_at { 0.16 } else { 0.0 })
            }
            // These have no dark browns or greens but garish ones, so the ground is grey.
            ColorDepth::Ansi256 if is_water => [0, if in_reach { 95 } else { 0 }, 135],
            ColorDepth::Ansi256 if pointed_at => [88; 3],
            ColorDepth::Ansi256 if in_reach => [if alarm > 0.0 { 95 } else { 0 }, 95, 0],
            ColorDepth::Ansi256 if alarm > 0.0 => [95, 0, 0],
            ColorDepth::Ansi256 if self.daylight == SOIL => [38; 3],
            ColorDepth::Ansi256 => [if self.is_dark { 48 } else { 58 }; 3],
            ColorDepth::Ansi16 | ColorDepth::Mono => NIGHT,
        }
    }

    /// Draws what is there when nothing stands on it.
    pub fn decorate(self, canvas: &mut Canvas, area: Rect, shade: Rgb, in_reach: bool) {
        let Parts { picture, caption, .. } = Parts::on(canvas, area);
        if self.leaf > 0 {
            canvas.figure(picture, Figure::named("leaf"));
            return label(canvas, caption, [Line::styled(format!("#{}#", self.leaf), chip(FOOD))]);
        }
        let (sign, style) = match self.ground {
            Ground::Rock if has_room(area) => return canvas.figure(area, Figure::named("rock")),
            Ground::Flowers if has_room(picture) => {
                return canvas.figure(picture, Figure::named("flowers").washed(shade, 0.25));
            }
            Ground::Rock => ("###", ink(Figure::named("rock").accent()).reversed()),
            Ground::Flowers => ("***", ink(Figure::named("flowers").accent())),
            _ if canvas.has_shades() && area.height > 1 => return self.strew(canvas, area, shade),
            Ground::Water => ("~~~", ink(SKY)),
            _ if in_reach => ("+", ink(FOOD)),
            _ => ("·", canvas.faint()),
        };
        label(canvas, middle(area), [Line::styled(sign, style)]);
    }

    /// Keeps water and flowers in sight under an insect, at the ends of its caption.
    pub fn fringe(self, canvas: &mut Canvas, area: Rect) {
        // In ASCII a star is a heart.
        let flower = if crate::ascii::is_on() { "@" } else { "*" };
        let fringe = match self.ground {
            Ground::Water => Line::styled("~", ink(SKY)),
            Ground::Flowers => Line::styled(flower, ink(Figure::named("flowers").accent()).bold()),
            _ => return,
        };
        let caption = Parts::of(area).caption;
        canvas.line(caption, fringe.clone());
        canvas.line(caption, fringe.right_aligned());
    }

    fn strew(self, canvas: &mut Canvas, area: Rect, shade: Rgb) {
        let is_water = self.daylight == WATER;
        let style = ink(mix(shade, if is_water { SKY } else { self.daylight }, 0.55));
        for tuft in 0..usize::from(if is_water { area.height + 1 } else { area.height / 2 }) {
            let hash = (self.seed + tuft * 7 + 3).pow(3) % 1_009;
            let x = area.x + 1 + hash as u16 % (area.width - 2);
            let y = area.y + (hash / 11) as u16 % area.height;
            canvas.line(Rect::new(x, y, 2, 1), Line::styled(self.tufts[hash % 3], style));
        }
    }
}
