use std::path::{Path, PathBuf};

use avb_core::store::{Store, read_save};
use avb_core::text::{counted, printable};
use avb_core::{Replay, Roster, Session};
use clap::CommandFactory;
use clap::error::ErrorKind;

use crate::args::{self, Args};
use crate::error::{Error, Result, warn};
use crate::screen::{self, Opening};
use crate::{console, json, line};

pub fn run(args: &args::Replay, roster: &Roster) -> Result {
    let (path, session) = load(args.file.as_deref(), roster)?;
    let file = printable(&path.to_string_lossy());
    if let Some(turn) = session.diverged_at().filter(|_| args.verify) {
        return Err(Error::Diverged { file, turn });
    }
    if !(args.json || args.plain || args.verify) && console::allows_full_screen() {
        return Ok(screen::run(Opening::Replay(&session), roster, Store::open())?);
    }
    warn(session.divergence_notice());
    let replay = Replay::new(&session);
    if args.json {
        json::replay(replay)
    } else if args.verify {
        let turns = counted((replay.last_turn() - replay.board().turn()).into(), "turn");
        Ok(writeln!(console::out(), "{file}: verified, {turns} as recorded")?)
    } else {
        line::replay(&session)
    }
}

/// The save at `file`, or else the last game that the player finished.
pub fn load(file: Option<&Path>, roster: &Roster) -> Result<(PathBuf, Session)> {
    if let Some(file) = file {
        return Ok((file.into(), read_save(file, roster)?));
    }
    let latest = Store::open().read_only().finished(roster).next();
    latest.and_then(|(slot, session)| Some((slot.path()?.into(), session))).ok_or_else(|| {
        let cause = "name a save's FILE: you have not finished a game yet";
        Args::command().error(ErrorKind::MissingRequiredArgument, cause).into()
    })
}
