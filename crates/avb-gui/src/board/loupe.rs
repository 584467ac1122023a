//! A magnifying glass, for a large board in a small window.

use avb_core::{Board, Place, Target};

use super::{BoardView, insects, marks};
use crate::art::Sprite;
use crate::grid::{Cell, Grid};
use crate::paint::{Rect, RectExt, Vec2, theme, vec2};
use crate::ui::Ui;

/// How many places it shows each way, and how large.
const PLACES: usize = 5;
const CELL: f32 = 50.0;

/// If the places of `grid` are tiny, shows those around `target` in the far corner of the board.
pub fn paint(
    ui: &mut Ui,
    grid: &Grid,
    board: &Board,
    view: &BoardView,
    target: Target,
    threat_map: bool,
) {
    let Target::Place(place) = target else { return };
    if !insects::is_tiny(ui, grid) {
        return;
    }
    let span = |at: usize, all: usize| {
        (
            at.saturating_sub(PLACES / 2).min(all.saturating_sub(PLACES)) as f32,
            PLACES.min(all) as f32,
        )
    };
    let ((x, w), (y, h)) = (span(place.col(), grid.cols()), span(place.row(), grid.rows()));
    let window = Rect::new(x, y, w, h);
    let (area, size) = (grid.area(), window.size() * CELL + 14.0);
    let away = (area.center() - grid.tile(place).center()).signum() * area.size();
    let glass = area.centred(size.x, size.y).offset(away).kept_in(area);
    ui.round(glass, 14.0, theme::INK);
    ui.border(glass, 14.0, 3.0, theme::PAPER);

    let close = grid.placed(glass.point() + 7.0 - window.point() * CELL, vec2(CELL, CELL));
    let in_view = |at: Vec2| window.contains(at);
    let shown = |&place: &Place| in_view(place.centre());
    let nest = view.nest(grid, board);
    for place in board.places().filter(shown) {
        ui.round(close.tile(place), CELL * 0.1, nest.color(place));
        if board.hives().contains(&place) {
            ui.sprite(Sprite::HIVE, close.tile(place).center(), CELL);
        }
    }
    marks::ground(ui, &close, board, board.places().filter(shown));
    let threats = || {
        marks::threatened(board, view.threat()).filter(|(at, _)| threat_map && in_view(at.centre()))
    };
    marks::threat_tint(ui, &close, threats());
    insects::paint(
        ui,
        &close,
        board.level(),
        view.actors().filter(|(_, pose)| in_view(pose.centre)),
        |insect| view.lent(insect, board),
    );
    marks::threat_odds(ui, &close, threats());
    insects::paint_counts(
        ui,
        &close,
        view.crowds().iter().copied().filter(|(place, _)| shown(place)),
    );
    marks::frame(ui, &close, target, theme::WHITE);
}
