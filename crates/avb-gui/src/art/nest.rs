//! The backdrop of a game: the nest cut away on the left, and earth turning to meadow.

use avb_core::front::outlook;
use avb_core::{Board, Ground, Place, Target};

use super::Country;
use super::scenery::{sky, soil, trunk};
use super::svg::{Svg, css};
use crate::grid::{Cell, Flight, Grid};
use crate::paint::theme::{self, mix};
use crate::paint::{Color, Rect, RectExt, Vec2, vec2};

const WATER: Color = theme::rgb([92, 180, 220]);

#[derive(Clone, Debug, PartialEq)]
pub struct Nest {
    grid: Grid,
    pub(super) country: Country,
    /// In reading order.
    ground: Vec<Ground>,
    exits: Vec<Place>,
}

impl Nest {
    pub fn new(grid: Grid, board: &Board, country: Country) -> Self {
        let ground = board.places().map(|place| outlook::ground(board, place)).collect();
        Self::of_ground(grid, ground, board.exits().collect(), country)
    }

    pub fn of_ground(grid: Grid, ground: Vec<Ground>, exits: Vec<Place>, country: Country) -> Self {
        Self { grid, country, ground, exits }
    }

    fn places(&self) -> impl Iterator<Item = (Place, Ground)> {
        let place = |index| Place::new(index / self.grid.cols, index % self.grid.cols);
        self.ground.iter().enumerate().map(move |(index, &ground)| (place(index), ground))
    }

    pub(super) fn write(&self, svg: &mut Svg, size: Vec2) {
        let area = self.grid.area();
        sky(svg, size, area.y - 4.0, self.country);
        let field = svg.rolling(Rect::new(0.0, area.y - 14.0, size.x, size.y), 200.0, 3.0);
        svg.shape(&field, &css(self.country.field));
        let verge = Rect::new(area.right() + 16.0, area.y, size.x - area.right(), area.h);
        svg.strew(self.country.plants, verge, 56.0, 0.9);
        match self.grid.flight {
            Flight::Leftwards => self.mound(svg, size),
            Flight::Downwards => soil(svg, Rect::new(0.0, area.bottom() - 2.0, size.x, size.y)),
        }
        self.tiles(svg);
        self.chambers(svg);
        for (hive, _) in self.places().filter(|&(_, ground)| ground == Ground::Hive) {
            self.hanger(svg, hive);
        }
        // A phone has no room for a tree.
        if size.y > 600.0 && self.grid.flight == Flight::Leftwards {
            self.tree(svg);
        }
    }

    /// The anthill, whose foot runs on under the board and the buttons.
    fn mound(&self, svg: &mut Svg, size: Vec2) {
        let area = self.grid.area();
        let (top, foot) = (area.y - 104.0, area.x + area.w * 0.3);
        let (left, bottom) = (area.x, area.bottom());
        let slope = format!(
            "M-20 {top}H{}C{} {top} {} {} {foot} {}",
            left - 200.0,
            left - 60.0,
            left - 60.0,
            area.y - 50.0,
            area.y - 2.0,
        );
        svg.line(&slope, 13.0, &css(mix(self.country.field, theme::INK, 0.12)));
        soil(svg, Rect::new(0.0, bottom + 10.0, size.x, size.y - bottom));
        let base = format!("V{bottom}H{}q-60 50 -160 60V{}H-20Z", left + 60.0, size.y);
        svg.shape(&(slope + &base), &css(theme::SOIL));
        let wall = Rect::new(0.0, top + 60.0, area.x - self.grid.cell.x * 1.2 - 34.0, size.y - top);
        svg.strew(&["stone", "grit", "grit", "root"], wall, 74.0, 0.95);
    }

    fn tiles(&self, svg: &mut Svg) {
        let unit = self.grid.unit();
        svg.rect(
            self.grid.area().inset(-4.0, -4.0),
            unit * 0.14,
            &css(mix(theme::SOIL, theme::MOSS, 0.3)),
        );
        for (place, ground) in self.places() {
            let tile = self.grid.tile(place);
            let color = self.color(place);
            svg.rect(tile, unit * 0.1, &css(mix(color, theme::INK, 0.2)));
            svg.rect(Rect { h: tile.h - unit * 0.04, ..tile }, unit * 0.1, &css(color));
            if ground == Ground::Hive || self.exits.contains(&place) {
                svg.piece("comb", tile.center(), unit / 100.0);
            } else if ground == Ground::Plain && unit > 40.0 {
                let grassy =
                    svg.between(0.2, 0.8) < place.col() as f32 / (self.grid.cols - 1) as f32;
                let pieces: &[_] =
                    if grassy { self.country.plants } else { &["pebble", "grit", "grit"] };
                let patch = tile.inset(unit * 0.08, unit * 0.12).offset(vec2(0.0, unit * 0.04));
                svg.strew(pieces, patch, unit * 0.6, unit / 170.0);
            }
        }
    }

    fn chambers(&self, svg: &mut Svg) {
        let unit = self.grid.unit();
        for row in 0..self.grid.rows {
            let room = self.grid.chamber(row);
            // The door is near the floor, unless it is in the roof.
            let low = if self.grid.flight == Flight::Leftwards { room.h * 0.18 } else { 0.0 };
            let [from, to] = [Target::Queen(row).centre().x, -0.1]
                .map(|x| self.grid.point(vec2(x, row as f32 + 0.5)) + Vec2::Y * low);
            let tunnel = format!("M{} {}L{} {}", from.x, from.y, to.x, to.y);
            let (left, right, floor) = (room.x, room.right(), room.bottom());
            let (middle, top) = (room.center().x, room.y);
            let (shoulder, skirting) = (top + room.h * 0.1, floor - room.h * 0.2);
            let arch = format!(
                "M{left} {skirting}C{left} {shoulder} {} {top} {middle} {top}S{right} {shoulder} {right} {skirting}\
                 Q{right} {floor} {middle} {floor}T{left} {skirting}Z",
                left + room.w * 0.25,
            );
            svg.line(&arch, unit * 0.06, &css(theme::INK));
            svg.line(&tunnel, unit * 0.4, &css(theme::INK));
            svg.line(&tunnel, unit * 0.34, "#a06a3a");
            svg.shape(&arch, "url(#lamplight)");
            let door = self
                .grid
                .span(Rect::new(0.01, row as f32 + 0.33, 0.12, 0.34))
                .offset(Vec2::Y * low);
            svg.rect(door, 0.0, &css(self.color(Place::new(row, 0))));
        }
    }

    /// The bent stake that a hive hangs from, which keeps within the hive's own place.
    fn hanger(&self, svg: &mut Svg, hive: Place) {
        let (tile, unit) = (self.grid.tile(hive), self.grid.unit());
        let (tip, y) = (tile.center().x - unit * 0.14, tile.center().y - unit * 0.4);
        let (stake, foot) = (tile.center().x + unit * 0.42, tile.bottom() - unit * 0.1);
        let bough =
            format!("M{stake} {foot}V{}Q{stake} {} {tip} {y}", y + unit * 0.24, y - unit * 0.06);
        svg.line(&bough, unit * 0.06 + 3.0, &css(theme::INK));
        svg.line(&bough, unit * 0.06, "#7a4e30");
    }

    /// The tree beside the board.
    fn tree(&self, svg: &mut Svg) {
        let area = self.grid.area();
        let x = area.right() + 14.0;
        trunk(svg, Rect::new(x, area.y - 100.0, 64.0, area.h + 104.0));
        svg.strew(
            &[&format!("{}-leaves", self.country.key)],
            Rect::new(x - 90.0, area.y - 150.0, 250.0, 110.0),
            44.0,
            1.0,
        );
    }

    /// The colour of a place.
    pub fn color(&self, place: Place) -> Color {
        let across = place.col() as f32 / (self.grid.cols - 1) as f32;
        // Pale, so that a brown ant stands out on it.
        let earth = mix(theme::EARTH, theme::PAPER, 0.42);
        let plain = mix(earth, self.country.far_tile, (across * 1.25 - 0.08).clamp(0.0, 1.0));
        let ground = self.ground[place.row() * self.grid.cols + place.col()];
        let ground = if self.exits.contains(&place) { Ground::Hive } else { ground };
        let is_light =
            place.row() % 2 == place.col() % 2 && !matches!(ground, Ground::Hive | Ground::Rock);
        mix(Self::color_of(ground, plain), theme::PAPER, if is_light { 0.12 } else { 0.0 })
    }

    /// The colour of `ground`, where the bare ground is `plain`.
    pub fn color_of(ground: Ground, plain: Color) -> Color {
        match ground {
            Ground::Hive => mix(theme::HIVE, theme::PAPER, 0.42),
            Ground::Rock => mix(plain, theme::INK, 0.5),
            Ground::Water => WATER,
            Ground::Flowers => mix(theme::MEADOW, theme::FOOD, 0.5),
            _ => plain,
        }
    }
}
