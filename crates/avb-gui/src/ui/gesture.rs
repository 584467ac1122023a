//! What a finger does, and a mouse where it can do the same.

use super::{Input, Ui};
use crate::paint::{Rect, Vec2};

/// The least side of anything that a finger must hit.
pub const TARGET: f32 = 44.0;

impl Ui<'_> {
    /// Whether the player points with a finger, which hovers only while it is down.
    pub fn is_finger(&self) -> bool {
        self.devices.fingers.is_some() && !self.devices.typing
    }

    /// Where fingers are down.
    pub fn fingers(&self) -> impl Iterator<Item = Vec2> + use<> {
        self.devices.fingers.into_iter().flatten().flatten()
    }

    /// Where a finger is, from when it becomes a long press until it lifts.
    pub fn long_press(&self) -> Option<Vec2> {
        self.devices.pointer.filter(|_| self.devices.describing)
    }

    /// How far this run's input has moved a drag that began in `rect`.
    pub fn dragged(&self, rect: Rect) -> Option<Vec2> {
        let moved = matches!(self.input, Some(Input::Move(_))) && self.devices.strayed;
        (moved && self.grips(rect)).then_some(self.devices.movement)
    }
}
