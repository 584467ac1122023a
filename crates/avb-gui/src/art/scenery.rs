//! The backdrops, each drawn afresh for the shape of the window.

use resvg::tiny_skia::{Pixmap, Transform};

use super::svg::{Svg, css, parse};
use super::trail::land;
use super::{Country, Nest, Trail};
use crate::paint::theme::{self, mix};
use crate::paint::{Rect, RectExt, Vec2, vec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Scenery {
    /// Sky, hills and a tree, above a strip of soil.
    Meadow,
    Nest(Nest),
    Trail(Trail),
    /// The open ground of a country.
    Land(Country),
    /// The colony's last feast, in this place in a night sky.
    Feast(Rect),
}

impl Scenery {
    /// Where it is set, unless it is the menus' own.
    pub fn country(&self) -> Option<Country> {
        match self {
            Self::Nest(nest) => Some(nest.country),
            Self::Trail(trail) => Some(trail.country),
            Self::Land(country) => Some(*country),
            Self::Meadow | Self::Feast(_) => None,
        }
    }

    /// Draws it to fill `pixmap`, at `scale` pixels to a unit.
    pub fn draw(&self, pixmap: &mut Pixmap, scale: f32) {
        let size = vec2(pixmap.width() as f32, pixmap.height() as f32) / scale;
        let mut svg = Svg::new();
        match self {
            Self::Meadow => meadow(&mut svg, size),
            Self::Trail(trail) => trail.write(&mut svg, size),
            Self::Land(country) => {
                land(&mut svg, size, Rect::new(0.0, size.y * 0.36, size.x, size.y * 0.64), *country)
            }
            Self::Feast(rect) => night(&mut svg, size, *rect),
            Self::Nest(nest) => nest.write(&mut svg, size),
        }
        let scale = Transform::from_scale(scale, scale);
        resvg::render(&svg.finish(), scale, &mut pixmap.as_mut());
        if let Self::Feast(rect) = self {
            let feast = parse(include_str!("../../assets/ending.svg"));
            let fit = rect.w / feast.size().width();
            let place = scale.pre_translate(rect.x, rect.y).pre_scale(fit, fit);
            resvg::render(&feast, place, &mut pixmap.as_mut());
        }
    }
}

/// The sky of `country` down to `horizon`, and its skyline.
pub(super) fn sky(svg: &mut Svg, size: Vec2, horizon: f32, country: Country) {
    let Country { key, field, cloud, sun, .. } = country;
    svg.rect(Rect::new(0.0, 0.0, size.x, horizon + 40.0), 0.0, &format!("url(#{key}-sky)"));
    let near = (horizon / 300.0).clamp(0.6, 1.5);
    if let Some(sun) = sun {
        svg.piece(sun, vec2(size.x * 0.5, horizon * 0.4), near);
    }
    svg.strew(&[cloud], Rect::new(0.0, 24.0 * near, size.x, horizon * 0.55), 230.0, near);
    let skyline = Rect::new(0.0, horizon, size.x, 1.0);
    svg.strew(&[&format!("{key}-far")], skyline, 260.0 * near, near);
    let hills = svg.rolling(
        Rect::new(0.0, horizon - 16.0 * near, size.x, 160.0),
        240.0 * near,
        14.0 * near,
    );
    svg.shape(&hills, &css(mix(field, theme::PAPER, 0.25)));
}

/// Layers of soil that fill `area`, under a fringe of turf.
pub(super) fn soil(svg: &mut Svg, mut area: Rect) {
    let top = svg.rolling(area, 90.0, 3.0);
    svg.line(&top, 14.0, "#5c9a42");
    svg.shape(&top, &css(mix(theme::SOIL, theme::EARTH, 0.3)));
    svg.strew(&["root"], Rect { y: area.y + 4.0, h: 2.0, ..area }, 130.0, 0.8);
    area.cut_top(38.0);
    let deep = svg.rolling(area, 150.0, 7.0);
    svg.shape(&deep, &css(theme::SOIL));
    svg.strew(&["stone", "grit", "grit"], area.inset(0.0, 14.0), 70.0, 0.9);
}

/// A trunk that fills `area`, and spreads a little at its foot.
pub(super) fn trunk(svg: &mut Svg, area: Rect) {
    let (x, top) = (area.x, area.y);
    let outline = format!(
        "M{x} {top}Q{} {} {x} {}q0 50 -12 70q{} 12 {} 0q-22 -20 -22 -70V{top}Z",
        x + 12.0,
        area.center().y,
        area.bottom() - 70.0,
        area.w / 2.0,
        area.w + 44.0
    );
    svg.line(&outline, 6.0, &css(theme::INK));
    svg.shape(&outline, "#7a4e30");
    svg.strew(&["bark"], Rect::new(x + 14.0, top, area.w - 20.0, area.h - 50.0), 60.0, 1.0);
}

fn night(svg: &mut Svg, size: Vec2, picture: Rect) {
    svg.rect(Rect::new(0.0, 0.0, size.x, size.y), 0.0, "#251c4a");
    // Words go beside a picture that is off the middle.
    let horizon = if picture.right() < 0.6 * size.x { 50.0 } else { picture.bottom() };
    svg.strew(&["firefly"], Rect::new(0.0, 0.0, size.x, horizon), 90.0, 1.0);
}

fn meadow(svg: &mut Svg, size: Vec2) {
    let (horizon, ground) = (size.y - 270.0, size.y - 96.0);
    sky(svg, size, horizon, Country::MEADOW);
    let mut field = Rect::new(0.0, horizon + 14.0, size.x, 300.0);
    for shade in [0.0, 0.07] {
        let hill = svg.rolling(field, 420.0, 12.0);
        svg.shape(&hill, &css(mix(theme::MEADOW, theme::MOSS, shade * 2.0)));
        field.cut_top(70.0);
    }
    let grass = Rect::new(0.0, horizon + 44.0, size.x, ground - horizon - 50.0);
    svg.strew(&["tuft", "daisy", "clover", "tuft", "daisy"], grass, 62.0, 1.1);
    let bough = format!("M{} 190q-80 -50 -190 -36", size.x - 50.0);
    svg.line(&bough, 24.0, &css(theme::INK));
    svg.line(&bough, 18.0, "#7a4e30");
    trunk(svg, Rect::new(size.x - 70.0, -9.0, 80.0, ground - 25.0));
    svg.strew(&["leaves"], Rect::new(size.x - 260.0, -20.0, 280.0, 90.0), 48.0, 1.25);
    svg.piece("toadstool", vec2(size.x - 120.0, ground - 12.0), 1.7);
    svg.piece("toadstool", vec2(size.x - 152.0, ground - 8.0), 1.1);
    soil(svg, Rect::new(0.0, ground, size.x, 120.0));
}
