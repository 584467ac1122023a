//! The parts of a screen that shows a board: a game, a replay or a review.

use avb_core::Board;

use crate::grid::Grid;
use crate::paint::{Rect, RectExt, Vec2, vec2};

const SIDE: f32 = 276.0;
/// Two rows under the board: a message or a timeline, and buttons.
const FOOTER: f32 = 102.0;
/// Room on the right for the hive's tree.
const TREE: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The food counter, at the top left.
    pub larder: Rect,
    /// The column under it.
    pub side: Rect,
    /// The strip above the board.
    pub header: Rect,
    pub grid: Grid,
    /// The strip below the board.
    pub footer: Rect,
}

impl Layout {
    pub fn new(bounds: Rect, board: &Board) -> Self {
        Self::with_footer(bounds, board, FOOTER)
    }

    pub fn with_footer(bounds: Rect, board: &Board, footer: f32) -> Self {
        // On a very wide window everything stays together, in the middle.
        let mut room = bounds.centred(bounds.w.min(bounds.h * 2.0), bounds.h);
        let mut side = room.cut_left(SIDE).inset(10.0, 8.0);
        let larder = side.cut_top(60.0);
        side.cut_top(10.0);
        let mut edge = room.inset(5.0, 8.0).offset(vec2(-5.0, 0.0));
        let (header, footer) = (edge.cut_top(48.0), edge.cut_bottom(footer));
        edge.cut_right(TREE - 10.0);
        edge.cut_bottom(14.0);
        edge.cut_top(2.0);
        Self { larder, side, header, grid: Grid::fit(edge, board.rows(), board.cols()), footer }
    }

    /// Where harvested food flies to.
    pub fn food_icon(&self) -> Vec2 {
        vec2(self.larder.x + 34.0, self.larder.center().y)
    }
}

#[cfg(test)]
mod tests {
    use avb_core::{Colony, Level};

    use super::*;
    use crate::paint::Canvas;

    #[test]
    fn no_part_overlaps_another_or_leaves_the_window() {
        for (width, height) in [(800, 600), (1280, 720), (800, 1400), (3440, 900), (3840, 2160)] {
            let bounds = Canvas::new(vec2(width as f32, height as f32)).bounds();
            for size in 3..=26 {
                let colony = Colony::new(&Level::standard().with_size(size).unwrap(), 0);
                let Layout { larder, side, header, grid, footer } =
                    Layout::new(bounds, colony.board());
                let parts = [larder, side, header, footer, grid.area(), grid.chamber(size - 1)];
                for (index, part) in parts.iter().enumerate() {
                    assert_eq!(bounds.combine_with(*part), bounds);
                    assert!(!parts[..index].iter().any(|other| other.overlaps(part)), "{parts:?}");
                }
            }
        }
    }
}
