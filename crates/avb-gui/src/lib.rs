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
mod args;
mod art;
mod board;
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

use std::io::{self, Write};
use std::process::ExitCode;

use avb_core::Roster;
use avb_core::front::{Profile, options};
use avb_core::store::Store;
use avb_core::text::printable;

use args::Args;

/// Runs the whole program with the species and levels of `roster`: reads the command line, opens
/// the window, and returns when the player leaves.
///
/// Call it once, from the main thread. The status is 0 when the player quits, and 1 for a bad file
/// or when no window can be opened. Wrong usage exits at once with 2.
pub fn run(roster: Roster) -> ExitCode {
    window::attach_console();
    let args = options::parse(&Vec::from_iter(std::env::args_os()), printable);
    match start(&args.unwrap_or_else(|usage| usage.exit()), roster) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
    }
}

fn start(args: &Args, roster: Roster) -> Result<(), Box<dyn std::error::Error>> {
    if args.licenses {
        // A reader that stops early, such as `head`, is no failure.
        io::stdout().write_all(paint::font::NOTICES.as_bytes()).ok();
        return Ok(());
    }
    Ok(window::open(args.app(Profile::native(roster, Store::open()))?, args.touch)?)
}
