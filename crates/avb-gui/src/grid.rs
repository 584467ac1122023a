//! Where the board's places and the queens' chambers are on the canvas, and what is under a point.

use avb_core::{Board, Place, Species, Target};

use crate::paint::{Canvas, Form, Rect, RectExt, Vec2, around, vec2};

/// A chamber and its tunnel, in cells.
pub const CHAMBER: f32 = 1.04;

/// A place or a chamber, in cells: `x` counts columns from the nest, and `y` counts rows.
pub trait Cell {
    fn centre(self) -> Vec2;
}

impl Cell for Place {
    fn centre(self) -> Vec2 {
        vec2(self.col() as f32, self.row() as f32) + 0.5
    }
}

impl Cell for Target {
    fn centre(self) -> Vec2 {
        match self {
            Self::Place(place) => place.centre(),
            Self::Queen(row) => vec2(0.46 - CHAMBER, row as f32 + 0.5),
        }
    }
}

/// What a point lies in, given in cells.
pub fn target_of(cells: Vec2) -> Target {
    match cells.x {
        ..0.0 => Target::Queen(cells.y as usize),
        _ => Target::Place(Place::new(cells.y as usize, cells.x as usize)),
    }
}

/// The places that an insect of `species` reaches from `from`, in cells.
pub fn reach(board: &Board, species: &Species, from: Place) -> Rect {
    let cell = |place: Place| around(place.centre(), Vec2::ONE);
    let reached = board.places().filter(|&place| board.in_reach(species, from, place));
    reached.map(cell).fold(cell(from), Rect::combine_with)
}

/// Which way the bees fly on the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flight {
    Leftwards,
    /// For a phone that is held upright: the nest is at the bottom, and row 1 on the left.
    Downwards,
}

impl Flight {
    /// As they fly in a game that is played on `canvas`.
    pub fn on(canvas: &Canvas) -> Self {
        if canvas.form() == Form::Upright { Self::Downwards } else { Self::Leftwards }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub flight: Flight,
    /// The outer corner of a1.
    origin: Vec2,
    /// On the canvas.
    pub cell: Vec2,
}

impl Grid {
    /// The largest board of that shape that fits in `room`, with its chambers.
    pub fn fit(room: Rect, rows: usize, cols: usize, flight: Flight) -> Self {
        let bare = Self::squares(rows, cols, flight);
        let most = room.size() / bare.whole().size();
        // Cells may stretch a little, to use the window.
        let grid = Self { cell: most.min(vec2(most.y * 1.42, most.x * 1.3)), ..bare };
        grid.shifted(room.center() - grid.whole().center())
    }

    /// Square places, to be [`filling`](Self::filling) a room.
    pub fn squares(rows: usize, cols: usize, flight: Flight) -> Self {
        Self { rows, cols, flight, origin: Vec2::ZERO, cell: Vec2::ONE }
    }

    /// As large as it can be with its `part` in the middle of `room`.
    pub fn filling(self, room: Rect, part: fn(&Self) -> Rect) -> Self {
        let grid = self.enlarged((room.size() / part(&self).size()).min_element().floor().max(1.0));
        grid.shifted(room.center() - part(&grid).center())
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { origin: self.origin + by, ..self }
    }

    pub fn enlarged(self, by: f32) -> Self {
        Self { cell: self.cell * by, ..self }
    }

    /// The next target in that direction on the canvas. It stops at the edges.
    pub fn step(&self, from: Target, right: isize, down: isize) -> Target {
        let (cols, rows) = match self.flight {
            Flight::Leftwards => (right, down),
            Flight::Downwards => (-down, right),
        };
        let (row, col) = match from {
            Target::Place(place) => (place.row(), place.col() + 1),
            Target::Queen(row) => (row, 0),
        };
        let row = row.saturating_add_signed(rows).min(self.rows - 1);
        match col.saturating_add_signed(cols).min(self.cols) {
            0 => Target::Queen(row),
            col => Target::Place(Place::new(row, col - 1)),
        }
    }

    /// The side of the largest square in a cell.
    pub fn unit(&self) -> f32 {
        self.cell.min_element()
    }

    /// All the places, without the chambers.
    pub fn area(&self) -> Rect {
        self.span(Rect::new(0.0, 0.0, self.cols as f32, self.rows as f32))
    }

    /// The places and the chambers.
    pub fn whole(&self) -> Rect {
        self.span(Rect::new(-CHAMBER, 0.0, self.cols as f32 + CHAMBER, self.rows as f32))
    }

    /// A movement, from cells to the canvas.
    pub fn way(&self, cells: Vec2) -> Vec2 {
        match self.flight {
            Flight::Leftwards => cells * self.cell,
            Flight::Downwards => vec2(cells.y, -cells.x) * self.cell,
        }
    }

    /// From cells to the canvas.
    pub fn point(&self, cells: Vec2) -> Vec2 {
        self.origin + self.way(cells)
    }

    /// From the canvas to cells.
    pub fn cells_at(&self, point: Vec2) -> Vec2 {
        let at = (point - self.origin) / self.cell;
        match self.flight {
            Flight::Leftwards => at,
            Flight::Downwards => vec2(-at.y, at.x),
        }
    }

    /// From cells to the canvas.
    pub fn span(&self, cells: Rect) -> Rect {
        around(self.point(cells.center()), self.way(cells.size()).abs())
    }

    /// A place, without the gap around it.
    pub fn tile(&self, place: Place) -> Rect {
        let gap = (self.unit() * 0.018).max(0.6);
        around(self.point(place.centre()), self.cell).inset(gap, gap)
    }

    pub fn chamber(&self, row: usize) -> Rect {
        around(self.point(Target::Queen(row).centre()), self.cell * 0.9)
    }

    pub fn rect(&self, target: Target) -> Rect {
        match target {
            Target::Place(place) => self.tile(place),
            Target::Queen(row) => self.chamber(row),
        }
    }

    /// What is under `point`. A gap between tiles belongs to the nearer one.
    pub fn target_at(&self, point: Vec2) -> Option<Target> {
        let at = self.cells_at(point);
        let inside =
            (-CHAMBER..self.cols as f32).contains(&at.x) && (0.0..self.rows as f32).contains(&at.y);
        inside.then(|| target_of(at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_corner_of_every_tile_and_chamber_hits_its_own_target() {
        let rooms = [
            (Rect::new(280.0, 60.0, 680.0, 550.0), Flight::Leftwards),
            (Rect::new(280.0, 60.0, 2000.0, 400.0), Flight::Leftwards),
            (Rect::new(14.0, 90.0, 300.0, 600.0), Flight::Downwards),
        ];
        let shapes = (3..=26).flat_map(|rows| [(rows, rows), (rows, 29 - rows)]);
        for ((room, flight), (rows, cols)) in shapes.flat_map(|shape| rooms.map(|it| (it, shape))) {
            let grid = Grid::fit(room, rows, cols, flight);
            let places = (0..rows * cols).map(|at| Target::Place(Place::new(at / cols, at % cols)));
            for target in places.chain((0..rows).map(Target::Queen)) {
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
        let fit = |flight| Grid::fit(Rect::new(0.0, 0.0, 600.0, 400.0), 3, 5, flight);
        let (grid, corner) = (fit(Flight::Leftwards), Target::Place(Place::new(2, 4)));
        assert_eq!(grid.step(corner, 1, 1), corner);
        assert_eq!(grid.step(corner, -5, -1), Target::Queen(1));
        assert_eq!(grid.step(Target::Queen(0), -1, -1), Target::Queen(0));
        assert_eq!(grid.step(Target::Queen(1), 1, 0), Target::Place(Place::new(1, 0)));
        assert_eq!(fit(Flight::Downwards).step(corner, -1, 5), Target::Queen(1));
    }
}
