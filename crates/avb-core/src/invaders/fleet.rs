//! The aliens as one body.

use super::Options;
use super::actor::Point;
use super::cast::Cast;
use super::roles::Alien;
use super::tuning::*;

#[derive(Clone, Debug, Default)]
pub(super) struct Fleet {
    /// Counts from 1.
    pub number: u32,
    pub pressure: Pressure,
    /// The centres of the outermost living aliens.
    left: i32,
    right: i32,
    pub bottom: i32,
    /// 1 for right, -1 for left.
    heading: i32,
    /// Subpixels marched but not yet shown.
    owed: u32,
    /// Pixels marched since the last beat of the wings.
    stride: u32,
    wings_down: bool,
}

impl Fleet {
    /// Puts fleet `number` in the cast.
    pub fn deploy(cast: &mut Cast, options: &Options, number: u32, width: i32) -> Self {
        let (rows, columns) = options.fleet();
        let across = (columns as i32 - 1) * COLUMN_SPACING;
        let down = (rows as i32 - 1) * ROW_SPACING;
        let left = (width - across) / 2;
        let descent = FLEET_DESCENT.saturating_mul(number as i32 - 1);
        let top = FLEET_TOP.saturating_add(descent).min(cast.ship().y() - CLEARANCE - down);
        for row in 0..rows {
            for column in 0..columns as i32 {
                let at =
                    Point { x: left + column * COLUMN_SPACING, y: top + row as i32 * ROW_SPACING };
                cast.add(at, Alien::in_row(row, rows));
            }
        }
        let mut fleet = Self { number, heading: 1, ..Self::default() };
        fleet.regroup(cast, options);
        fleet
    }

    /// Takes the measure of the aliens that are alive.
    pub fn regroup(&mut self, cast: &Cast, options: &Options) {
        (self.left, self.right, self.bottom) = (i32::MAX, 0, 0);
        for alien in &cast.list[cast.aliens()] {
            let at = alien.at();
            self.left = self.left.min(at.x);
            self.right = self.right.max(at.x);
            self.bottom = self.bottom.max(at.y);
        }
        let (rows, columns) = options.fleet();
        let alive = cast.aliens().len() as u32;
        self.pressure = Pressure::of(options.mode, self.number, alive, rows * columns);
    }

    /// Moves sideways, or drops and turns if that would cross a side. Tells whether the wings beat.
    pub fn march(&mut self, cast: &mut Cast, width: i32) -> bool {
        self.owed += self.pressure.speed;
        let step = self.owed / SUBPIXELS;
        self.owed %= SUBPIXELS;

        let (mut dx, mut dy) = (self.heading * step as i32, 0);
        if self.left + dx < HALF_WIDTH || self.right + dx > width - HALF_WIDTH {
            (dx, dy) = (0, DROP);
            self.heading = -self.heading;
        }
        self.left += dx;
        self.right += dx;
        self.bottom += dy;
        let aliens = cast.aliens();
        let aliens = &mut cast.list[aliens];
        aliens.iter_mut().for_each(|alien| alien.shift(dx, dy));

        self.stride += step;
        let beats = self.stride >= STRIDE;
        if beats {
            self.stride %= STRIDE;
            self.wings_down = !self.wings_down;
            aliens.iter_mut().for_each(|alien| alien.pose(self.wings_down));
        }
        beats
    }
}
