//! Turns a glyph into pixels: from its outline, or for an emoji from its picture.

use cosmic_text::skrifa::MetadataProvider;
use cosmic_text::skrifa::bitmap::{BitmapData, BitmapGlyph, Origin};
use cosmic_text::skrifa::outline::OutlinePen;
use cosmic_text::skrifa::prelude::{LocationRef, Size};
use resvg::tiny_skia::{
    Color, FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect,
    Stroke, Transform,
};

use super::raster::{MARGIN, Raster};
use crate::paint::font::{Glyph, Letterform};
use crate::paint::vec2;

/// At `size` pixels, `shift` of a pixel to the right. An `edge` is the thickened shape behind it.
pub fn raster(glyph: Glyph, size: f32, shift: f32, edge: bool) -> Option<Raster> {
    let thickening = edge.then_some(0.6 + size * 0.075);
    match glyph {
        Glyph::Own(form) => own(form, size, shift, thickening),
        #[cfg(target_arch = "wasm32")]
        Glyph::Borrowed(piece) => super::browser::lettering::raster(piece, size, shift, thickening),
        #[cfg(not(target_arch = "wasm32"))]
        Glyph::Borrowed(_) => None,
        Glyph::Blank => None,
    }
}

fn own(form: Letterform, size: f32, shift: f32, thickening: Option<f32>) -> Option<Raster> {
    form.read(|font, id| {
        if let Some(bitmap) = font.bitmap_strikes().glyph_for_size(Size::new(size), id)
            && let BitmapData::Png(png) = bitmap.data
        {
            return if thickening.is_some() { None } else { emoji(&bitmap, png, size) };
        }
        let mut pen = Pen(PathBuilder::new());
        let outline = font.outline_glyphs().get(id)?;
        outline.draw((Size::new(size), LocationRef::default()), &mut pen).ok()?;
        let path = pen.0.finish()?.transform(Transform::from_row(1., 0., 0., -1., shift, 0.))?;
        letter(&path, thickening)
    })
}

fn letter(path: &Path, thickening: Option<f32>) -> Option<Raster> {
    let (mut raster, to_corner) = blank(path.bounds(), thickening.unwrap_or(0.0))?;
    let mut paint = Paint::default();
    paint.set_color(Color::WHITE);
    raster.pixmap.fill_path(path, &paint, FillRule::Winding, to_corner, None);
    if let Some(thickening) = thickening {
        let width = 2.0 * thickening;
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        raster.pixmap.stroke_path(path, &paint, &stroke, to_corner, None);
    }
    Some(raster)
}

fn emoji(bitmap: &BitmapGlyph, png: &[u8], size: f32) -> Option<Raster> {
    let picture = Pixmap::decode_png(png).ok()?;
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let above = match bitmap.placement_origin {
        Origin::TopLeft => bitmap.inner_bearing_y,
        Origin::BottomLeft => bitmap.inner_bearing_y + height,
    };
    let scale = size / bitmap.ppem_y;
    let place = Transform::from_scale(scale, scale).pre_translate(bitmap.inner_bearing_x, -above);
    let bounds = Rect::from_xywh(0.0, 0.0, width, height)?.transform(place)?;
    let (mut raster, to_corner) = blank(bounds, 0.0)?;
    let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    raster.pixmap.draw_pixmap(0, 0, picture.as_ref(), &paint, to_corner.pre_concat(place), None);
    Some(Raster { colored: true, ..raster })
}

/// Room for `bounds` and `spare` pixels around them, and the way from the glyph's origin into it.
pub fn blank(bounds: Rect, spare: f32) -> Option<(Raster, Transform)> {
    let bounds = bounds.outset(spare + MARGIN, spare + MARGIN)?.round_out()?;
    let offset = vec2(bounds.x() as f32, bounds.y() as f32);
    let pixmap = Pixmap::new(bounds.width(), bounds.height())?;
    let to_corner = Transform::from_translate(-offset.x, -offset.y);
    Some((Raster { pixmap, offset, colored: false }, to_corner))
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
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
