//! A board on the canvas, as the game, the replay and the review all show it.

mod effects;
mod grid;
pub mod hud;
mod insects;
pub mod inspect;
pub mod loupe;
pub mod marks;
mod stage;
mod table;

use avb_core::Place;

pub use grid::{Grid, Target};
pub use insects::breathing;
pub use stage::Stage;
pub use table::Table;

use crate::paint::{Rect, Vec2};

/// The places within `reach` of `place` on a board of `size`, in cells.
pub fn reach(place: Place, reach: usize, size: usize) -> Rect {
    let centre = Target::Place(place).centre();
    let low = (centre - 0.5 - reach as f32).max(Vec2::ZERO);
    let high = (centre + 0.5 + reach as f32).min(Vec2::splat(size as f32));
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}
