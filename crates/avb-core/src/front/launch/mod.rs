//! What names a game from outside the program, and what tells a friend of one.

#[cfg(feature = "options")]
mod file_kind;
mod link;
#[cfg(feature = "options")]
pub mod options;
mod share;

pub use link::{Link, LinkError};
pub use share::Share;
