//! Where each insect rests, so that all those in one place can be seen.

use std::collections::HashMap;

use avb_core::{Board, Body, InsectId, Place};

use super::actor::Spot;
use crate::grid::Cell;
use crate::paint::{Vec2, vec2};

/// On a board of more rows than this, or two more columns, a place has room to show only four bees.
const ROOMY: usize = 8;

/// A boss keeps the middle of its place, and spills out of it.
const BOSS: f32 = 1.15;

fn is_roomy(board: &Board) -> bool {
    board.rows() <= ROOMY && board.cols() <= ROOMY + 2
}

/// Where an insect rests when it has a place to itself.
pub fn alone(place: Place) -> Spot {
    Spot { centre: place.centre() - Vec2::Y * 0.06, size: 0.85 }
}

/// The spot of every insect on `board`.
pub fn spots(board: &Board) -> HashMap<InsectId, Spot> {
    let most = if is_roomy(board) { 9 } else { 4 };
    let mut seated = HashMap::<Place, u32>::new();
    let seat = |bee: &Body| {
        let place = bee.place();
        let taken = seated.entry(place).or_default();
        let (mut offset, mut size) = formation(*taken, board.count_bees_at(place).min(most));
        *taken += 1;
        if board.level()[bee.species()].is_boss() {
            (offset, size) = (offset * 0.5 - Vec2::Y * 0.08, BOSS);
        }
        if board.ant_at(place).is_some() {
            // They hover over the shoulder of an ant that has let them in.
            (offset, size) = (offset * 0.5 + vec2(0.26, -0.24), size * 0.65);
        }
        Spot { centre: place.centre() + offset, size }
    };
    let spots = board.bees().map(seat);
    let ants = board.ants().map(|ant| (ant.id(), alone(ant.place())));
    board.bees().map(|bee| bee.id()).zip(spots).chain(ants).collect()
}

/// The places whose bees get a count.
pub fn crowds(board: &Board) -> Vec<(Place, u32)> {
    let many = if is_roomy(board) { 4 } else { 3 };
    let counts = board.places().map(|place| (place, board.count_bees_at(place)));
    counts.filter(|&(_, count)| count >= many).collect()
}

/// The offset and size of the bee at `index`, when `shown` of them can be seen.
fn formation(index: u32, shown: u32) -> (Vec2, f32) {
    let in_grid = |columns: u32, rows: u32, step: Vec2| {
        let (row, col) = (index / columns, index % columns);
        let in_row = (shown - row * columns).min(columns);
        (vec2(col as f32, row as f32) - vec2(in_row as f32 - 1.0, rows as f32 - 1.0) / 2.0) * step
    };
    match shown {
        _ if index >= shown => (Vec2::ZERO, 0.0),
        1 => (vec2(0.0, -0.05), 0.8),
        2 => (vec2(0.42, 0.26) * (index as f32 - 0.5) - Vec2::Y * 0.03, 0.6),
        3 | 4 => (in_grid(2, 2, vec2(0.44, 0.44)) - Vec2::Y * 0.03, 0.5),
        5 | 6 => (in_grid(3, 2, vec2(0.31, 0.42)), 0.4),
        _ => (in_grid(3, 3, vec2(0.3, 0.3)), 0.35),
    }
}
