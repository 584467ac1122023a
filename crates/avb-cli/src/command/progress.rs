use std::io;
use std::path::{Path, PathBuf};

use avb_core::Roster;
use avb_core::campaign::Pack;
use avb_core::front::{File, Profile};
use avb_core::store;
use avb_core::text::printable;

use crate::console;
use crate::error::{Error, Result, warn};

#[derive(Debug, clap::Subcommand)]
pub enum Args {
    /// Write every game, run, record, setting, level and draft to one file
    Export {
        /// Where to write it. A file is written over only if nothing in it would be lost
        file: PathBuf,
    },
    /// Add such a file, or one save, run or level. Nothing that is here is lost
    Import {
        /// The file
        file: PathBuf,
    },
}

pub fn run(args: &Args, roster: &Roster) -> Result {
    let mut profile = Profile::own(roster.clone());
    let said = match args {
        Args::Export { file } => export(file, &mut profile),
        Args::Import { file } => import(file, &mut profile),
    };
    warn(profile.take_notices());
    Ok(writeln!(console::out(), "{}", said?)?)
}

fn export(path: &Path, profile: &mut Profile) -> Result<String> {
    store::write_progress(path, &profile.export().text, &profile.roster)?;
    Ok(format!("Your progress is in {}.", printable(&path.to_string_lossy())))
}

fn import(path: &Path, profile: &mut Profile) -> Result<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if path.is_dir() || name.eq_ignore_ascii_case(Pack::FILE) {
        let how = format!("to add a pack, copy its folder into {}", profile.levels_folder());
        return Err(Error::file(path, io::Error::other(how)));
    }
    let account = profile.import(&File { name, text: store::read_file(path)? });
    let account = account.map_err(|cause| Error::file(path, io::Error::other(cause)))?;
    match account.failure {
        Some(_) => Err(Error::Import(account.to_string())),
        None => Ok(account.to_string()),
    }
}
