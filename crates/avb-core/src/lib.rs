//! The rules of Ants versus Bees and Space Invaders.
#![forbid(unsafe_code)]

mod dice;

pub use dice::Dice;
