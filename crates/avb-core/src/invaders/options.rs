//! The choices that make a game, and the check that they fit the screen.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::SpaceInvaders;
use super::tuning::*;

/// Which rules are played.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "options", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// One fleet at a constant speed, and one life. Clear it to win.
    Classic,
    /// Endless fleets that speed up, three lives, bunkers and a bonus flyer. Played for the score.
    #[default]
    Arcade,
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
        })
    }
}

/// Everything that decides a game, apart from the size of its screen.
///
/// ```
/// use avb_core::invaders::{Mode, Options, SpaceInvaders};
///
/// let options = Options::new().mode(Mode::Classic).rows(2).columns(3).bombs(false);
/// let game = SpaceInvaders::with_options(240, 320, options)?;
/// assert_eq!(game.items().len(), 1 + 2 * 3);
/// # Ok::<(), avb_core::invaders::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Options {
    pub(super) mode: Mode,
    pub(super) seed: u64,
    rows: Option<u32>,
    columns: Option<u32>,
    pub(super) bombs: bool,
}

impl Options {
    /// Arcade mode with seed 0, the mode's own fleet, and bombs.
    pub const fn new() -> Self {
        Self { mode: Mode::Arcade, seed: 0, rows: None, columns: None, bombs: true }
    }

    /// Chooses the rules.
    pub const fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Chooses the dice, which decide the bombs and the flyer.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the fleet's rows, instead of 5 in arcade mode and 4 in classic.
    pub const fn rows(self, rows: u32) -> Self {
        Self { rows: Some(rows), ..self }
    }

    /// Sets the fleet's columns, instead of 11 in arcade mode and 8 in classic.
    pub const fn columns(self, columns: u32) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Switches the aliens' bombs on or off.
    pub const fn bombs(self, bombs: bool) -> Self {
        Self { bombs, ..self }
    }

    /// The fleet's rows and columns.
    pub(super) fn fleet(&self) -> (u32, u32) {
        let (rows, columns) = match self.mode {
            Mode::Classic => (4, 8),
            Mode::Arcade => (5, 11),
        };
        (self.rows.unwrap_or(rows), self.columns.unwrap_or(columns))
    }

    pub(super) fn is_standard(&self) -> bool {
        self.bombs && self.fleet() == Self::new().mode(self.mode).fleet()
    }

    pub(super) fn check(&self, height: u32, width: u32) -> Result<(), SetupError> {
        let (rows, columns) = self.fleet();
        if rows == 0 || columns == 0 {
            return Err(SetupError::EmptyFleet);
        }
        if height.max(width) > SpaceInvaders::MAX_SIDE {
            return Err(SetupError::ScreenTooLarge { height, width });
        }
        let span = |count: u32, spacing: i32, margins: i32| {
            u64::from(count - 1) * spacing as u64 + margins as u64
        };
        let min_height = span(rows, ROW_SPACING, FLEET_TOP + CLEARANCE + SHIP_ALTITUDE);
        let mut min_width = span(columns, COLUMN_SPACING, 2 * HALF_WIDTH + MARCHING_ROOM);
        if self.mode == Mode::Arcade {
            min_width = min_width.max((BUNKERS * BUNKER_ROOM) as u64);
        }
        if u64::from(height) < min_height || u64::from(width) < min_width {
            return Err(SetupError::ScreenTooSmall { height, width, min_height, min_width });
        }
        Ok(())
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

/// Why a game cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The fleet has no rows or no columns.
    #[error("a fleet needs at least one row and one column")]
    EmptyFleet,
    /// The fleet, the ship and room to play do not fit.
    #[error(
        "a screen {width} wide and {height} high is too small for this fleet, \
         which needs one at least {min_width} wide and {min_height} high"
    )]
    #[non_exhaustive]
    ScreenTooSmall {
        /// The height that was asked for.
        height: u32,
        /// The width that was asked for.
        width: u32,
        /// The least height that would do.
        min_height: u64,
        /// The least width that would do.
        min_width: u64,
    },
    /// A side is longer than [`SpaceInvaders::MAX_SIDE`].
    #[error(
        "a screen {width} wide and {height} high is too large: a side may be at most {}",
        SpaceInvaders::MAX_SIDE
    )]
    #[non_exhaustive]
    ScreenTooLarge {
        /// The height that was asked for.
        height: u32,
        /// The width that was asked for.
        width: u32,
    },
}
