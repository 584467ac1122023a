//! Paints the places, what lies on them, and their letters and numbers.

use avb_core::{Board, Place, Target};

use super::{Layout, marks};
use crate::art::{Country, Nest, Scenery, Sprite};
use crate::grid::Flight;
use crate::paint::theme::{self, mix};
use crate::paint::{Canvas, RectExt, Stamp, Style, vec2};

/// A zoomed board is cut off at the edge of its room, until [`finish`].
pub fn paint(canvas: &mut Canvas, layout: &Layout, board: &Board, country: Country) {
    let (grid, room) = (&layout.grid, layout.room);
    let nest = Nest::new(layout.fit, board, country);
    canvas.scenery(Scenery::Nest(nest.clone()));
    let in_view = || board.places().filter(|&place| room.overlaps(&grid.tile(place)));
    if layout.is_zoomed() {
        // The scenery is too slow to draw again at each step of a pan.
        canvas.round(room.combine_with(layout.fit.whole().inset(-5.0, -5.0)), 10.0, theme::SOIL);
        canvas.clip(room);
        in_view().for_each(|it| canvas.round(grid.tile(it), grid.unit() * 0.1, nest.color(it)));
        for chamber in (0..board.rows()).map(|row| grid.chamber(row)) {
            let lamplight = mix(theme::HIVE, theme::EARTH, 0.5);
            canvas.stamp(Stamp::filling(Sprite::CHAMBER, chamber).tinted(lamplight));
        }
    }
    marks::ground(canvas, grid, board, in_view());
    if board.level().dusk().is_some_and(|dusk| board.turn() >= dusk) {
        canvas.round(grid.area(), grid.unit() * 0.1, theme::fade(theme::DUSK, 0.3));
    }
}

/// Ends what [`paint`] began, and names the columns and the rows at the edge of what is in view.
pub fn finish(canvas: &mut Canvas, layout: &Layout) {
    let (grid, room) = (&layout.grid, layout.room);
    if layout.is_zoomed() {
        canvas.clip(canvas.bounds());
        canvas.border(room.inset(-2.0, -2.0), 6.0, 3.0, theme::INK);
    }
    let largest = if canvas.is_phone() { 12.0 } else { 16.0 };
    let size = (grid.unit() * 0.72).clamp(canvas.small_print(), largest).round();
    // Where they would run together, every other one is left out.
    let every = (size * 1.15 / grid.unit()).ceil() as usize;
    let (whole, away) = (grid.whole(), if canvas.is_phone() { 8.0 } else { 15.0 });
    let (left, top) =
        ((whole.x - away).max(room.x + size * 0.45), (whole.y - away).max(room.y + size * 0.45));
    let style = Style::banner(size, theme::PAPER);
    for place in (0..grid.cols).step_by(every).map(|col| Place::new(0, col)) {
        let centre = grid.tile(place).center();
        let at = match grid.flight {
            Flight::Leftwards => vec2(centre.x, top),
            Flight::Downwards => vec2(left, centre.y),
        };
        if room.contains(at) {
            canvas.label(&place.letter().to_string(), at, style);
        }
    }
    for row in (0..grid.rows).step_by(every) {
        let chamber = grid.rect(Target::Queen(row));
        let at = match grid.flight {
            Flight::Leftwards if canvas.is_phone() => {
                vec2((chamber.x + 3.0).max(left), chamber.bottom() - size * 0.5)
            }
            Flight::Leftwards => vec2(left, chamber.center().y),
            Flight::Downwards => vec2(
                chamber.x + 3.0,
                (chamber.bottom() - size * 0.5).min(room.bottom() - size * 0.5),
            ),
        };
        if room.contains(at) {
            canvas.label(&(row + 1).to_string(), at, style);
        }
    }
}
