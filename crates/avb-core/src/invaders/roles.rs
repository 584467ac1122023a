//! The six types of sprite.

use super::actor::{Point, Role};
use super::tuning::{BOMB_SPEED, BULLET_SPEED, FLYER_SPEED, POINTS};
use super::{Grid, Kind, art};

#[derive(Clone, Debug, Default)]
pub(super) struct Ship {
    shaken: bool,
}

impl Role for Ship {
    const KIND: Kind = Kind::Ship;

    fn grid(&self, _: Point) -> &Grid {
        if self.shaken { &art::SHAKEN_SHIP } else { &art::SHIP }
    }

    fn pose(&mut self, second: bool) {
        self.shaken = second;
    }
}

#[derive(Clone, Debug)]
pub(super) struct Alien {
    /// Which fifth of the fleet it flies in, from the top.
    rank: usize,
    wings_down: bool,
}

impl Alien {
    pub fn in_row(row: u32, rows: u32) -> Self {
        Self { rank: row as usize * POINTS.len() / rows as usize, wings_down: false }
    }
}

impl Role for Alien {
    const KIND: Kind = Kind::Alien;

    fn grid(&self, _: Point) -> &Grid {
        let frames = match self.rank {
            0 => &art::HORNET,
            1 | 2 => &art::MOTH,
            _ => &art::BUMBLEBEE,
        };
        &frames[usize::from(self.wings_down)]
    }

    fn points(&self) -> u32 {
        POINTS[self.rank]
    }

    fn pose(&mut self, second: bool) {
        self.wings_down = second;
    }
}

#[derive(Clone, Debug)]
pub(super) struct Bullet;

impl Role for Bullet {
    const KIND: Kind = Kind::Bullet;

    fn grid(&self, _: Point) -> &Grid {
        &art::BULLET
    }

    fn velocity(&self) -> (i32, i32) {
        (0, -BULLET_SPEED)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Bomb;

impl Role for Bomb {
    const KIND: Kind = Kind::Bomb;

    fn grid(&self, at: Point) -> &Grid {
        &art::BOMB[usize::from(at.y / (4 * BOMB_SPEED) % 2 == 1)]
    }

    fn velocity(&self) -> (i32, i32) {
        (0, BOMB_SPEED)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Bunker(Grid);

impl Bunker {
    pub fn new() -> Self {
        Self(art::ANTHILL.clone())
    }
}

impl Role for Bunker {
    const KIND: Kind = Kind::Bunker;

    fn grid(&self, _: Point) -> &Grid {
        &self.0
    }

    fn cover(&mut self) -> Option<&mut Grid> {
        Some(&mut self.0)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Flyer {
    pub leftward: bool,
    pub points: u32,
}

impl Role for Flyer {
    const KIND: Kind = Kind::Flyer;

    fn grid(&self, _: Point) -> &Grid {
        &art::DRAGONFLY[usize::from(self.leftward)]
    }

    fn velocity(&self) -> (i32, i32) {
        (if self.leftward { -FLYER_SPEED } else { FLYER_SPEED }, 0)
    }

    fn points(&self) -> u32 {
        self.points
    }
}
