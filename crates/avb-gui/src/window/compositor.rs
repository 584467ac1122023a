//! Puts a frame's quads on the window. What stands still is drawn once, on a stored picture, and
//! then copied: where the processor does the drawing, each layer of each pixel counts.

use macroquad::camera::{Camera, set_camera, set_default_camera};
use macroquad::material::{Material, gl_use_material};
use macroquad::math::{Mat4, Vec4};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{FilterMode, RenderPass, RenderTarget, Texture2D, render_target};

use super::material;
use super::quad::{Corner, Quad, corners};
use super::tiles::{Plan, Region, Tiles};
use crate::paint::{Rect, Vec2, theme, vec2};

/// Few enough for one of macroquad's draw calls.
const QUADS_IN_A_MESH: usize = 800;

pub struct Compositor {
    opaque: Material,
    translucent: Material,
    tiles: Tiles,
    /// Made when something first stands still, which nothing does while the window is resized.
    stored: Option<RenderTarget>,
}

/// Measures the window, or the picture that a pass draws on, in pixels from its top left.
struct Surface(Vec2, Option<RenderPass>);

impl Compositor {
    pub fn new() -> Self {
        let (opaque, translucent) = (material::opaque(), material::translucent());
        Self { opaque, translucent, tiles: Tiles::new(Vec2::ONE), stored: None }
    }

    /// Call it when the backdrop or the atlas is replaced, since the same quads then look different.
    pub fn forget(&mut self) {
        self.tiles = Tiles::new(self.tiles.pixels());
    }

    /// Fills a window of `pixels` with `backdrop`, and draws `quads` of `atlas` over that.
    pub fn draw(&mut self, pixels: Vec2, backdrop: &Texture2D, atlas: &Texture2D, quads: &[Quad]) {
        if pixels != self.tiles.pixels() {
            (self.tiles, self.stored) = (Tiles::new(pixels), None);
        }
        let Plan { settled, moving, still } = self.tiles.plan(quads);
        if !settled.rects.is_empty() {
            let stored = self.stored.get_or_insert_with(|| blank_picture(pixels));
            set_camera(&Surface(pixels, Some(stored.render_pass.clone())));
            self.paint(&settled, backdrop, atlas);
        }
        set_camera(&Surface(pixels, None));
        if let Some(stored) = &self.stored {
            // OpenGL keeps what it has drawn with the bottom row first.
            self.copy(&still, &stored.texture, |share| vec2(share.x, 1.0 - share.y));
        }
        self.paint(&moving, backdrop, atlas);
        set_default_camera();
    }

    fn paint(&self, region: &Region, backdrop: &Texture2D, atlas: &Texture2D) {
        self.copy(&region.rects, backdrop, |share| share);
        gl_use_material(&self.translucent);
        draw_quads(&region.quads, atlas);
    }

    /// `uv` finds a place in `picture` from its share of the window's size.
    fn copy(&self, rects: &[Rect], picture: &Texture2D, uv: fn(Vec2) -> Vec2) {
        let quad =
            |at: [Vec2; 4]| Quad::new(at, at.map(|at| uv(at / self.tiles.pixels())), theme::WHITE);
        gl_use_material(&self.opaque);
        draw_quads(&Vec::from_iter(rects.iter().copied().map(corners).map(quad)), picture);
    }
}

fn blank_picture(pixels: Vec2) -> RenderTarget {
    let picture = render_target(pixels.x as u32, pixels.y as u32);
    picture.texture.set_filter(FilterMode::Nearest);
    picture
}

fn draw_quads(quads: &[Quad], texture: &Texture2D) {
    for quads in quads.chunks(QUADS_IN_A_MESH) {
        let mut mesh = Mesh { vertices: vec![], indices: vec![], texture: Some(texture.clone()) };
        for &Quad { corners, tint: color } in quads {
            let first = mesh.vertices.len() as u16;
            let vertex = |Corner { at, uv }| Vertex {
                position: at.extend(0.0),
                uv,
                color,
                normal: Vec4::ZERO,
            };
            mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|nth| first + nth));
            mesh.vertices.extend(corners.map(vertex));
        }
        draw_mesh(&mesh);
    }
}

impl Camera for Surface {
    fn matrix(&self) -> Mat4 {
        Mat4::orthographic_rh_gl(0.0, self.0.x, self.0.y, 0.0, -1.0, 1.0)
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        self.1.clone()
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}
