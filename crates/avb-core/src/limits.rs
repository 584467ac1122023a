//! The limits of a level's numbers, for all that check or edit one.

use std::ops::RangeInclusive;

pub const MAX_SIZE: usize = 26;
pub const MAX_HIVES: usize = 16;

pub const SIZE: RangeInclusive<u32> = 3..=MAX_SIZE as u32;
pub const FOOD: RangeInclusive<u32> = 0..=1_000_000;
pub const TIMER: RangeInclusive<u32> = 1..=3_600;
pub const DUSK: RangeInclusive<u32> = 1..=10_000;
pub const POWER: RangeInclusive<u32> = 1..=100;

// Of a swarm that the dice draw.
pub const BEES: RangeInclusive<u32> = 1..=1_000_000;
pub const WAVE: RangeInclusive<u32> = 1..=1_000;
pub const CALM: RangeInclusive<u32> = 0..=1_000;
pub const WEIGHT: RangeInclusive<u32> = 0..=1_000_000;

// Of a wave that is written out.
pub const TURN: RangeInclusive<u32> = 1..=1_000;
pub const COUNT: RangeInclusive<u32> = 0..=1_000;

// Of a species.
pub const COST: RangeInclusive<u32> = 1..=1_000;
pub const ARMOR: RangeInclusive<u32> = 1..=1_000;
pub const DAMAGE: RangeInclusive<u32> = 0..=1_000;
pub const INCOME: RangeInclusive<u32> = 0..=u32::MAX;
pub const REACH: RangeInclusive<u32> = 0..=MAX_SIZE as u32;
pub const RECHARGE: RangeInclusive<u32> = 0..=1_000;
