//! A board on the canvas, as the game, the replay and the review all show it.

mod badges;
mod effects;
pub mod hive;
pub mod hud;
mod insects;
pub mod inspect;
mod layout;
pub mod loupe;
pub mod marks;
mod view;

pub use insects::breathing;
pub use layout::Layout;
pub use view::BoardView;
