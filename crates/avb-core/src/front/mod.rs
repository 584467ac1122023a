//! What every front end needs, so that each only turns input into actions, and draws.
//!
//! Nothing here starts a thread or reads a clock: time, the date and new seeds are passed in. Only
//! [`options`] needs an operating system.

#[cfg(feature = "store")]
mod ending;
#[cfg(feature = "store")]
mod game;
pub mod invaders;
#[cfg(feature = "options")]
pub mod options;
pub mod palette;
#[cfg(feature = "store")]
mod profile;
pub mod scene;
mod update;
#[cfg(feature = "store")]
mod viewer;

#[cfg(feature = "store")]
pub use ending::{Choice, Ending};
#[cfg(feature = "store")]
pub use game::{Action, Game, Helper, Pilot, Question, Refused};
#[cfg(feature = "store")]
pub use profile::Profile;
pub use update::Update;
#[cfg(feature = "store")]
pub use viewer::{Seek, Viewer};
