//! Finds the parts of the window that stand still, so that they are drawn once and then copied.

use std::ops::Range;

use super::quad::{Quad, mix};
use crate::paint::{Rect, Vec2};

/// The side of a tile, in pixels.
const SIDE: usize = 32;
/// A tile is stored once it has stayed the same for this many frames.
const SETTLED: u8 = 3;

#[derive(Clone, Copy, Default)]
struct Tile {
    /// The fingerprint of the quads that touch it, in their order.
    content: u64,
    /// For how many frames it has had that content before this one.
    age: u8,
    /// The content that the stored picture has there.
    stored: Option<u64>,
}

pub struct Tiles {
    pixels: Vec2,
    columns: usize,
    tiles: Vec<Tile>,
}

/// What to draw for one frame. `moving` and `still` cover the window between them.
pub struct Plan {
    /// To be drawn on the stored picture first.
    pub settled: Region,
    /// To be drawn on the window.
    pub moving: Region,
    /// To be copied from the stored picture.
    pub still: Vec<Rect>,
}

pub struct Region {
    pub rects: Vec<Rect>,
    /// The frame's quads, cut to those.
    pub quads: Vec<Quad>,
}

impl Tiles {
    pub fn new(pixels: Vec2) -> Self {
        let [columns, rows] = [pixels.x, pixels.y].map(|side| (side as usize).div_ceil(SIDE));
        Self { pixels, columns, tiles: vec![Tile::default(); columns * rows] }
    }

    pub fn pixels(&self) -> Vec2 {
        self.pixels
    }

    /// Takes in a frame, and counts what it gives as `settled` as stored from then on.
    pub fn plan(&mut self, quads: &[Quad]) -> Plan {
        let spans = Vec::from_iter(quads.iter().map(|quad| self.span(quad)));
        let mut contents = vec![0; self.tiles.len()];
        for (quad, span) in quads.iter().zip(&spans) {
            let fingerprint = quad.fingerprint();
            for line in self.lines(span) {
                contents[line].iter_mut().for_each(|sum| *sum = mix(*sum, fingerprint));
            }
        }
        let (mut settled, mut moving) = (Vec::new(), Vec::new());
        for (tile, content) in self.tiles.iter_mut().zip(contents) {
            tile.age = if tile.content == content { tile.age.saturating_add(1) } else { 0 };
            tile.content = content;
            let settles = tile.age >= SETTLED && tile.stored.replace(content) != Some(content);
            settled.push(settles);
            moving.push(tile.stored != Some(content));
        }
        Plan {
            still: self.rects(&Vec::from_iter(moving.iter().map(|moves| !moves))),
            settled: self.region(&settled, quads, &spans),
            moving: self.region(&moving, quads, &spans),
        }
    }

    /// The columns and the rows that the bounds of `quad` touch.
    fn span(&self, quad: &Quad) -> [Range<usize>; 2] {
        let (low, high) = quad.bounds();
        let tiles = |low: f32, high: f32, side: f32| {
            low.min(side) as usize / SIDE..(high.min(side).ceil() as usize).div_ceil(SIDE)
        };
        [tiles(low.x, high.x, self.pixels.x), tiles(low.y, high.y, self.pixels.y)]
    }

    /// The indices of a span's tiles, row by row.
    fn lines(&self, [columns, rows]: &[Range<usize>; 2]) -> impl Iterator<Item = Range<usize>> {
        rows.clone().map(|row| row * self.columns + columns.start..row * self.columns + columns.end)
    }

    fn region(&self, chosen: &[bool], all: &[Quad], spans: &[[Range<usize>; 2]]) -> Region {
        let (rects, mut quads) = (self.rects(chosen), Vec::new());
        for (quad, span) in all.iter().zip(spans).filter(|_| !rects.is_empty()) {
            let touches = |wanted| self.lines(span).any(|line| chosen[line].contains(&wanted));
            if touches(true) && touches(false) {
                rects.iter().for_each(|&rect| quad.cut_to(rect, &mut quads));
            } else if touches(true) {
                quads.push(*quad);
            }
        }
        Region { rects, quads }
    }

    /// Covers the `chosen` tiles with few rectangles: each run in a row, joined to the same above it.
    fn rects(&self, chosen: &[bool]) -> Vec<Rect> {
        let mut rects = Vec::<Rect>::new();
        for (row, line) in chosen.chunks(self.columns).enumerate() {
            let (y, mut x) = ((row * SIDE) as f32, 0.0);
            let h = (self.pixels.y - y).min(SIDE as f32);
            for run in line.chunk_by(|left, right| left == right) {
                let w = (self.pixels.x - x).min((run.len() * SIDE) as f32);
                if run[0] {
                    match rects.iter_mut().rfind(|it| (it.x, it.w, it.bottom()) == (x, w, y)) {
                        Some(above) => above.h += h,
                        None => rects.push(Rect::new(x, y, w, h)),
                    }
                }
                x += w;
            }
        }
        rects
    }
}

#[cfg(test)]
mod tests {
    use avb_core::Dice;

    use super::super::quad::corners;
    use super::*;
    use crate::paint::{Color, vec2};

    /// It is not a whole number of tiles.
    const PIXELS: Vec2 = vec2(150.0, 100.0);

    fn block(x: f32, y: f32, side: f32, shade: u8) -> Quad {
        let tint = Color::from_rgba(shade, 0, 0, 255);
        Quad::new(corners(Rect::new(x, y, side, side)), [Vec2::ZERO; 4], tint)
    }

    /// The shades of the quads that cover a point, from the back.
    fn layers(quads: &[Quad], at: Vec2) -> Vec<u8> {
        let covers = |quad: &&Quad| {
            let [a, b, c, d] = quad.corners.map(|corner| corner.at);
            let holds = |[a, b, c]: [Vec2; 3]| {
                [(a, b), (b, c), (c, a)].iter().all(|&(p, q)| (q - p).perp_dot(at - p) > 0.0)
            };
            holds([a, b, c]) || holds([a, c, d])
        };
        quads.iter().filter(covers).map(|quad| quad.tint[0]).collect()
    }

    #[test]
    fn whatever_moves_each_point_shows_what_the_whole_frame_would() {
        let (mut dice, mut tiles) = (Dice::new(1), Tiles::new(PIXELS));
        let mut below = |most| dice.below(most) as f32;
        let grid = (0..30 * 20).map(|nth| vec2((nth % 30) as f32, (nth / 30) as f32));
        // Off the whole pixels and the diagonals, where a point would be on an edge.
        let mut stored = Vec::from_iter(grid.map(|at| (at * 5.0 + vec2(2.317, 1.743), vec![])));
        let (mut quads, mut copied) = (vec![block(0.0, 0.0, 200.0, 0); 8], 0);
        for _ in 0..300 {
            let index = below(8) as usize;
            match below(12) as u8 {
                0 | 1 => quads[index] = block(below(220) - 50.0, below(170) - 50.0, below(70), 1),
                2 => quads[index].tint[0] = below(200) as u8,
                3 => quads.swap(index, 0),
                _ => {}
            }
            let Plan { settled, moving, still } = tiles.plan(&quads);
            for (at, kept) in &mut stored {
                let count = |rects: &[Rect]| rects.iter().filter(|it| it.contains(*at)).count();
                assert_eq!(count(&still) + count(&moving.rects), 1);
                // As in the window, the rectangles are wiped, and the quads go wherever they lie.
                kept.retain(|_| count(&settled.rects) == 0);
                kept.extend(layers(&settled.quads, *at));
                let mut shown = if count(&still) == 1 { kept.clone() } else { vec![] };
                shown.extend(layers(&moving.quads, *at));
                assert_eq!(shown, layers(&quads, *at), "{at}");
                copied += count(&still);
            }
        }
        assert!(copied > 300 * stored.len() / 2, "{copied}");
    }

    #[test]
    fn only_the_tiles_under_what_moves_are_drawn_again() {
        let mut tiles = Tiles::new(PIXELS);
        let frame =
            |step: u8| [block(0.0, 0.0, 90.0, 1), block(40.0, 20.0 + f32::from(step), 20.0, 2)];
        let plan =
            (0..=SETTLED + 1).map(|step| tiles.plan(&frame(step))).fold(None, |_, it| Some(it));
        let Plan { settled, moving, .. } = plan.unwrap();
        assert_eq!(moving.rects, [Rect::new(32.0, 0.0, 32.0, 64.0)]);
        assert!(settled.rects.is_empty() && settled.quads.is_empty());
    }
}
