//! A board in small: its ground, its queens and hives, and whoever stands on it.

use avb_core::text::prose;
use avb_core::{Board, Ground, Place, Species, Target};

use super::tiles;
use crate::animation::{arc, ease};
use crate::art::{Country, Look, Nest, Sprite};
use crate::board::{breathing, marks};
use crate::grid::{Cell, Flight, Grid};
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Rect, RectExt, Stamp, Vec2, vec2};
use crate::ui::Ui;
use crate::ui::view::{Node, picture};

const RIM: f32 = 5.0;
/// Seconds for one flight, sting or harvest.
const BEAT: f32 = 1.1;

/// A board as a game will show it, which on an upright phone is turned.
pub fn map<'a, A: 'a>(board: &'a Board, country: Country) -> Node<'a, A> {
    let map = picture(move |ui, room| _ = paint(ui, room, board, country));
    map.named(prose::ground(board).join(" "))
}

/// Paints `board` as large as fits in `room`, and returns where its places are.
pub fn paint(ui: &mut Ui, room: Rect, board: &Board, country: Country) -> Grid {
    let grid = Grid::squares(board.rows(), board.cols(), Flight::on(ui));
    let grid = grid.filling(room.inset(RIM, RIM), Grid::whole);
    let (whole, side) = (grid.whole(), grid.cell.x);

    ui.slab(whole.inset(-RIM, -RIM), 12.0, theme::SOIL);
    let nest = Nest::new(grid, board, country);
    for place in board.places() {
        ui.round(grid.tile(place), side * 0.12, nest.color(place));
    }
    marks::ground(ui, &grid, board, board.places());
    for row in 0..board.rows() {
        ui.round(grid.chamber(row), side * 0.3, mix(theme::EARTH, theme::HIVE, 0.3));
        let sprite = if board.is_queen_alive(row) { Sprite::QUEEN } else { Sprite::DEAD_QUEEN };
        let queen = Stamp::new(sprite, grid.point(Target::Queen(row).centre()), side * 0.84);
        let time = if board.is_queen_alive(row) { ui.time.idle + row as f32 } else { 0.0 };
        ui.stamp(breathing(queen, time));
    }
    for hive in board.places().filter(|&place| board.ground(place) == Ground::Hive) {
        ui.sprite(Sprite::HIVE, grid.tile(hive).center(), side);
        ui.sprite(Sprite::HIVE_EYES, grid.tile(hive).center(), side);
    }
    for insect in board.ants().chain(board.bees()) {
        tiles::alive(ui, grid.tile(insect.place()), &board.level()[insect.species()]);
    }
    grid
}

/// A red place and an arrow for each of a bee's `ways`, and its ghost trying them in turn.
pub fn flight(ui: &mut Ui, grid: &Grid, bee: &Species, from: Place, ways: &[Target]) {
    let (look, time) = (Look::of(bee), ui.time.idle);
    for &to in ways {
        ui.round(grid.rect(to), grid.unit() * 0.14, fade(theme::DANGER, 0.55));
    }
    if let Some(nth) = ((time / BEAT) as usize).checked_rem(ways.len()) {
        let progress = (time / BEAT).fract();
        let at = grid.point(from.centre().lerp(ways[nth].centre(), ease(progress)));
        let ghost = Stamp::new(look.sprite, at, (grid.unit() * 0.9).floor());
        look.paint(ui, ghost.faded(0.6 * (4.0 - 4.0 * progress).min(1.0)), time);
    }
    ways.iter().for_each(|&to| marks::arrow(ui, grid, from, to));
}

/// How far the present beat has come. With motion reduced, it rests half way.
fn beat(ui: &Ui) -> f32 {
    (ui.time.idle / BEAT + 0.5).fract()
}

/// A blow at `cells`, again and again.
pub fn clash(ui: &mut Ui, grid: &Grid, cells: Vec2) {
    let burst = Stamp::new(Sprite::BURST, grid.point(cells), (grid.unit() * 0.7).floor());
    let size = arc(beat(ui));
    ui.stamp(burst.scaled(size));
}

/// The `food` that is gathered in `place`, again and again.
pub fn harvest(ui: &mut Ui, grid: &Grid, place: Place, food: u32) {
    let (beat, size) = (beat(ui), (grid.unit() * 0.42).floor());
    for nth in 0..food.min(3) {
        let at = grid.point(place.centre() + vec2(0.35 - 0.3 * nth as f32, -0.15 - 0.35 * beat));
        ui.stamp(Stamp::new(Sprite::FOOD, at, size).faded(2.0 * arc(beat)));
    }
}
