//! The night sky and the sprites, as crisp rectangles.

use std::collections::HashMap;

use avb_core::Dice;
use avb_core::front::invaders::{InvadersGame, NIGHT};
use avb_core::invaders::{Grid, SpaceInvaders};

use crate::paint::theme::{self, fade, mix, rgb};
use crate::paint::{Canvas, Color, Rect, RectExt, Vec2, around, vec2};

/// The side of the squares that the art is drawn in, in the game's pixels.
const CELL: f32 = 2.0;
/// Every bite out of a bunker makes a new grid, so the cache is emptied now and then.
const GRIDS_KEPT: usize = 64;
const SKY: Color = rgb(NIGHT);

/// Where the game's screen lies on the canvas.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub rect: Rect,
    /// Units of the canvas to one of the game's pixels.
    pub zoom: f32,
    /// Units of the canvas to one of the window's pixels.
    pixel: f32,
}

impl View {
    pub fn fit(canvas: &Canvas, game: &SpaceInvaders) -> Self {
        let (size, pixel) = (vec2(game.width() as f32, game.height() as f32), canvas.pixel());
        let cell = (canvas.bounds().size() / size).min_element() * CELL / pixel;
        // The art is at its best in squares of whole pixels, which is worth a narrow margin.
        let whole = (cell + 0.01).floor();
        let zoom = if whole >= 0.85 * cell { whole } else { cell } * pixel / CELL;
        Self { rect: around(canvas.bounds().center(), size * zoom), zoom, pixel }
    }

    /// A point of the game, on the canvas.
    pub fn place(&self, x: f32, y: f32) -> Vec2 {
        self.rect.point() + vec2(x, y) * self.zoom
    }

    /// Snapped to a pixel first, so that a shape keeps its form as it moves.
    fn corner(&self, centre: Vec2, size: Vec2) -> Vec2 {
        ((centre - size * self.zoom / 2.0) / self.pixel).round() * self.pixel + self.pixel / 8.0
    }

    fn square(&self, canvas: &mut Canvas, x: f32, y: f32, side: f32, color: Color) {
        let Vec2 { x, y } = self.corner(self.place(x, y), Vec2::splat(side));
        canvas.fill(Rect::new(x, y, side * self.zoom, side * self.zoom), color);
    }
}

/// Paints sprites, and remembers each grid as a few rectangles.
#[derive(Default)]
pub struct Field {
    blocks: HashMap<Grid, Vec<(Rect, Color)>>,
}

impl Field {
    pub fn paint(&mut self, canvas: &mut Canvas, invaders: &mut InvadersGame, calm: bool) -> View {
        let view = View::fit(canvas, invaders.game());
        let shock = if calm { 0.0 } else { invaders.shock() };
        backdrop(canvas, view, invaders.game(), mix(SKY, theme::DANGER, 0.2 * shock));
        let jolt = 7.0 * shock * (shock * 24.0).sin();
        for (sprite, x, y) in invaders.driver().smoothed_items() {
            self.sprite(canvas, view, sprite.grid(), view.place(x + jolt, y));
        }
        for spark in invaders.sparks() {
            let side = CELL * (1.0 + 2.0 * spark.life).floor();
            view.square(canvas, spark.x, spark.y, side, fade(rgb(spark.color), 3.0 * spark.life));
        }
        frame(canvas, view);
        view
    }

    pub fn sprite(&mut self, canvas: &mut Canvas, view: View, grid: &Grid, centre: Vec2) {
        if !self.blocks.contains_key(grid) {
            if self.blocks.len() >= GRIDS_KEPT {
                self.blocks.clear();
            }
            self.blocks.insert(grid.clone(), blocks(grid));
        }
        let corner = view.corner(centre, vec2(grid.width() as f32, grid.height() as f32));
        for &(block, color) in &self.blocks[grid] {
            let (at, size) = (corner + block.point() * view.zoom, block.size() * view.zoom);
            canvas.fill(Rect::new(at.x, at.y, size.x, size.y), color);
        }
    }
}

/// Joins pixels of one colour into runs, and equal runs into rectangles.
pub fn blocks(grid: &Grid) -> Vec<(Rect, Color)> {
    let pixels: Vec<_> = grid.pixels().collect();
    let mut blocks: Vec<(Rect, Color)> = Vec::new();
    for run in pixels.chunk_by(|a, b| (a.0 + 1, a.1, a.2) == *b) {
        let (x, y, w, color) = (run[0].0 as f32, run[0].1 as f32, run.len() as f32, rgb(run[0].2));
        let above =
            |it: &&mut (Rect, Color)| (it.0.x, it.0.bottom(), it.0.w, it.1) == (x, y, w, color);
        match blocks.iter_mut().rfind(above) {
            Some((block, _)) => block.h += 1.0,
            None => blocks.push((Rect::new(x, y, w, 1.0), color)),
        }
    }
    blocks
}

/// Stars too dim to be taken for shots, and the meadow that the ship stands on.
fn backdrop(canvas: &mut Canvas, view: View, game: &SpaceInvaders, sky: Color) {
    canvas.fill(view.rect, sky);
    let mut dice = Dice::new(0);
    for _ in 0..70 {
        let (x, y) = (dice.below(game.width()), 30 + dice.below(game.height() - 130));
        let glow = mix(sky, theme::SKY, 0.1 + dice.below(20) as f32 / 100.0);
        view.square(canvas, x as f32, y as f32, CELL, glow);
    }
    let mut ground = { view.rect }.cut_bottom(16.0 * view.zoom);
    let grass = mix(theme::MEADOW, SKY, 0.45);
    for _ in 0..90 {
        let x = view.place(CELL * dice.below(game.width() / 2) as f32, 0.0).x;
        let height = CELL * (1 + dice.below(2)) as f32 * view.zoom;
        canvas.fill(Rect::new(x, ground.y - height, CELL * view.zoom, height), grass);
    }
    canvas.fill(ground.cut_top(2.0 * CELL * view.zoom), grass);
    canvas.fill(ground, mix(theme::SOIL, SKY, 0.3));
}

/// Covers the rest of the window, and with it whatever hangs over the game's edges.
fn frame(canvas: &mut Canvas, view: View) {
    let mut rest = canvas.bounds();
    let margin = view.rect.point();
    let sides = [rest.cut_left(margin.x), rest.cut_right(margin.x)];
    for side in sides.into_iter().chain([rest.cut_top(margin.y), rest.cut_bottom(margin.y)]) {
        canvas.fill(side, mix(SKY, rgb([0; 3]), 0.6));
    }
    canvas.border(view.rect.inset(-2.0, -2.0), 0.0, 2.0, mix(SKY, theme::SKY, 0.18));
}
