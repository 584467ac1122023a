//! Where a board lies in the room that it is given.

use avb_core::{Board, Target};

use crate::grid::{Flight, Grid};
use crate::paint::{Canvas, Form, Rect, RectExt, Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// All that the board may cover.
    pub room: Rect,
    /// The counter that harvested food flies to.
    pub larder: Rect,
    /// The board as it is seen.
    pub grid: Grid,
    /// The board when it is not zoomed.
    pub fit: Grid,
}

impl Layout {
    pub fn new(canvas: &Canvas, room: Rect, larder: Rect, board: &Board) -> Self {
        // The letters and numbers go before the board. After it, on a desktop, stands a tree.
        let (before, after) = match canvas.form() {
            Form::Desktop => (vec2(24.0, 22.0), vec2(28.0, 6.0)),
            Form::Upright => (vec2(13.0, 0.0), vec2(4.0, 0.0)),
            Form::Sideways => (vec2(0.0, 12.0), vec2(4.0, 1.0)),
        };
        let (corner, size) = (room.point() + before, room.size() - before - after);
        let inside = Rect::new(corner.x, corner.y, size.x.max(1.0), size.y.max(1.0));
        let grid = Grid::fit(inside, board.rows(), board.cols(), Flight::on(canvas));
        Self { room, larder, grid, fit: grid }
    }

    /// A board that fills its room.
    pub fn bare(grid: Grid, larder: Rect) -> Self {
        Self { room: grid.area(), larder, grid, fit: grid }
    }

    pub fn is_zoomed(&self) -> bool {
        self.grid != self.fit
    }

    /// What is in view under `point`.
    pub fn target_at(&self, point: Vec2) -> Option<Target> {
        self.grid.target_at(point).filter(|_| self.room.contains(point))
    }

    pub fn food_icon(&self) -> Vec2 {
        let mut larder = self.larder;
        larder.cut_left(larder.h).center()
    }
}
