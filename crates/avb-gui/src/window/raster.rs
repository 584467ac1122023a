//! Turns sprites, glyphs and rounded corners into pixels.

use resvg::tiny_skia::{
    Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, PremultipliedColorU8, Stroke, Transform,
};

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
                letter(glyph, f32::from(quarters) / 4.0, shift, edge)
            }
            Self::Corners { radius, border } => corners(radius.into(), border.map(f32::from)),
        }
    }
}

fn square(side: f32) -> Option<Raster> {
    let side = (side + 2.0 * MARGIN) as u32;
    Some(Raster { pixmap: Pixmap::new(side, side)?, offset: Vec2::splat(-MARGIN) })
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

fn letter(glyph: Glyph, size: f32, shift: f32, edge: bool) -> Option<Raster> {
    let mut pen = Pen(PathBuilder::new());
    glyph.trace(&mut pen);
    let scale = size * glyph.unit();
    let path = pen.0.finish()?.transform(Transform::from_row(scale, 0., 0., -scale, shift, 0.))?;
    let thickening = if edge { 0.6 + size * 0.075 } else { 0.0 };
    let bounds = path.bounds().outset(thickening + MARGIN, thickening + MARGIN)?.round_out()?;
    let offset = vec2(bounds.x() as f32, bounds.y() as f32);
    let mut pixmap = Pixmap::new(bounds.width(), bounds.height())?;
    let mut paint = Paint::default();
    paint.set_color(Color::WHITE);
    let to_corner = Transform::from_translate(-offset.x, -offset.y);
    pixmap.fill_path(&path, &paint, FillRule::Winding, to_corner, None);
    if edge {
        let width = 2.0 * thickening;
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        pixmap.stroke_path(&path, &paint, &stroke, to_corner, None);
    }
    Some(Raster { pixmap, offset })
}

struct Pen(PathBuilder);

impl ttf_parser::OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
