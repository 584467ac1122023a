//! The sprites as the engine sees them: things that can also be moved and hit.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::tuning::HIT_DISTANCE;
use super::{Grid, Kind, Sprite};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The squared distance to `other`, if that is close enough for a hit.
    pub fn reach(self, other: Self) -> Option<i32> {
        let squared = (self.x - other.x).pow(2) + (self.y - other.y).pow(2);
        (squared <= HIT_DISTANCE * HIT_DISTANCE).then_some(squared)
    }
}

/// What sets one type of sprite apart.
pub(super) trait Role:
    Clone + std::fmt::Debug + Send + Sync + UnwindSafe + RefUnwindSafe
{
    const KIND: Kind;

    fn grid(&self, at: Point) -> &Grid;

    /// How far it moves by itself in one update.
    fn velocity(&self) -> (i32, i32) {
        (0, 0)
    }

    /// What destroying it is worth.
    fn points(&self) -> u32 {
        0
    }

    /// Shows the first or the second of two frames.
    fn pose(&mut self, _second: bool) {}

    /// The grid, if hits wear it away.
    fn cover(&mut self) -> Option<&mut Grid> {
        None
    }
}

/// A [`Role`] with an id and a position.
#[derive(Clone, Debug)]
pub(super) struct Placed<R> {
    pub id: u64,
    pub at: Point,
    pub role: R,
}

/// The engine's half of a [`Sprite`], kept out of the public trait so that a game's sprites can be
/// read but never changed from outside.
pub(super) trait Actor: Sprite + UnwindSafe + RefUnwindSafe {
    fn at(&self) -> Point;
    fn shift(&mut self, dx: i32, dy: i32);
    /// Moves at its own velocity, and returns where it is then.
    fn fly(&mut self) -> Point;
    fn points(&self) -> u32;
    fn pose(&mut self, second: bool);
    fn cover(&mut self) -> Option<&mut Grid>;
    fn boxed_clone(&self) -> Box<dyn Actor>;
}

impl<R: Role> super::sprite::Sealed for Placed<R> {}

impl<R: Role> Sprite for Placed<R> {
    fn id(&self) -> u64 {
        self.id
    }

    fn kind(&self) -> Kind {
        R::KIND
    }

    fn x(&self) -> i32 {
        self.at.x
    }

    fn y(&self) -> i32 {
        self.at.y
    }

    fn grid(&self) -> &Grid {
        self.role.grid(self.at)
    }
}

impl<R: Role + 'static> Actor for Placed<R> {
    fn at(&self) -> Point {
        self.at
    }

    fn shift(&mut self, dx: i32, dy: i32) {
        self.at = Point { x: self.at.x + dx, y: self.at.y + dy };
    }

    fn fly(&mut self) -> Point {
        let (dx, dy) = self.role.velocity();
        self.shift(dx, dy);
        self.at
    }

    fn points(&self) -> u32 {
        self.role.points()
    }

    fn pose(&mut self, second: bool) {
        self.role.pose(second);
    }

    fn cover(&mut self) -> Option<&mut Grid> {
        self.role.cover()
    }

    fn boxed_clone(&self) -> Box<dyn Actor> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Actor> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
