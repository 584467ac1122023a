//! What is laid over the board to help the player think: the threat, reaches and ghosts.

use avb_core::text::percent;
use avb_core::{Board, Place, Species, Threat};

use crate::animation::alone;
use crate::art::{Look, Sprite};
use crate::grid::{Grid, Target, reach};
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, Color, Rect, RectExt, Stamp, Style};

/// In a cell smaller than this there is no room for a percentage.
const LEGIBLE: f32 = 46.0;

/// The places and living queens that a bee may aim at, with the chance.
pub fn threatened(board: &Board, threat: &Threat) -> impl Iterator<Item = (Target, f64)> {
    let places = board.places().map(|place| (Target::Place(place), threat.place(place)));
    let living = (0..board.size()).filter(|&row| board.is_queen_alive(row));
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

/// The places that an ant of `species` in `place` would strike, if it strikes at a distance.
pub fn reach_of(canvas: &mut Canvas, grid: &Grid, board: &Board, species: &Species, place: Place) {
    if species.reach() > 0 {
        let (area, unit) = (grid.span(reach(place, species.reach(), board)), grid.unit());
        canvas.round(area, unit * 0.12, fade(mix(theme::FOOD, theme::WHITE, 0.5), 0.34));
        canvas.border(area, unit * 0.12, (unit * 0.05).max(3.0) + 2.0, theme::INK);
        canvas.border(area.inset(1.0, 1.0), unit * 0.12, (unit * 0.05).max(3.0), theme::FOOD);
    }
}

/// An ant that is not there yet.
pub fn ghost(canvas: &mut Canvas, grid: &Grid, species: &Species, place: Place, opacity: f32) {
    let (look, spot) = (Look::of(species), alone(place));
    let body = Stamp::new(look.sprite, grid.point(spot.centre), grid.unit() * spot.size);
    look.paint(canvas, body.faded(opacity), 0.0);
}

/// An ant that the bot would place.
pub fn advice(canvas: &mut Canvas, grid: &Grid, species: &Species, place: Place) {
    canvas.round(grid.tile(place), grid.unit() * 0.1, fade(theme::SKY, 0.7));
    ghost(canvas, grid, species, place, 0.62);
    frame(canvas, grid, Target::Place(place), theme::SKY);
}
