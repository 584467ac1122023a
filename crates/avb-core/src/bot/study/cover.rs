//! The places that an ant acts on, from each place of a level.

use super::arena::Arena;
use super::cell_at;
use crate::{Area, Board, Place, Species};

/// A wider cover is sampled, which keeps a look at a large board quick.
const MOST_CELLS: usize = 32;

#[derive(Debug)]
pub(in crate::bot) struct Cover {
    /// For each cell, some of the cells that it covers, and how many each stands for.
    from: Vec<(Vec<u16>, f32)>,
    /// The most cells that it lists for one place.
    pub width: usize,
}

impl Cover {
    /// From the places of the arena that `ant` was seen to act on, in reading order.
    pub(super) fn new(touched: &[Place], ant: &Species, board: &Board) -> Self {
        let spread = touched.iter().map(|&place| Arena::extent(place)).max().unwrap_or(0);
        let from = board.places().map(|from| {
            let span = |at: usize, end: usize| at.saturating_sub(spread)..end.min(at + spread + 1);
            let rows = span(from.row(), board.rows()).filter(|&row| {
                let row = Arena::seen_from(from, Place::new(row, 0)).row();
                (touched[0].row()..=touched[touched.len() - 1].row()).contains(&row)
            });
            let near = rows.flat_map(|row| {
                span(from.col(), board.cols()).map(move |col| Place::new(row, col))
            });
            let covered = near.filter(|&place| {
                let is_seen = touched.binary_search(&Arena::seen_from(from, place)).is_ok();
                // The arena has no rock to stop a shot.
                let is_clear = || ant.area() != Area::Row || board.in_reach(ant, from, place);
                place == from || is_seen && is_clear()
            });
            let cells: Vec<_> = covered.map(|place| cell_at(place, board) as u16).collect();
            let stride = cells.len().div_ceil(MOST_CELLS);
            (cells.into_iter().step_by(stride).collect(), stride as f32)
        });
        let from: Vec<(Vec<_>, _)> = from.collect();
        Self { width: from.iter().map(|(cells, _)| cells.len()).max().unwrap_or(0), from }
    }

    /// The cells that are covered from `cell`, and how many each stands for.
    #[inline]
    pub fn from(&self, cell: usize) -> (impl Iterator<Item = usize>, f32) {
        let (cells, scale) = &self.from[cell];
        (cells.iter().map(|&cell| cell.into()), *scale)
    }

    /// Whether `cell` is among those that are listed as covered `from` another.
    pub fn includes(&self, from: usize, cell: usize) -> bool {
        self.from(from).0.any(|covered| covered == cell)
    }
}
