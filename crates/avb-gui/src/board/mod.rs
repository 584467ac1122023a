//! A board on the canvas, as the game, the replay and the review all show it.

mod badges;
mod camera;
mod danger;
mod effects;
mod ground;
pub mod hive;
pub mod hud;
mod insects;
pub mod inspect;
mod layout;
pub mod marks;
pub mod report;
mod view;

pub use camera::Camera;
pub use insects::{Mood, blinking, breathing};
pub use layout::{GAP, Layout, Use};
pub use view::BoardView;
