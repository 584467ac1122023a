//! Space Invaders: an ant at the foot of the screen against a descending swarm.
//!
//! [`SpaceInvaders`] is the game. It counts in whole pixels and whole updates and has no clock, so
//! the same [`Options`] and the same calls give the same game on every platform. Everything on the
//! screen is a [`Sprite`].
//!
//! ```
//! use avb_core::invaders::{Kind, Mode, Options, SpaceInvaders, Status};
//!
//! let options = Options::new().mode(Mode::Classic).seed(7).bombs(false);
//! let mut game = SpaceInvaders::with_options(480, 640, options)?;
//! while game.status() == Status::Playing {
//!     game.shoot();
//!     game.update();
//! }
//! assert!(game.score() > 0);
//! assert!(game.items().any(|sprite| sprite.kind() == Kind::Ship));
//! # Ok::<(), avb_core::invaders::SetupError>(())
//! ```
//!
//! To let a person play, give the game to a [`Driver`], which turns key presses and elapsed time
//! into updates.

mod actor;
pub(crate) mod art;
mod bunker;
mod cast;
mod controls;
mod driver;
mod event;
mod fleet;
mod game;
mod grid;
mod options;
mod roles;
mod sprite;
mod tuning;
mod update;

pub use controls::Button;
pub use driver::Driver;
pub use event::Event;
pub use game::{SpaceInvaders, Status};
pub use grid::Grid;
pub use options::{Mode, Options, SetupError};
pub use sprite::{Kind, Sprite};
