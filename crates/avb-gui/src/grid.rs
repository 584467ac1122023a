//! Where the board's places and the queens' chambers are on the canvas, and what is under a point.

use avb_core::{Board, Place};

use crate::paint::{Rect, RectExt, Vec2, around, vec2};

/// A chamber and its tunnel, in cells.
const CHAMBER: f32 = 1.1;
/// Room for the rows' numbers and the columns' letters.
const LABELS: f32 = 24.0;

/// Something that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Place(Place),
    Queen(usize),
}

impl Target {
    /// The next one in that direction, on a board of `size`. It stops at the edges.
    pub fn step(self, right: isize, down: isize, size: usize) -> Self {
        let (row, col) = match self {
            Self::Place(place) => (place.row(), place.col() + 1),
            Self::Queen(row) => (row, 0),
        };
        let row = row.saturating_add_signed(down).min(size - 1);
        match col.saturating_add_signed(right).min(size) {
            0 => Self::Queen(row),
            col => Self::Place(Place::new(row, col - 1)),
        }
    }

    /// The one that a point lies in, in cells from the board's top left corner.
    pub fn at(cells: Vec2) -> Self {
        match cells.x {
            ..0.0 => Self::Queen(cells.y as usize),
            _ => Self::Place(Place::new(cells.y as usize, cells.x as usize)),
        }
    }

    /// Its centre, in cells from the board's top left corner.
    pub fn centre(self) -> Vec2 {
        match self {
            Self::Place(place) => vec2(place.col() as f32, place.row() as f32) + 0.5,
            Self::Queen(row) => vec2(0.47 - CHAMBER, row as f32 + 0.5),
        }
    }
}

/// The places of `board` within `reach` of `place`, in cells.
pub fn reach(place: Place, reach: usize, board: &Board) -> Rect {
    let centre = Target::Place(place).centre();
    let low = (centre - 0.5 - reach as f32).max(Vec2::ZERO);
    let high = (centre + 0.5 + reach as f32).min(Vec2::splat(board.size() as f32));
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    size: usize,
    corner: Vec2,
    cell: Vec2,
}

impl Grid {
    /// The largest board of `size` that fits in `room`, with its chambers and labels.
    pub fn fit(mut room: Rect, size: usize) -> Self {
        room.cut_left(LABELS);
        room.cut_top(LABELS);
        let cells = vec2(size as f32 + CHAMBER, size as f32);
        let most = room.size() / cells;
        // Cells may stretch a little, to use the window.
        let cell = most.min(vec2(most.y * 1.42, most.x * 1.15));
        let whole = around(room.center(), cell * cells);
        Self { size, corner: whole.point() + vec2(CHAMBER * cell.x, 0.0), cell }
    }

    /// The same board with other cells, and its top left corner at `corner`.
    pub fn placed(&self, corner: Vec2, cell: Vec2) -> Self {
        Self { corner, cell, ..*self }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn cell(&self) -> Vec2 {
        self.cell
    }

    /// The side of the largest square in a cell.
    pub fn unit(&self) -> f32 {
        self.cell.min_element()
    }

    /// All the places, without the chambers.
    pub fn area(&self) -> Rect {
        self.span(Rect::new(0.0, 0.0, self.size as f32, self.size as f32))
    }

    /// From cells to the canvas.
    pub fn point(&self, cells: Vec2) -> Vec2 {
        self.corner + cells * self.cell
    }

    /// From cells to the canvas.
    pub fn span(&self, cells: Rect) -> Rect {
        around(self.point(cells.center()), cells.size() * self.cell)
    }

    /// A place, without the gap around it.
    pub fn tile(&self, place: Place) -> Rect {
        let gap = (self.unit() * 0.018).max(0.6);
        around(self.point(Target::Place(place).centre()), self.cell).inset(gap, gap)
    }

    pub fn chamber(&self, row: usize) -> Rect {
        around(self.point(Target::Queen(row).centre()), self.cell * vec2(0.9, 0.92))
    }

    pub fn rect(&self, target: Target) -> Rect {
        match target {
            Target::Place(place) => self.tile(place),
            Target::Queen(row) => self.chamber(row),
        }
    }

    /// What is under `point`. A gap between tiles belongs to the nearer one.
    pub fn target_at(&self, point: Vec2) -> Option<Target> {
        let at = (point - self.corner) / self.cell;
        let size = self.size as f32;
        let inside = (-CHAMBER..size).contains(&at.x) && (0.0..size).contains(&at.y);
        inside.then(|| Target::at(at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_corner_of_every_tile_and_chamber_hits_its_own_target() {
        let rooms = [Rect::new(280.0, 60.0, 680.0, 550.0), Rect::new(280.0, 60.0, 2000.0, 400.0)];
        for (room, size) in rooms.into_iter().flat_map(|room| (3..=26).map(move |n| (room, n))) {
            let grid = Grid::fit(room, size);
            let places = (0..size * size).map(|at| Target::Place(Place::new(at / size, at % size)));
            for target in places.chain((0..size).map(Target::Queen)) {
                let rect = grid.rect(target);
                for corner in [rect.point(), rect.point() + rect.size()] {
                    assert_eq!(grid.target_at(corner), Some(target));
                    assert!(room.contains(corner));
                }
            }
            assert_eq!(grid.target_at(grid.area().point() - Vec2::Y), None);
            assert_eq!(grid.target_at(grid.area().point() + grid.area().size() + 0.1), None);
        }
    }

    #[test]
    fn the_cursor_reaches_the_queens_and_stops_at_the_edges() {
        let corner = Target::Place(Place::new(2, 2));
        assert_eq!(corner.step(1, 1, 3), corner);
        assert_eq!(corner.step(-3, -1, 3), Target::Queen(1));
        assert_eq!(Target::Queen(0).step(-1, -1, 3), Target::Queen(0));
        assert_eq!(Target::Queen(1).step(1, 0, 3), Target::Place(Place::new(1, 0)));
    }
}
