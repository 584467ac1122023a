//! One module for each subcommand.

mod arena;
mod check;
pub mod env;
pub mod expedition;
pub mod invaders;
mod levels;
mod play;
pub mod progress;
mod replay;
mod review;
mod rules;
mod simulate;

use std::io::{self, Write};

use avb_core::Roster;
use clap::CommandFactory;

use crate::args::{Args, Command};
use crate::error::Result;

pub fn run(args: Args, roster: &Roster) -> Result {
    match args.command.unwrap_or(Command::Play(args.play)) {
        Command::Play(args) => play::run(&args, roster),
        Command::Expedition(args) => expedition::run(&args, roster),
        Command::Replay(args) => replay::run(&args, roster),
        Command::Review(args) => review::run(&args, roster),
        Command::Simulate(args) => simulate::run(&args, roster),
        Command::Arena(args) => arena::run(&args, roster),
        Command::Env(args) => env::run(&args, roster),
        Command::Levels(args) => levels::run(&args, roster),
        Command::Progress(args) => progress::run(&args, roster),
        Command::Rules => rules::run(roster),
        Command::Invaders(args) => invaders::run(&args, roster),
        Command::Completions { shell } => {
            // The generator panics if it cannot write, as into a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "avb", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

/// So many threads, or one for each core.
fn threads(count: Option<u16>) -> Result<rayon::ThreadPool> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(count.unwrap_or(0).into()).build()?)
}
