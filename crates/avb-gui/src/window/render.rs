//! Draws a canvas: its scenery, then all the rest as textured quads from the atlas.

use macroquad::texture::{FilterMode, Texture2D};
use resvg::tiny_skia::{self, Pixmap};

use super::atlas::Atlas;
use super::compositor::Compositor;
use super::quad::{Quad, corners};
use super::raster::{MARGIN, PHASES, Picture};
use crate::art::Scenery;
use crate::paint::font::{self, Placed};
use crate::paint::{Canvas, Color, Line, Rect, RectExt, Shape, Stamp, Vec2, Viewport, theme, vec2};

/// A menu's and a game's, so that pausing draws neither again.
const BACKDROPS_KEPT: usize = 2;
/// In pixels, each way.
const LARGEST_ATLAS: u16 = 8192;

pub struct Renderer {
    atlas: Atlas,
    compositor: Compositor,
    /// The one on show comes first. A canvas with no scenery has a black one.
    backdrops: Vec<(Option<Scenery>, Texture2D)>,
    quads: Vec<Quad>,
    /// In pixels. `None` for the whole window.
    clip: Option<Rect>,
    /// Pixels to a unit of the canvas.
    scale: f32,
}

impl Renderer {
    pub fn new() -> Self {
        Self {
            atlas: Atlas::new(2048),
            compositor: Compositor::new(),
            backdrops: Vec::new(),
            quads: Vec::new(),
            clip: None,
            scale: 1.0,
        }
    }

    pub fn draw(&mut self, canvas: &Canvas, viewport: Viewport) {
        self.scale = viewport.scale();
        if self.scale > 2.0 && self.atlas.side() < 4096 {
            self.renew_atlas(4096);
        }
        let scenery = match canvas.shapes().first() {
            Some(Shape::Scenery(scenery)) => Some(scenery),
            _ => None,
        };
        let Some(backdrop) = self.backdrop(scenery, viewport.pixels) else { return };
        self.tessellate(canvas);
        // A fresh atlas drops what is no longer shown. If this one frame overflows that, it grows.
        let mut side = self.atlas.side();
        while self.atlas.has_overflowed() && side <= LARGEST_ATLAS {
            self.renew_atlas(side);
            self.tessellate(canvas);
            side *= 2;
        }
        self.compositor.draw(viewport.pixels, &backdrop, self.atlas.texture(), &self.quads);
    }

    fn renew_atlas(&mut self, side: u16) {
        self.atlas = Atlas::new(side);
        self.compositor.forget();
    }

    fn backdrop(&mut self, scenery: Option<&Scenery>, pixels: Vec2) -> Option<Texture2D> {
        self.backdrops.retain(|(_, texture)| texture.size() == pixels);
        let index = self.backdrops.iter().position(|(kept, _)| kept.as_ref() == scenery);
        if index != Some(0) {
            let backdrop = match index {
                Some(index) => self.backdrops.remove(index),
                None => (scenery.cloned(), painted(scenery, pixels, self.scale)?),
            };
            self.backdrops.insert(0, backdrop);
            self.backdrops.truncate(BACKDROPS_KEPT);
            self.compositor.forget();
        }
        Some(self.backdrops[0].1.clone())
    }

    fn tessellate(&mut self, canvas: &Canvas) {
        self.quads.clear();
        self.clip = None;
        for shape in canvas.shapes() {
            match *shape {
                Shape::Scenery(_) => None,
                Shape::Clip(rect) => {
                    let pixels = between(
                        rect.point() * self.scale,
                        (rect.point() + rect.size()) * self.scale,
                    );
                    self.clip = (rect != canvas.bounds()).then_some(pixels);
                    None
                }
                Shape::Box { rect, radius, border, color } => {
                    self.boxed(rect, radius, border, color)
                }
                Shape::Quad { corners, color } => {
                    self.solid(corners.map(|at| at * self.scale), color)
                }
                Shape::Stroke { from, to, width, color } => self.stroke(from, to, width, color),
                Shape::Sprite(stamp) => self.sprite(stamp),
                Shape::Text(ref line) => self.text(line),
            };
        }
    }

    /// The positions and the `source` in the atlas are both in pixels.
    fn quad(&mut self, positions: [Vec2; 4], source: Rect, color: Color) {
        let side = f32::from(self.atlas.side());
        let quad = Quad::new(positions, corners(source).map(|uv| uv / side), color);
        match self.clip {
            Some(clip) => quad.cut_to(clip, &mut self.quads),
            None => self.quads.push(quad),
        }
    }

    fn solid(&mut self, positions: [Vec2; 4], color: Color) -> Option<()> {
        let white = self.atlas.get(Picture::Corners { radius: 2, border: None })?.area;
        self.quad(positions, white.centred(0.0, 0.0), color);
        Some(())
    }

    /// Stretches the middle of a small rounded square, and keeps its corners.
    fn boxed(&mut self, rect: Rect, radius: f32, border: Option<f32>, color: Color) -> Option<()> {
        let low = (rect.point() * self.scale).round();
        let high = ((rect.point() + rect.size()) * self.scale).round();
        let most = ((high - low).min_element() / 2.0).floor().max(0.0);
        let radius = (radius * self.scale).round().min(most);
        let border = border.map(|width| (width * self.scale).round().max(1.0).min(most));
        if radius == 0.0 && border.is_none() {
            return self.solid(corners(between(low, high)), color);
        }
        let picture = Picture::Corners { radius: radius as u16, border: border.map(|b| b as u16) };
        let source = self.atlas.get(picture)?.area.inset(MARGIN, MARGIN);
        let corner = radius.max(border.unwrap_or(0.0));
        let cuts = [low, low + corner, high - corner, high];
        let (near, far) = (source.point(), source.point() + source.size());
        let middle = source.center();
        let spans = [(near, near + corner), (middle, middle), (far - corner, far)];
        for (row, col) in (0..9).map(|index| (index / 3, index % 3)) {
            if (row, col) != (1, 1) || border.is_none() {
                let (from, to) =
                    (vec2(cuts[col].x, cuts[row].y), vec2(cuts[col + 1].x, cuts[row + 1].y));
                let (across, down) = (spans[col], spans[row]);
                let part = between(vec2(across.0.x, down.0.y), vec2(across.1.x, down.1.y));
                self.quad(corners(between(from, to)), part, color);
            }
        }
        Some(())
    }

    /// A slice through a disc, drawn out from end to end, has smooth edges.
    fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) -> Option<()> {
        let radius = (width * self.scale / 2.0 - 1.0).round().max(0.0) as u16;
        let disc = self.atlas.get(Picture::Corners { radius, border: None })?.area;
        let (from, to) = (from * self.scale, to * self.scale);
        let side = (to - from).normalize_or_zero().perp() * disc.h / 2.0;
        self.quad(
            [from - side, to - side, to + side, from + side],
            disc.centred(0.0, disc.h),
            color,
        );
        Some(())
    }

    fn sprite(&mut self, stamp: Stamp) -> Option<()> {
        let side = (stamp.size * self.scale).round().clamp(1.0, 1000.0);
        let source = self.atlas.get(Picture::Sprite(stamp.sprite, side as u16))?.area;
        let mut centre = stamp.centre * self.scale;
        if stamp.turn == 0.0 && stamp.stretch.abs() == Vec2::ONE {
            // On whole pixels it stays sharp.
            centre = (centre - side / 2.0).round() + side / 2.0;
        }
        let turn = Vec2::from_angle(stamp.turn);
        let place = |corner: Vec2| centre + turn.rotate((corner - source.center()) * stamp.stretch);
        self.quad(corners(source).map(place), source, stamp.tint);
        Some(())
    }

    fn text(&mut self, Line { text, style, rect }: &Line) -> Option<()> {
        let size = style.size * self.scale;
        let edge = style.outlined.then_some((true, theme::fade(theme::INK, style.color.a.powi(2))));
        let origin = vec2(rect.x * self.scale, (rect.bottom() * self.scale).round());
        let phases = if size < 30.0 { PHASES } else { 1 };
        let run = font::shape(text, style.bold);
        for (edge, color) in edge.into_iter().chain([(false, style.color)]) {
            for &Placed { glyph, at, .. } in &run.glyphs {
                let pen = origin + at * size;
                let phase = ((pen.x - pen.x.floor()) * f32::from(phases)) as u8;
                let picture = Picture::Glyph { glyph, quarters: (size * 4.0) as u16, phase, edge };
                let Some(entry) = self.atlas.get(picture) else { continue };
                let corner = pen.floor() + entry.offset;
                let tint = if entry.colored { theme::fade(theme::WHITE, color.a) } else { color };
                self.quad(corners(between(corner, corner + entry.area.size())), entry.area, tint);
            }
        }
        Some(())
    }
}

fn painted(scenery: Option<&Scenery>, pixels: Vec2, scale: f32) -> Option<Texture2D> {
    let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)?;
    match scenery {
        Some(scenery) => scenery.draw(&mut pixmap, scale),
        None => pixmap.fill(tiny_skia::Color::BLACK),
    }
    let texture = Texture2D::from_rgba8(pixels.x as u16, pixels.y as u16, pixmap.data());
    texture.set_filter(FilterMode::Nearest);
    Some(texture)
}

fn between(low: Vec2, high: Vec2) -> Rect {
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}
