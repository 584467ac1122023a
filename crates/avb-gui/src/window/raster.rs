//! Turns sprites, glyphs and rounded corners into pixels.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

use super::glyph;
use crate::art::Sprite;
use crate::paint::font::Glyph;
use crate::paint::{Vec2, vec2};

/// Clear pixels around every picture, so that filtering never picks up its neighbour.
pub const MARGIN: f32 = 2.0;
/// A glyph is drawn at this many offsets within a pixel, to keep small text evenly spaced.
pub const PHASES: u8 = 3;

/// Something that can be drawn, with its measures in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Sprite(Sprite, u16),
    /// Its size is in quarter pixels. An `edge` is the thickened shape that goes behind it.
    Glyph {
        glyph: Glyph,
        quarters: u16,
        phase: u8,
        edge: bool,
    },
    /// A square with these corners and two pixels between them: filled, or only its border.
    Corners {
        radius: u16,
        border: Option<u16>,
    },
}

pub struct Raster {
    pub pixmap: Pixmap,
    /// From the picture's origin to the pixmap's top left corner.
    pub offset: Vec2,
    /// Whether it has colours of its own, as an emoji does, in place of the text's.
    pub colored: bool,
}

impl Picture {
    /// `None` if there is nothing to see, as with a space.
    pub fn raster(self) -> Option<Raster> {
        match self {
            Self::Sprite(sprite, side) => {
                let mut raster = square(side.into())?;
                sprite.draw(&mut raster.pixmap, MARGIN);
                Some(raster)
            }
            Self::Glyph { glyph, quarters, phase, edge } => {
                let shift = f32::from(phase) / f32::from(PHASES);
                glyph::raster(glyph, f32::from(quarters) / 4.0, shift, edge)
            }
            Self::Corners { radius, border } => corners(radius.into(), border.map(f32::from)),
        }
    }
}

fn square(side: f32) -> Option<Raster> {
    let side = (side + 2.0 * MARGIN) as u32;
    Some(Raster { pixmap: Pixmap::new(side, side)?, offset: Vec2::splat(-MARGIN), colored: false })
}

fn corners(radius: f32, border: Option<f32>) -> Option<Raster> {
    let half = radius.max(border.unwrap_or(0.0)) + 1.0;
    let mut raster = square(2.0 * half)?;
    let side = raster.pixmap.width() as usize;
    for (index, pixel) in raster.pixmap.pixels_mut().iter_mut().enumerate() {
        let at = vec2((index % side) as f32, (index / side) as f32) + 0.5 - MARGIN - half;
        let past = at.abs() - (half - radius);
        let depth = radius - past.max(Vec2::ZERO).length() - past.max_element().min(0.0);
        let inner = border.map_or(1.0, |width| (width - depth + 0.5).clamp(0.0, 1.0));
        let cover = ((depth + 0.5).clamp(0.0, 1.0) * inner * 255.0) as u8;
        *pixel = PremultipliedColorU8::from_rgba(cover, cover, cover, cover)?;
    }
    Some(raster)
}
