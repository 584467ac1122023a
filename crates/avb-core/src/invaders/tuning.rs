//! The numbers that set the game's feel. Distances are in pixels and times in updates.

use super::Mode;

pub const HIT_DISTANCE: i32 = 18;
/// Half the width of the ship and of an alien.
pub const HALF_WIDTH: i32 = 17;
/// Half the height of the ship and of an alien.
pub const HALF_HEIGHT: i32 = 13;

pub const SHIP_ALTITUDE: i32 = 30;
pub const SHIP_SPEED: i32 = 6;
pub const MAX_BULLETS: usize = 2;
pub const BULLET_SPEED: i32 = 13;
pub const BOMB_SPEED: i32 = 5;

pub const COLUMN_SPACING: i32 = 48;
pub const ROW_SPACING: i32 = 40;
/// The top row of the first fleet.
pub const FLEET_TOP: i32 = 75;
pub const DROP: i32 = 10;
/// How much lower each fleet starts than the one before.
pub const FLEET_DESCENT: i32 = 20;
/// The least distance from a new fleet's bottom row to the ship.
pub const CLEARANCE: i32 = 95;
/// The least room a full fleet has to march in.
pub const MARCHING_ROOM: i32 = 24;
/// Fleet speeds are in these parts of a pixel.
pub const SUBPIXELS: u32 = 16;
/// How far the fleet marches between two beats of its wings.
pub const STRIDE: u32 = 20;
/// By fifths of the fleet, from the top.
pub const POINTS: [u32; 5] = [30, 20, 20, 10, 10];

pub const ARCADE_LIVES: u32 = 3;
pub const EXTRA_LIFE_SCORE: u32 = 1_500;
/// How long no bomb falls after the ship is hit or a fleet arrives, in arcade mode.
pub const TRUCE: u32 = 45;
pub const BUNKERS: i32 = 4;
pub const BUNKER_ALTITUDE: i32 = 84;
/// The width that each bunker needs, with a gap to shoot through.
pub const BUNKER_ROOM: i32 = 80;

pub const FLYER_Y: i32 = 40;
pub const FLYER_SPEED: i32 = 3;
pub const FLYER_ESCORT: usize = 8;
/// The shortest wait for a flyer. The longest is twice this.
pub const FLYER_WAIT: u32 = 360;

// No shot can jump over what it is aimed at, even if that drops towards it in the same update.
const _: () = assert!(BULLET_SPEED + DROP < 2 * HIT_DISTANCE && BOMB_SPEED < HIT_DISTANCE);

/// How hard a fleet presses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pressure {
    /// In subpixels an update.
    pub speed: u32,
    /// Each alien drops a bomb once in this many updates, on average.
    pub bomb_odds: u32,
}

impl Pressure {
    /// For fleet `number`, with `alive` of its `full` count left.
    pub fn of(mode: Mode, number: u32, alive: u32, full: u32) -> Self {
        match mode {
            Mode::Classic => Self { speed: 2 * SUBPIXELS, bomb_odds: 900 },
            Mode::Arcade => {
                let veteran = (number - 1).min(12);
                let left = 100 * alive.saturating_sub(1) / full;
                // A hyperbola: hardly faster at first, and a sprint for the last few.
                let haste = 100 * 130 / (left + 30);
                Self {
                    speed: (SUBPIXELS + 6 * veteran) * haste / 100,
                    // The survivors bomb more often, so that a thin fleet is still a threat.
                    bomb_odds: 48 * (left + 30) / (4 + 2 * veteran),
                }
            }
        }
    }
}
