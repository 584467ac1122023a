//! The full-screen games.

mod color;
mod inbox;
pub mod invaders;
mod terminal;

pub use color::ColorDepth;
pub use terminal::{Input, Terminal};
