//! The campaign's map: a trail that winds up the meadow from the nest to the hive.

use std::fmt::Write;

use super::Country;
use super::scenery::{sky, soil, trunk};
use super::svg::{Svg, css};
use crate::paint::theme::{self, mix};
use crate::paint::{Rect, RectExt, Vec2, vec2};

const ROWS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    stops: Vec<Vec2>,
    ground: f32,
}

impl Trail {
    /// `count` stops, in the part of `bounds` that is above `ground`.
    pub fn new(bounds: Rect, ground: f32, count: usize) -> Self {
        let field = Rect { y: 178.0, h: ground - 256.0, ..bounds };
        let field = field.centred((bounds.w - 330.0).min(980.0), field.h.min(480.0));
        let across = count.div_ceil(ROWS).max(2);
        let stop = |index: usize| {
            let (row, along) = (index / across, (index % across) as f32 / (across - 1) as f32);
            let x = if row % 2 == 0 { along } else { 1.0 - along };
            let y = 1.0 - row as f32 / (ROWS - 1) as f32;
            field.point() + vec2(x, y) * field.size() + Vec2::Y * 12.0 * (index as f32 * 2.3).sin()
        };
        Self { stops: (0..count).map(stop).collect(), ground }
    }

    pub fn stops(&self) -> &[Vec2] {
        &self.stops
    }

    /// Where the trail starts.
    pub fn nest(&self) -> Vec2 {
        self.stops[0] + vec2(-108.0, 10.0)
    }

    /// Where the hive hangs, past the last stop.
    pub fn hive(&self) -> Vec2 {
        self.stops[self.stops.len() - 1] + vec2(130.0, -36.0)
    }

    pub(super) fn write(&self, svg: &mut Svg, size: Vec2) {
        sky(svg, size, 112.0, Country::MEADOW);
        let mut field = Rect::new(0.0, 116.0, size.x, size.y);
        for shade in [0.0, 0.08, 0.16] {
            let hill = svg.rolling(field, 380.0, 10.0);
            svg.shape(&hill, &css(mix(theme::MEADOW, theme::MOSS, shade)));
            field.cut_top((self.ground - 116.0) / 3.0);
        }
        let grass = Rect::new(0.0, 140.0, size.x, self.ground - 150.0);
        svg.strew(&["tuft", "daisy", "clover", "tuft", "daisy", "pebble"], grass, 64.0, 1.0);
        svg.strew(&["toadstool"], grass, 330.0, 1.1);
        let path = self.path();
        svg.line(&path, 38.0, &css(mix(theme::EARTH, theme::MOSS, 0.4)));
        svg.line(&path, 30.0, &css(mix(theme::EARTH, theme::PAPER, 0.4)));
        svg.piece("anthill", self.nest() + vec2(0.0, 26.0), 1.0);
        let hive = self.hive();
        let bough = format!("M{} {}q-50 -26 -130 -18", hive.x + 100.0, hive.y - 34.0);
        svg.line(&bough, 19.0, &css(theme::INK));
        svg.line(&bough, 13.0, "#7a4e30");
        trunk(svg, Rect::new(hive.x + 76.0, hive.y - 150.0, 56.0, 242.0));
        svg.strew(&["leaves"], Rect::new(hive.x - 20.0, hive.y - 180.0, 250.0, 70.0), 44.0, 1.1);
        soil(svg, Rect::new(0.0, self.ground, size.x, size.y - self.ground));
    }

    fn path(&self) -> String {
        let mut from = self.nest();
        let mut path = format!("M{} {}", from.x, from.y);
        for (index, &to) in self.stops.iter().enumerate() {
            let climbs = (to.x - from.x).abs() < 1.0;
            let outward = if to.x > self.stops[0].x + 1.0 { 110.0 } else { -110.0 };
            let sway = Vec2::Y * if index % 2 == 0 { 20.0 } else { -20.0 };
            let (first, second) = match climbs {
                true => (from + Vec2::X * outward, to + Vec2::X * outward),
                false => (from.lerp(to, 0.35) + sway, from.lerp(to, 0.65) - sway),
            };
            write!(path, "C{} {} {} {} {} {}", first.x, first.y, second.x, second.y, to.x, to.y)
                .ok();
            from = to;
        }
        path
    }
}
