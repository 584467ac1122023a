//! Draws a canvas: its scenery, then all the rest as textured quads from the atlas.

use macroquad::material::{Material, gl_use_material};
use macroquad::miniquad::window::dpi_scale;
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{DrawTextureParams, FilterMode, Texture2D, draw_texture_ex};
use resvg::tiny_skia::Pixmap;

use super::atlas::Atlas;
use super::material;
use super::raster::{MARGIN, PHASES, Picture};
use crate::art::Scenery;
use crate::paint::font::{self, Placed};
use crate::paint::{
    Canvas, Color, Line, Mat2, Rect, RectExt, Shape, Stamp, Vec2, Viewport, theme, vec2,
};

/// Few enough for one of macroquad's draw calls.
const QUADS_IN_A_MESH: usize = 800;
/// A menu's and a game's, so that pausing draws neither again.
const BACKDROPS_KEPT: usize = 2;
/// In pixels, each way.
const LARGEST_ATLAS: u16 = 8192;

pub struct Renderer {
    atlas: Atlas,
    opaque: Material,
    translucent: Material,
    backdrops: Vec<(Scenery, Texture2D)>,
    vertices: Vec<Vertex>,
    /// In pixels. `None` for the whole window.
    clip: Option<Rect>,
    /// Pixels to a unit of the canvas.
    scale: f32,
    /// Pixels to one of macroquad's units.
    density: f32,
}

impl Renderer {
    pub fn new() -> Self {
        let atlas = Atlas::new(2048);
        Self {
            atlas,
            opaque: material::opaque(),
            translucent: material::translucent(),
            backdrops: Vec::new(),
            vertices: Vec::new(),
            clip: None,
            scale: 1.0,
            density: 1.0,
        }
    }

    pub fn draw(&mut self, canvas: &Canvas, viewport: Viewport) {
        (self.scale, self.density) = (viewport.scale(), dpi_scale());
        if self.scale > 2.0 && self.atlas.side() < 4096 {
            self.atlas = Atlas::new(4096);
        }
        if let Some(Shape::Scenery(scenery)) = canvas.shapes().first() {
            gl_use_material(&self.opaque);
            self.backdrop(scenery, viewport.pixels);
        }
        self.tessellate(canvas);
        // A fresh atlas drops what is no longer shown. If this one frame overflows that, it grows.
        let mut side = self.atlas.side();
        while self.atlas.has_overflowed() && side <= LARGEST_ATLAS {
            self.atlas = Atlas::new(side);
            self.tessellate(canvas);
            side *= 2;
        }
        gl_use_material(&self.translucent);
        for vertices in self.vertices.chunks(4 * QUADS_IN_A_MESH) {
            let firsts = (0..vertices.len() as u16).step_by(4);
            let indices = firsts.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|n| first + n)).collect();
            let texture = Some(self.atlas.texture().clone());
            draw_mesh(&Mesh { vertices: vertices.to_vec(), indices, texture });
        }
    }

    fn backdrop(&mut self, scenery: &Scenery, pixels: Vec2) {
        self.backdrops.retain(|(_, texture)| texture.size() == pixels);
        let backdrop = match self.backdrops.iter().position(|(kept, _)| kept == scenery) {
            Some(index) => self.backdrops.remove(index),
            None => {
                let Some(mut pixmap) = Pixmap::new(pixels.x as u32, pixels.y as u32) else {
                    return;
                };
                scenery.draw(&mut pixmap, self.scale);
                let texture =
                    Texture2D::from_rgba8(pixels.x as u16, pixels.y as u16, pixmap.data());
                texture.set_filter(FilterMode::Nearest);
                (scenery.clone(), texture)
            }
        };
        let whole =
            DrawTextureParams { dest_size: Some(pixels / self.density), ..Default::default() };
        draw_texture_ex(&backdrop.1, 0.0, 0.0, theme::WHITE, whole);
        self.backdrops.insert(0, backdrop);
        self.backdrops.truncate(BACKDROPS_KEPT);
    }

    fn tessellate(&mut self, canvas: &Canvas) {
        self.vertices.clear();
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
        for (position, uv) in positions.into_iter().zip(corners(source)) {
            let (position, uv) = match self.clip.filter(|clip| !clip.contains(position)) {
                Some(clip) => clipped(position, clip, positions, source),
                None => (position, uv),
            };
            let uv = uv / f32::from(self.atlas.side());
            self.vertices.push(Vertex::new2((position / self.density).extend(0.0), uv, color));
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

/// Pulls a corner of `quad` into `clip`, and finds what of `source` it then shows. That is exact for
/// an upright quad, and near enough for a turned one.
fn clipped(corner: Vec2, clip: Rect, quad: [Vec2; 4], source: Rect) -> (Vec2, Vec2) {
    let corner = corner.clamp(clip.point(), clip.point() + clip.size());
    let sides = Mat2::from_cols(quad[1] - quad[0], quad[3] - quad[0]);
    let share =
        if sides.determinant() == 0.0 { Vec2::ZERO } else { sides.inverse() * (corner - quad[0]) };
    (corner, source.point() + source.size() * share.clamp(Vec2::ZERO, Vec2::ONE))
}

fn between(low: Vec2, high: Vec2) -> Rect {
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

/// Clockwise from the top left.
fn corners(rect: Rect) -> [Vec2; 4] {
    let (right, bottom) = (rect.right(), rect.bottom());
    [rect.point(), vec2(right, rect.y), vec2(right, bottom), vec2(rect.x, bottom)]
}
