//! The surfaces that text and widgets sit on.

use super::Ui;
use super::view::{Span, Type};
use crate::paint::theme;
use crate::paint::{Canvas, Color, Rect, RectExt, Style, vec2};

impl Canvas {
    /// A rounded shape with an edge of ink.
    pub fn slab(&mut self, rect: Rect, radius: f32, color: Color) {
        self.round(rect.inset(1.0, 1.0), radius, color);
        self.border(rect, radius, 3.0, theme::INK);
    }

    /// A bar that is `share` full.
    pub fn meter(&mut self, rect: Rect, share: f32, color: Color) {
        self.round(rect, rect.h / 2.0, theme::SOIL);
        if share > 0.0 {
            let width = (rect.w * share.min(1.0)).max(rect.h);
            self.round(Rect { w: width, ..rect }, rect.h / 2.0, color);
        }
    }

    /// A meter along `track`, with a knob at `share` of the way.
    pub fn slider(&mut self, track: Rect, share: f32) {
        self.meter(track, share, theme::HIVE);
        let centre = vec2(track.x + track.w * share, track.center().y);
        self.dot(centre, 14.0, theme::INK);
        self.dot(centre, 11.0, theme::WHITE);
    }

    /// Dims all that has been painted, to set what follows apart from it.
    pub fn veil(&mut self, color: Color) {
        self.fill(self.bounds(), color);
    }

    /// A place of this size above `anchor`, or below it where there is no room.
    pub fn beside(&self, anchor: Rect, width: f32, height: f32) -> Rect {
        let above = anchor.y - height - 8.0;
        let y = if above < 6.0 { anchor.bottom() + 8.0 } else { above };
        Rect { y, ..anchor.centred(width, height) }.kept_in(self.bounds().inset(6.0, 6.0))
    }
}

impl Ui<'_> {
    pub(super) fn bubble(&mut self, anchor: Rect, text: &str) {
        let style = Style { color: theme::PAPER, ..self.sizes.style(Type::Aside).centred() };
        let width =
            style.width(text).min(self.sizes.span(Span::Column)).min(self.bounds().w - 40.0);
        let rect = self.beside(anchor, width + 26.0, style.height(text, width) + 16.0);
        self.round(rect, 10.0, theme::INK);
        self.border(rect, 10.0, 1.5, theme::FADED);
        self.paragraph(text, rect.inset(12.0, 7.0), style);
    }
}
