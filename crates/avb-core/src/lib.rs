//! The rules of Ants versus Bees and Space Invaders.
#![forbid(unsafe_code)]

mod dice;
#[doc(hidden)]
pub mod palette;

pub use dice::Dice;
