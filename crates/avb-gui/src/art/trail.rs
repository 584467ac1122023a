//! One leg of the campaign's map: a trail that winds through its country, past its landmarks.

use std::fmt::Write;

use super::Country;
use super::scenery::{sky, soil};
use super::svg::{Svg, css};
use crate::paint::theme::{self, mix};
use crate::paint::{Rect, RectExt, Stamp, Vec2, vec2};

/// The room at an edge of the map: where the trail runs on, and where the nest or the hive stands.
const MARGIN: f32 = 90.0;
const END_MARGIN: f32 = 200.0;
const LONGEST: f32 = 1250.0;
/// How far each stop swings from the middle, in turn. They differ, so that the trail looks walked.
const SWINGS: [f32; 8] = [0.75, -0.9, 1.0, -0.7, 0.85, -1.0, 0.7, -0.85];

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub(super) country: Country,
    field: Rect,
    pub scale: f32,
    /// Which way it leads: to the right, or up a narrow field.
    ahead: Vec2,
    pub stops: Vec<Vec2>,
    /// The door of the nest, if the trail starts there.
    pub nest: Option<Vec2>,
    /// The door of the hive, if the trail ends there.
    pub hive: Option<Vec2>,
}

impl Trail {
    /// `count` stops across `field`, for pieces drawn at `scale`. The `first` leg leaves the nest,
    /// and the `last` ends at the hive.
    pub fn new(
        country: Country,
        field: Rect,
        scale: f32,
        count: usize,
        (first, last): (bool, bool),
    ) -> Self {
        let climbs = field.w < 1.2 * field.h;
        let ahead = if climbs { Vec2::NEG_Y } else { Vec2::X };
        let half = field.size().dot(ahead).abs().min(LONGEST) / 2.0;
        let breadth = field.size().dot(ahead.perp()).abs();
        let at = |along: f32, aside: f32| field.center() + ahead * along + ahead.perp() * aside;
        // Up a narrow field, the nest and the hive stand beside the stops.
        let margin = |is_end| scale * if is_end && !climbs { END_MARGIN } else { MARGIN };
        let (start, end) = (margin(first) - half, half - margin(last));
        let swing = (breadth * 0.19).min(110.0);
        let stop = |index: usize| {
            let share = if count > 1 { index as f32 / (count - 1) as f32 } else { 0.5 };
            at(start + (end - start) * share, swing * SWINGS[index % SWINGS.len()])
        };
        let far_side = -SWINGS[count.saturating_sub(1) % SWINGS.len()].signum();
        let (nest, hive) = match climbs {
            true => (at(16.0 - half, -1.4 * swing), at(half - 50.0, 1.3 * swing * far_side)),
            false => (at(76.0 * scale - half, 6.0), at(half - 92.0 * scale, 30.0 * scale)),
        };
        let stops = (0..count).map(stop).collect();
        Self {
            country,
            field,
            scale,
            ahead,
            stops,
            nest: first.then_some(nest),
            hive: last.then_some(hive),
        }
    }

    /// Each stands across the trail from a stop, in the bend that this leaves free.
    pub fn landmarks(&self) -> impl Iterator<Item = Stamp> {
        let (middle, aside) = (self.field.center(), self.ahead.perp());
        let apart = (self.field.size().dot(aside).abs() * 0.37).min(200.0);
        let is_clear = |stamp: &Stamp| {
            [self.nest, self.hive].into_iter().flatten().all(|door| {
                (door - Vec2::Y * 40.0 * self.scale).distance(stamp.centre) > 130.0 * self.scale
            })
        };
        let across = move |(&stop, &sprite): (&Vec2, _)| {
            let swing = (stop - middle).dot(aside);
            let at = stop - aside * (swing + apart * swing.signum());
            Stamp::new(sprite, at - Vec2::Y * 16.0 * self.scale, 128.0 * self.scale)
        };
        self.stops.iter().zip(self.country.landmarks).map(across).filter(is_clear)
    }

    pub(super) fn write(&self, svg: &mut Svg, size: Vec2) {
        let (country, ground) = (self.country, self.field.bottom());
        land(svg, size, self.field, country);
        let path = self.path();
        svg.line(&path, 40.0 * self.scale, &css(mix(theme::EARTH, country.field, 0.25)));
        svg.line(&path, 31.0 * self.scale, &css(mix(theme::EARTH, theme::PAPER, 0.55)));
        svg.add(format_args!(
            r#"<path d="{path}" fill="none" stroke="{}" stroke-width="5" stroke-dasharray="1 15"/>"#,
            css(theme::EARTH)
        ));
        if let Some(nest) = self.nest {
            svg.piece("anthill", nest + vec2(-16.0, 14.0) * self.scale, self.scale);
        }
        soil(svg, Rect::new(0.0, ground, size.x, size.y - ground));
    }

    fn path(&self) -> String {
        let beyond = self.ahead * self.field.size() / 2.0;
        let mut from = self.nest.unwrap_or(self.field.center() - beyond - self.ahead * 30.0);
        let end = self.hive.unwrap_or(self.field.center() + beyond + self.ahead * vec2(30.0, -2.0));
        let mut path = format!("M{} {}", from.x, from.y);
        for &to in self.stops.iter().chain([&end]) {
            let bend = self.ahead * (to - from).dot(self.ahead) * 0.6;
            let (out, back) = (from + bend, to - bend);
            write!(path, "C{} {} {} {} {} {}", out.x, out.y, back.x, back.y, to.x, to.y).ok();
            from = to;
        }
        path
    }
}

/// The sky of `country`, over rolling ground that fills `field`.
pub(super) fn land(svg: &mut Svg, size: Vec2, field: Rect, country: Country) {
    sky(svg, size, field.y, Country { sun: None, ..country });
    if let Some(sun) = country.sun {
        // Aside, since the middle of this sky is written on.
        svg.piece(sun, vec2(size.x * 0.91, field.y - 78.0), 0.9);
    }
    let mut slope = Rect { y: field.y + 4.0, h: size.y, ..field };
    for shade in [0.0, 0.45, 0.9] {
        let hill = svg.rolling(slope, 380.0, 10.0);
        svg.shape(&hill, &css(mix(country.far_tile, country.field, shade)));
        slope.cut_top(field.h / 3.0);
    }
    let grass = field.inset(0.0, 24.0);
    svg.strew(country.plants, grass, 62.0, 1.1);
    svg.strew(&[country.litter], grass, 170.0, 1.2);
}
