//! Writes a piece of scenery as SVG, from plain shapes and the pieces in `assets/scenery.svg`.

use std::fmt::Write;

use avb_core::Dice;
use resvg::usvg::{Options, Resolvers, Tree};

use crate::paint::{Color, Rect, Vec2, vec2};

const PIECES: &str = include_str!("../../assets/scenery.svg");

pub struct Svg {
    text: String,
    /// Always seeded alike, so that a scene looks the same each time.
    dice: Dice,
}

pub fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Options::default(), &Resolvers::default()).expect("the art is valid SVG")
}

/// A colour as SVG writes it.
pub fn css(color: Color) -> String {
    let [red, green, blue, alpha]: [u8; 4] = color.into();
    format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}")
}

impl Svg {
    pub fn new() -> Self {
        Self { text: PIECES.trim_end().trim_end_matches("</svg>").to_owned(), dice: Dice::new(3) }
    }

    pub fn finish(self) -> Tree {
        parse(&(self.text + "</svg>"))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.dice.below(1000) as f32 / 1000.0
    }

    pub fn add(&mut self, element: std::fmt::Arguments) {
        self.text.write_fmt(element).expect("a string takes any text");
    }

    pub fn rect(&mut self, Rect { x, y, w, h }: Rect, radius: f32, fill: &str) {
        self.add(format_args!(
            r#"<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" fill="{fill}"/>"#
        ));
    }

    pub fn shape(&mut self, path: &str, fill: &str) {
        self.add(format_args!(r#"<path d="{path}" fill="{fill}"/>"#));
    }

    pub fn line(&mut self, path: &str, width: f32, stroke: &str) {
        self.add(format_args!(
            r#"<path d="{path}" fill="none" stroke="{stroke}" stroke-width="{width}"/>"#
        ));
    }

    pub fn piece(&mut self, id: &str, Vec2 { x, y }: Vec2, scale: f32) {
        self.add(format_args!(
            r##"<use href="#{id}" transform="translate({x} {y}) scale({scale})"/>"##
        ));
    }

    /// Strews `area` with the pieces `ids`, one to each square of about `spacing`.
    pub fn strew(&mut self, ids: &[&str], area: Rect, spacing: f32, scale: f32) {
        let count = (area.size() / spacing).round().max(Vec2::ONE);
        for row in 0..count.y as u32 {
            for col in 0..count.x as u32 {
                let jitter = vec2(self.between(0.1, 0.9), self.between(0.1, 0.9));
                let at =
                    area.point() + (vec2(col as f32, row as f32) + jitter) / count * area.size();
                let id = ids[self.dice.below(ids.len() as u32) as usize];
                let scale = scale * self.between(0.75, 1.2);
                self.piece(id, at, scale);
            }
        }
    }

    /// The path of `area`, with a top edge that rolls by up to `swell` in waves of `length`.
    pub fn rolling(&mut self, area: Rect, length: f32, swell: f32) -> String {
        let (mut x, y) = (area.x - length * self.between(0.1, 0.9), area.y);
        let mut path = format!("M{x} {}V{y}", area.bottom());
        let mut side = -1.0;
        while x < area.right() {
            let crest = y + side * swell * self.between(1.0, 2.0);
            path += &format!("Q{} {crest} {} {y}", x + length / 2.0, x + length);
            (x, side) = (x + length, -side);
        }
        path + &format!("V{}Z", area.bottom())
    }
}
