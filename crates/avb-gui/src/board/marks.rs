//! What is laid over the board to help the player think: the threat, reaches and ghosts.

use std::collections::BTreeSet;

use avb_core::text::percent;
use avb_core::{Board, Body, Command, Place, Side, Species, Target, Threat};

use crate::animation::alone;
use crate::art::{Look, Sprite};
use crate::grid::{Cell, Grid, reach};
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, Color, Rect, RectExt, Stamp, Style, Vec2};

/// In a cell smaller than this there is no room for a percentage.
const LEGIBLE: f32 = 46.0;

/// The places and living queens that a bee may aim at, with the chance.
pub fn threatened(board: &Board, threat: &Threat) -> impl Iterator<Item = (Target, f64)> {
    let places = board.places().map(|place| (Target::Place(place), threat.place(place)));
    let living = (0..board.rows()).filter(|&row| board.is_queen_alive(row));
    let queens = living.map(|row| (Target::Queen(row), threat.queen(row)));
    places.chain(queens).filter(|&(_, chance)| chance > 0.0 && board.outcome().is_none())
}

/// Stripes, which leave the ground its own colour and read in greyscale too.
pub fn threat_tint(canvas: &mut Canvas, grid: &Grid, threats: impl Iterator<Item = (Target, f64)>) {
    let unit = grid.unit();
    for (target, chance) in threats {
        let (rect, chance) = (grid.rect(target), chance as f32);
        if let Target::Queen(_) = target {
            canvas.stamp(
                Stamp::filling(Sprite::CHAMBER, rect)
                    .tinted(fade(theme::DANGER, 0.4 + 0.4 * chance)),
            );
            continue;
        }
        if unit < LEGIBLE {
            canvas.round(
                rect,
                unit * 0.1,
                fade(mix(theme::DANGER, theme::WHITE, 0.2), 0.25 + 0.6 * chance),
            );
        } else {
            let stripes = Stamp::filling(Sprite::STRIPES, rect.inset(unit * 0.03, unit * 0.03));
            canvas.stamp(stripes.tinted(fade(theme::DANGER, 0.1 + 0.26 * chance)));
        }
        let width = (unit * (0.022 + 0.026 * chance)).max(1.0);
        canvas.border(rect, unit * 0.1, width, mix(theme::DANGER, theme::RUST, 0.5));
    }
}

pub fn threat_odds(canvas: &mut Canvas, grid: &Grid, threats: impl Iterator<Item = (Target, f64)>) {
    if grid.unit() < LEGIBLE {
        return;
    }
    let style = Style::bold((grid.unit() * 0.15).clamp(12.0, 18.0).round(), theme::WHITE).centred();
    for (target, chance) in threats {
        let (rect, text) = (grid.rect(target), percent(chance));
        let tag = Rect { w: style.width(&text) + style.size * 0.6, h: style.size * 1.25, ..rect };
        canvas.round(tag, grid.unit() * 0.08, theme::RUST);
        canvas.label(&text, tag.center(), style);
    }
}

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

/// The places that an insect of `species` reaches from `place`, if it acts at a distance.
pub fn reach_of(canvas: &mut Canvas, grid: &Grid, board: &Board, species: &Species, place: Place) {
    if species.reach() > 0 {
        let color = if species.side() == Side::Ant { theme::FOOD } else { theme::HIVE };
        let (area, unit) = (grid.span(reach(board, species, place)), grid.unit());
        canvas.round(area, unit * 0.12, fade(mix(color, theme::WHITE, 0.5), 0.34));
        canvas.border(area, unit * 0.12, (unit * 0.05).max(3.0) + 2.0, theme::INK);
        canvas.border(area.inset(1.0, 1.0), unit * 0.12, (unit * 0.05).max(3.0), color);
    }
}

/// An ant that is not there yet.
pub fn ghost(canvas: &mut Canvas, grid: &Grid, species: &Species, place: Place, opacity: f32) {
    let (look, spot) = (Look::of(species), alone(place));
    let body = Stamp::new(look.sprite, grid.point(spot.centre), grid.unit() * spot.size);
    look.paint(canvas, body.faded(opacity), 0.0);
}

/// A cross over an ant that is to be dismissed.
pub fn dismissal(canvas: &mut Canvas, grid: &Grid, place: Place) {
    let (centre, size) = (grid.tile(place).center(), (grid.unit() * 0.44).round());
    canvas.dot(centre, size * 0.72, theme::INK);
    canvas.dot(centre, size * 0.64, theme::PAPER);
    canvas.stamp(Stamp::new(Sprite::DISMISS, centre, size).tinted(theme::RUST));
}

/// The place that `command` is about.
pub fn place_of(command: Command) -> Option<Place> {
    match command {
        Command::Place(_, place) | Command::Dismiss(place) => Some(place),
        _ => None,
    }
}

/// Moves that have not been made, each in a frame of `color`.
pub fn plan(canvas: &mut Canvas, grid: &Grid, board: &Board, commands: &[Command], color: Color) {
    for &command in commands {
        let Some(place) = place_of(command) else { continue };
        canvas.round(grid.tile(place), grid.unit() * 0.1, fade(color, 0.55));
        match command {
            Command::Place(species, _) => ghost(canvas, grid, &board.level()[species], place, 0.7),
            _ => dismissal(canvas, grid, place),
        }
        frame(canvas, grid, Target::Place(place), color);
    }
}

/// Where each bee that has only one way to go is, and where that way ends.
pub fn only_ways(board: &Board) -> BTreeSet<(Place, Target)> {
    let only_way = |bee: &Body| {
        let mut aims = board.aims(bee);
        aims.next().filter(|&first| aims.all(|other| other == first)).map(|aim| (bee.place(), aim))
    };
    board.bees().filter(|_| board.outcome().is_none()).filter_map(only_way).collect()
}

/// An arrow from a bee into the near edge of where it will go.
pub fn arrow(canvas: &mut Canvas, grid: &Grid, from: Place, to: Target) {
    let (way, size) = (to.centre() - from.centre(), (grid.unit() * 0.36).round().max(10.0));
    let step = way / way.abs().max_element();
    let (tail, head) =
        (grid.point(from.centre() + step * 0.45), grid.point(to.centre() - step * 0.45));
    if tail.distance(head) > size {
        canvas.stroke(tail, head, size * 0.36, theme::INK);
        canvas.stroke(tail, head, size * 0.2, theme::PAPER);
    }
    // The picture points left.
    let Vec2 { x, y } = -step * grid.cell();
    canvas.stamp(Stamp::new(Sprite::ONE_WAY, head, size).turned(y.atan2(x)));
}

/// What lies on the ground of `places`.
pub fn ground(
    canvas: &mut Canvas,
    grid: &Grid,
    board: &Board,
    places: impl Iterator<Item = Place>,
) {
    for place in places {
        if let Some(sprite) = Sprite::of_ground(board.ground(place), place) {
            canvas.sprite(sprite, grid.tile(place).center(), (grid.unit() * 0.96).round());
        }
    }
}
