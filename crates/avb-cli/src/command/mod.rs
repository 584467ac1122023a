//! One module for each subcommand.

pub mod invaders;
mod levels;
mod play;
mod replay;
mod review;
mod rules;
mod simulate;

use std::io::{self, Write};

use avb_core::Roster;
use clap::CommandFactory;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::{Args, Command};
use crate::error::Result;

pub fn run(args: Args, roster: &Roster) -> Result {
    match args.command.unwrap_or(Command::Play(args.play)) {
        Command::Play(args) => play::run(&args, roster),
        Command::Replay(args) => replay::run(&args, roster),
        Command::Review(args) => review::run(&args, roster),
        Command::Simulate(args) => simulate::run(&args, roster),
        Command::Levels(args) => levels::run(&args, roster),
        Command::Rules => rules::run(roster),
        Command::Invaders(args) => invaders::run(&args),
        Command::Completions { shell } => {
            // The generator panics if it cannot write, as into a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "avb", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

/// A bar on standard error if that is a terminal. It clears itself when dropped.
fn progress(total: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} {msg}, {eta} left");
    let style = style.expect("the template is fixed");
    let style = if crate::ascii::is_on() { style.progress_chars("#.") } else { style };
    let bar = ProgressBar::new(total).with_style(style);
    bar.with_message(unit).with_finish(ProgressFinish::AndClear)
}
