//! Ants versus Bees and Space Invaders in a window.
//!
//! [`run`] is the whole `avb-gui` program. Give it a roster with an insect of your own, and that
//! insect gets a card, a page in the almanac and a stand-in picture:
//!
//! ```no_run
//! use avb_core::{Ant, Insect, Roster, Stats};
//!
//! struct Wall;
//!
//! impl Insect for Wall {
//!     fn key(&self) -> &'static str { "wall" }
//!     fn stats(&self) -> Stats { Stats::ant(2, 6, 0) }
//! }
//!
//! impl Ant for Wall {}
//!
//! fn main() -> Result<std::process::ExitCode, avb_core::RosterError> {
//!     let level = "name = 'walls'\nants = ['harvester', 'thrower', 'wall']";
//!     Ok(avb_gui::run(Roster::new().with_ant(Wall)?.with_level(level)?))
//! }
//! ```

mod animation;
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod args;
mod art;
mod attention;
mod board;
#[cfg(test)]
#[path = "../../avb-core/tests/core/double.rs"]
mod double;
mod grid;
mod notice;
mod paint;
mod screen;
mod slice;
mod sound;
#[cfg(test)]
mod tests;
mod ui;
mod window;

use std::process::ExitCode;

use avb_core::Roster;

/// Whether this is the browser's build, which has no Quit and leaves the function keys alone.
const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Runs the whole program with the species and levels of `roster`: reads the command line, opens
/// the window, and returns when the player leaves.
///
/// Call it once, from the main thread. The status is 0 when the player quits, and 1 for a bad file
/// or when no window can be opened. Wrong usage exits at once with 2.
///
/// In a browser it reads the page's address instead, and returns at once while the game goes on.
pub fn run(roster: Roster) -> ExitCode {
    cfg_select! {
        target_arch = "wasm32" => {
            window::browser::start(roster);
            ExitCode::SUCCESS
        }
        _ => args::run(roster),
    }
}
