//! The pictures: sprites and scenery, all drawn as SVG and embedded.

mod scenery;
mod sprite;
mod svg;

pub use scenery::Scenery;
pub use sprite::Sprite;
