//! Every failure, and the one place that prints it.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use avb_core::LevelError;
use avb_core::campaign::PackError;
use avb_core::front::options::{FileKind, OptionsError};
use avb_core::store::StoreError;
use avb_core::text::printable;

use crate::console;
use crate::line::style::{BAD, WARM, paint};

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("could not start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("{file}: turn {turn} differs from what was recorded")]
    Diverged { file: String, turn: u32 },
    #[error("there is no unfinished expedition to continue")]
    NoExpedition,
    #[error("the expedition has no battle {0}: it has begun {1}")]
    NoBattle(usize, usize),
    /// What an import added, and why it stopped.
    #[error("{0}")]
    Import(String),
    #[error("the pack is played without {0}")]
    Skipped(String),
    #[error("{file}: {cause}")]
    File { file: String, cause: io::Error },
    #[error(
        "'{name}' is not a built-in bot ({names}), and could not be run. {said}",
        names = avb_core::bot::NAMES.join(", ")
    )]
    NoBot { name: String, said: String },
    #[error("'{name}' is neither a folder nor a pack: try {known}")]
    NoPack { name: String, known: String },
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error("the level {0} is named twice")]
    LevelTwice(String),
    /// The results so far have been told.
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    pub fn file(path: &Path, cause: io::Error) -> Self {
        Self::File { file: printable(&path.to_string_lossy()), cause }
    }

    pub fn report(self) -> ExitCode {
        match self {
            // Whoever was reading has seen enough.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            // As a shell reports a program that Ctrl-C has ended.
            Self::Interrupted => ExitCode::from(130),
            Self::Usage(error) => {
                error.print().ok();
                ExitCode::from(error.exit_code() as u8)
            }
            error => {
                let explained = match &error {
                    Self::Store(cause) | Self::Options(OptionsError::Store(cause)) => {
                        FileKind::explain(cause, how_to_open)
                    }
                    _ => None,
                };
                let error = explained.unwrap_or_else(|| error.to_string());
                writeln!(console::err(), "{} {error}", paint(BAD, "error:")).ok();
                ExitCode::FAILURE
            }
        }
    }
}

fn how_to_open(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Save => "give it alone to 'avb --load', 'avb replay' or 'avb review'",
        FileKind::Run => {
            "replay or review one battle of it with --battle N, or go on with 'avb expedition --load'"
        }
        FileKind::Progress => "add it to yours with 'avb progress import'",
        FileKind::Level => "play it with 'avb --level'",
        FileKind::Pack => "play one of its level files with 'avb --level'",
    }
}

/// Tells of something that went wrong but stops nothing.
pub fn warn(notices: impl IntoIterator<Item = String>) {
    for notice in notices {
        writeln!(console::err(), "{} {notice}", paint(WARM, "warning:")).ok();
    }
}
