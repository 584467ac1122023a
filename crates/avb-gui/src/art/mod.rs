//! The pictures: sprites and scenery, all drawn as SVG and embedded.

mod country;
mod look;
mod nest;
mod scenery;
mod sprite;
mod svg;
mod trail;

pub use country::Country;
pub use look::{Cloud, Look, Missile};
pub use nest::Nest;
pub use scenery::Scenery;
pub use sprite::Sprite;
pub use trail::Trail;
