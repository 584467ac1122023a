//! What is laid over the board to help the player think: frames, reaches, ghosts and arrows.

use avb_core::front::outlook;
use avb_core::{Board, Command, Place, Side, Species, Target};

use super::insects::RAISED;
use crate::animation::{alone, arc};
use crate::art::{Look, Sprite};
use crate::grid::{Cell, Grid, reach};
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, Color, RectExt, Stamp, Style, Vec2};

/// A frame around what the player is pointing at.
pub fn frame(canvas: &mut Canvas, grid: &Grid, target: Target, color: Color) {
    let (rect, unit) = (grid.rect(target), grid.unit());
    let width = (unit * 0.04).clamp(2.0, 4.0);
    canvas.border(rect.inset(-width, -width), unit * 0.1 + width, width * 1.5, theme::INK);
    canvas.border(
        rect.inset(-width / 2.0, -width / 2.0),
        unit * 0.1 + width / 2.0,
        width * 1.2,
        color,
    );
}

/// The places that an insect of `species` reaches from `place`, if it acts at a distance: an
/// outline, and a wash of this `opacity`.
pub fn reach_of(
    canvas: &mut Canvas,
    grid: &Grid,
    board: &Board,
    species: &Species,
    place: Place,
    opacity: f32,
) {
    if species.reach() > 0 {
        let color = if species.side() == Side::Ant { theme::FOOD } else { theme::HIVE };
        let (area, unit) = (grid.span(reach(board, species, place)), grid.unit());
        canvas.round(area, unit * 0.12, fade(mix(color, theme::WHITE, 0.5), opacity));
        canvas.border(area, unit * 0.12, (unit * 0.05).max(3.0) + 2.0, theme::INK);
        canvas.border(area.inset(1.0, 1.0), unit * 0.12, (unit * 0.05).max(3.0), color);
    }
}

/// An ant that is not there yet.
pub fn ghost(canvas: &mut Canvas, grid: &Grid, species: &Species, place: Place, opacity: f32) {
    let (look, spot) = (Look::of(species), alone(place));
    let side = grid.unit() * spot.size;
    let body = Stamp::new(look.sprite, grid.point(spot.centre) - Vec2::Y * side * RAISED, side);
    look.paint(canvas, body.faded(opacity), 0.0);
}

/// A cross over an ant that is to be dismissed.
pub fn dismissal(canvas: &mut Canvas, grid: &Grid, place: Place) {
    let (centre, size) = (grid.tile(place).center(), (grid.unit() * 0.44).round());
    canvas.dot(centre, size * 0.72, theme::INK);
    canvas.dot(centre, size * 0.64, theme::PAPER);
    canvas.stamp(Stamp::new(Sprite::DISMISS, centre, size).tinted(theme::RUST));
}

/// Moves that have not been made, each in a frame of `color`.
pub fn plan(canvas: &mut Canvas, grid: &Grid, board: &Board, commands: &[Command], color: Color) {
    for &command in commands {
        let places = Vec::from_iter(outlook::places_of(command));
        for &place in &places {
            canvas.round(grid.tile(place), grid.unit() * 0.1, fade(color, 0.55));
            frame(canvas, grid, Target::Place(place), color);
        }
        if let [from, to] = places[..] {
            shift(
                canvas,
                grid,
                board.ant_at(from).map(|ant| &board.level()[ant.species()]),
                from,
                to,
            );
        }
        match command {
            Command::Place(ant, place) => ghost(canvas, grid, &board.level()[ant], place, 0.7),
            Command::Dismiss(place) => dismissal(canvas, grid, place),
            Command::Power { row, place, .. } if let Some(power) = board.level().power(row) => {
                frame(canvas, grid, Target::Queen(row), color);
                medal(
                    canvas,
                    Sprite::of_power(power),
                    grid.tile(place).center(),
                    grid.unit() * 0.5,
                    color,
                );
            }
            _ => {}
        }
    }
}

/// The ghost of an insect where it would be put, at the end of a dotted trail.
pub fn shift(canvas: &mut Canvas, grid: &Grid, species: Option<&Species>, from: Place, to: Place) {
    species.inspect(|species| ghost(canvas, grid, species, to, 0.7));
    let (way, unit) = (to.centre() - from.centre(), grid.unit());
    let dots = (way.length() * 6.0).round() as u32;
    for dot in 2..dots.saturating_sub(1) {
        let at = grid.point(from.centre() + way * dot as f32 / dots as f32);
        canvas.dot(at, unit * 0.06, theme::INK);
        canvas.dot(at, unit * 0.04, theme::WHITE);
    }
}

/// A picture on a disc of `color`.
pub fn medal(canvas: &mut Canvas, sprite: Sprite, centre: Vec2, size: f32, color: Color) {
    canvas.dot(centre, size * 0.5 + 2.0, theme::INK);
    canvas.dot(centre, size * 0.5, color);
    canvas.sprite(sprite, centre, (size * 0.78).round());
}

/// An arrow from a bee into the near edge of where it will go.
pub fn arrow(canvas: &mut Canvas, grid: &Grid, from: Place, to: Target) {
    shaft(canvas, grid, from, to);
    arrowhead(canvas, grid, from, to);
}

/// The lane that a bee is about to charge down, with chevrons that race along it.
pub fn charge(canvas: &mut Canvas, grid: &Grid, from: Place, to: Target, time: f32) {
    let (from, way) = (from.centre(), to.centre() - from.centre());
    let (start, end) = (grid.point(from), grid.point(to.centre()));
    canvas.stroke(start, end, grid.unit() * 0.7, fade(theme::DANGER, 0.5));
    let (count, ahead) = ((way.length() * 2.5).ceil(), way.normalize_or_zero() * 0.2);
    for nth in 0..count as u32 {
        let along = (nth as f32 + (time * 2.0).fract()) / count;
        let (tip, color) = (from + way * along, fade(theme::BEE, 3.0 * arc(along)));
        for wing in [ahead.perp(), -ahead.perp()] {
            let end = grid.point(tip - ahead + wing * 1.6);
            canvas.stroke(grid.point(tip), end, grid.unit() * 0.07, color);
        }
    }
}

/// The tail and the head of an arrow, and the size of its head.
fn arrow_ends(grid: &Grid, from: Place, to: Target) -> (Vec2, Vec2, f32) {
    let way = to.centre() - from.centre();
    let inset = way / way.abs().max_element() * 0.45;
    let size = (grid.unit() * 0.32).round().max(10.0);
    (grid.point(from.centre() + inset), grid.point(to.centre() - inset), size)
}

/// The part of an arrow that goes under the insects in its way.
pub fn shaft(canvas: &mut Canvas, grid: &Grid, from: Place, to: Target) {
    let (tail, head, size) = arrow_ends(grid, from, to);
    if tail.distance(head) > size {
        canvas.stroke(tail, head, size * 0.36, theme::INK);
        canvas.stroke(tail, head, size * 0.2, theme::PAPER);
    }
}

pub fn arrowhead(canvas: &mut Canvas, grid: &Grid, from: Place, to: Target) {
    let (_, head, size) = arrow_ends(grid, from, to);
    // The picture points left.
    let turn = grid.way(from.centre() - to.centre()).to_angle();
    canvas.stamp(Stamp::new(Sprite::ONE_WAY, head, size).turned(turn));
}

/// What lies on the ground of `places`. It is faint under an insect, which it would clutter.
pub fn ground(
    canvas: &mut Canvas,
    grid: &Grid,
    board: &Board,
    places: impl Iterator<Item = Place>,
) {
    for place in places.filter(|&place| !board.is_exit(place)) {
        if let turns @ 1.. = board.barred_for(place) {
            let (centre, unit) = (grid.tile(place).center(), grid.unit());
            canvas.sprite(Sprite::LEAF, centre, (unit * 0.96).round());
            let style = Style::banner((unit * 0.3).max(canvas.small_print()).round(), theme::WHITE);
            canvas.label(&turns.to_string(), centre + unit * 0.27, style);
            continue;
        }
        let Some(sprite) = Sprite::of_ground(board.ground(place), place) else { continue };
        let is_covered = board.ant_at(place).is_some() || board.count_bees_at(place) > 0;
        let stamp = Stamp::new(sprite, grid.tile(place).center(), (grid.unit() * 0.96).round());
        canvas.stamp(stamp.faded(if is_covered { 0.4 } else { 1.0 }));
    }
}
