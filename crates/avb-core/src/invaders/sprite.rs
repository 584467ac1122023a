//! What a front end sees of the things on the screen.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use super::Grid;

/// Something on the screen: a centre and a grid of coloured pixels.
///
/// The grid's top left corner is at `x - width / 2`, `y - height / 2`. A sprite's centre is always
/// on the screen, but its grid may hang over an edge.
///
/// Only this crate implements it, so that it can gain methods.
#[allow(private_bounds, reason = "this is the seal")]
pub trait Sprite: Sealed + Debug + Send + Sync {
    /// Names this sprite for as long as it lives. A game never uses an id twice.
    fn id(&self) -> u64;

    /// What it is.
    fn kind(&self) -> Kind;

    /// The centre's distance from the left edge, in pixels.
    fn x(&self) -> i32;

    /// The centre's distance from the top edge, in pixels.
    fn y(&self) -> i32;

    /// How it looks now.
    fn grid(&self) -> &Grid;
}

pub(super) trait Sealed {}

/// The part that a [`Sprite`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// The player.
    Ship,
    /// One of the fleet.
    Alien,
    /// The player's shot, on its way up.
    Bullet,
    /// An alien's shot, on its way down.
    Bomb,
    /// Cover that shots wear away. Arcade mode only.
    Bunker,
    /// The bonus that crosses above the fleet. Arcade mode only.
    Flyer,
}
