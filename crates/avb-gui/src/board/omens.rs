//! What the board tells of things to come: landings, the wind, the goal's line and the queens' powers.

use avb_core::front::outlook;
use avb_core::{Board, Goal, GoalStanding, Place, Target};

use super::marks::medal;
use crate::animation::arc;
use crate::art::{Look, Sprite};
use crate::grid::Grid;
use crate::paint::theme::{self, fade};
use crate::paint::{Canvas, Color, Rect, RectExt, Stamp, Style, Vec2, around, vec2};

/// That of the goal's picture.
const GOAL: Color = theme::rgb([224, 64, 156]);

/// A card of the bees that are sure to land on `exit`, with their numbers. Returns where it is.
pub fn announcement(canvas: &mut Canvas, grid: &Grid, board: &Board, exit: Place) -> Option<Rect> {
    let ((turn, bees), tile, unit) =
        (outlook::announced(board, exit)?, grid.tile(exit), grid.unit());
    // Beside bees that are there already, it rides the edge, clear of their armor.
    let is_taken = board.count_bees_at(exit) > 0;
    let side = (unit * (0.92 / bees.len() as f32).min(if is_taken { 0.36 } else { 0.62 })).floor();
    let mut card = around(tile.center(), vec2(side, side * bees.len() as f32));
    if is_taken {
        card.x = tile.right() - side * 0.6;
    }
    let paper = if turn == board.turn() { theme::BEE } else { theme::PAPER };
    canvas.round(card.inset(-4.0, -4.0), side * 0.25 + 2.0, theme::INK);
    canvas.round(card.inset(-2.0, -2.0), side * 0.25, paper);
    let style = Style::banner((side * 0.42).max(canvas.small_print()).round(), theme::WHITE);
    for (index, (bee, count)) in bees.into_iter().enumerate() {
        let centre = card.point() + vec2(0.5, 0.5 + index as f32) * side;
        Look::of(bee).portrait(canvas, centre, side);
        if side >= 1.3 * style.size && (count > 1 || !is_taken) {
            canvas.label(&format!("×{count}"), centre + side * 0.25, style);
        }
    }
    canvas.sprite(Sprite::WAVE, card.point(), (unit * 0.28).round());
    Some(card.inset(-4.0, -4.0))
}

/// The flag on an exit that a wave may land on, over the bees that may. If others are there
/// already, it flies from the edge, clear of their armor.
pub fn flag(canvas: &mut Canvas, grid: &Grid, board: &Board, exit: Place, time: f32) {
    let (tile, unit, is_taken) = (grid.tile(exit), grid.unit(), board.count_bees_at(exit) > 0);
    let bees = outlook::landing(board, exit);
    if bees.is_empty() {
        return;
    }
    if is_taken {
        let edge = vec2(tile.right(), tile.center().y);
        return medal(canvas, Sprite::WAVE, edge, unit * 0.34, theme::PAPER);
    }
    let (centre, size) = (tile.center() - Vec2::Y * unit * 0.22, (unit * 0.4).round());
    canvas.stamp(Stamp::new(Sprite::WAVE, centre, size).turned(0.07 * (time * 2.6).sin()));
    let side = (unit * (0.9 / bees.len() as f32).min(0.46)).floor();
    for (index, bee) in bees.iter().enumerate() {
        let along = vec2((index as f32 - (bees.len() - 1) as f32 / 2.0) * side, unit * 0.2);
        let look = Look::of(bee);
        look.paint(canvas, Stamp::new(look.sprite, tile.center() + along, side).faded(0.7), 0.0);
    }
}

/// Gusts that drift between the columns, the way that the wind blows.
pub fn wind(canvas: &mut Canvas, grid: &Grid, rows: i8, time: f32) {
    let (turn, height) = (grid.way(Vec2::Y * f32::from(rows)).to_angle(), grid.rows as f32);
    for col in (1..grid.cols).filter(|_| rows != 0) {
        let along = (time * 0.3 + col as f32 * 0.37).fract();
        let row = height * if rows > 0 { along } else { 1.0 - along };
        let gust = Stamp::new(
            Sprite::GUST,
            grid.point(vec2(col as f32, row)),
            (grid.unit() * 0.5).round(),
        );
        canvas.stamp(gust.turned(turn).faded(1.6 * arc(along)));
    }
}

/// The column that the goal asks to keep clear, behind a dashed line.
pub fn held_column(canvas: &mut Canvas, grid: &Grid, board: &Board) {
    let Some(Goal::Hold(col)) = board.level().goal() else { return };
    if board.goal_standing() == Some(GoalStanding::Missed) {
        return;
    }
    let (edge, unit) = (col as f32 + 1.0, grid.unit());
    let column = grid.span(Rect::new(col as f32, 0.0, 1.0, board.rows() as f32));
    canvas.round(column, unit * 0.1, fade(GOAL, 0.16));
    for dash in 0..board.rows() * 3 {
        let [from, to] =
            [0.2, 0.8].map(|along| grid.point(vec2(edge, (dash as f32 + along) / 3.0)));
        canvas.stroke(from, to, (unit * 0.06).max(2.0), GOAL);
    }
    for row in [0.15, board.rows() as f32 - 0.15] {
        canvas.sprite(Sprite::GOAL, grid.point(vec2(edge, row)), (unit * 0.3).round());
    }
}

/// The power of the queen of `row`, at her shoulder. It throbs while it `is_needed`.
pub fn power(
    canvas: &mut Canvas,
    grid: &Grid,
    board: &Board,
    row: usize,
    is_needed: bool,
    time: f32,
) {
    let Some(power) = outlook::power(board, row) else { return };
    let (chamber, size) = (grid.rect(Target::Queen(row)), (grid.unit() * 0.36).max(14.0));
    let centre = chamber.point() + chamber.size() - size * 0.5;
    if is_needed {
        canvas.dot(centre, size * (0.72 + 0.1 * (time * 6.0).sin()), theme::BEE);
    }
    medal(canvas, Sprite::of_power(power), centre, size, theme::PAPER);
}
