//! Ants versus Bees and Space Invaders in the terminal: the `avb` program, as a function.
//!
//! To play with species of your own, call [`run`] from your `main`:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     let roster = avb_core::Roster::new(); // .with_ant(..)?.with_level(..)?
//!     avb_cli::run(roster)
//! }
//! ```

mod arena;
mod args;
mod ascii;
mod command;
mod console;
#[cfg(test)]
#[path = "../../avb-core/tests/core/double.rs"]
mod double;
mod error;
mod json;
mod line;
mod model;
mod progress;
mod reader;
mod requests;
mod screen;
mod statistics;

use std::process::ExitCode;

use avb_core::Roster;
use avb_core::store::Store;

/// Does what the process's arguments ask, with the species and levels of `roster`.
///
/// The exit status is 0 when a game ends or the player quits, 1 for a failure, and 2 for wrong
/// usage. Failures go to standard error.
pub fn run(roster: Roster) -> ExitCode {
    console::keep_color_off_a_dumb_terminal();
    if Store::open().read_only().settings().ascii {
        ascii::turn_on();
    }
    let args = args::Args::read().map_err(error::Error::from);
    match args.and_then(|args| command::run(args, &roster)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}
