//! What an update reports.

use serde::{Deserialize, Serialize};

use super::Kind;

/// Something that happened, for a front end to turn into a sound or an explosion.
///
/// Events only decorate: the sprites alone show the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The ship fired a bullet.
    Fired,
    /// The fleet beat its wings. The beats come faster as the fleet does.
    Marched,
    /// A bullet destroyed an alien or the flyer.
    #[non_exhaustive]
    Destroyed {
        /// The sprite that is gone.
        id: u64,
        /// What it was.
        kind: Kind,
        /// Its centre, from the left.
        x: i32,
        /// Its centre, from the top.
        y: i32,
        /// What it added to the score.
        points: u32,
        /// Its commonest colour, for the explosion.
        color: [u8; 3],
    },
    /// A bullet or a bomb took a bite out of a bunker.
    #[non_exhaustive]
    Eroded {
        /// The point of impact, from the left.
        x: i32,
        /// The point of impact, from the top.
        y: i32,
    },
    /// A bomb hit the ship, and cost a life.
    #[non_exhaustive]
    ShipHit {
        /// The ship's centre, from the left.
        x: i32,
        /// The ship's centre, from the top.
        y: i32,
    },
    /// An alien reached the ship's row, which loses the game.
    Invaded,
    /// The bonus flyer set out.
    FlyerAppeared,
    /// The score earned an extra life.
    ExtraLife,
    /// The last alien of a fleet is gone. In arcade mode the next fleet is already on the screen.
    FleetCleared,
}
