//! The pictures: sprites and scenery, all drawn as SVG and embedded.

mod look;
mod nest;
mod scenery;
mod sprite;
mod svg;
mod trail;

pub use look::Look;
pub use nest::{Nest, ground};
pub use scenery::Scenery;
pub use sprite::Sprite;
pub use trail::Trail;
