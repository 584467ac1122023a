//! A board on the canvas and the panels around it, as the game, the replay and the review show them.

mod badges;
mod camera;
mod danger;
mod diorama;
mod effects;
pub mod frame;
mod ground;
pub mod hive;
pub mod hud;
mod insects;
pub mod inspect;
mod layout;
pub mod marks;
pub mod omens;
mod view;

pub use camera::Camera;
pub use diorama::Diorama;
pub use insects::{Mood, blinking, breathing};
pub use layout::Layout;
pub use view::BoardView;
