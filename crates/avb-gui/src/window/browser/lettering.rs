//! Has `web/lettering.js` measure and draw the text that our fonts lack.

use resvg::tiny_skia::Rect;
use serde_json::json;

use super::page::{ask, tell};
use crate::paint::borrowed::Piece;
use crate::paint::font;
use crate::window::glyph::blank;
use crate::window::raster::Raster;

/// Gives the page our typeface, and borrows the browser's for the rest.
pub fn exchange_fonts() {
    for (bytes, bold) in [(font::PLAIN, false), (font::BOLD, true)] {
        tell(json!(["addFont", bytes.as_ptr().expose_provenance(), bytes.len(), bold]));
    }
    font::borrow(|text, bold| ask(json!(["widthOf", text, bold])).unwrap_or_default());
}

/// At `size` pixels, `shift` of a pixel to the right.
pub fn raster(piece: Piece, size: f32, shift: f32, thickening: Option<f32>) -> Option<Raster> {
    let (Piece { text, bold }, spare) = (piece, thickening.unwrap_or(0.0));
    let [left, top, right, bottom]: [f32; 4] = ask(json!(["boundsOf", text, bold, size])).ok()?;
    let (mut raster, _) = blank(Rect::from_ltrb(left + shift, top, right + shift, bottom)?, spare)?;
    let (pixmap, origin) = (&mut raster.pixmap, [shift - raster.offset.x, -raster.offset.y]);
    let start = pixmap.data_mut().as_mut_ptr().expose_provenance();
    let into = json!([start, pixmap.width(), pixmap.height()]);
    raster.colored = ask(json!(["drawText", text, bold, size, spare, origin, into])).ok()?;
    // An emoji has no edge.
    (!raster.colored || thickening.is_none()).then_some(raster)
}
