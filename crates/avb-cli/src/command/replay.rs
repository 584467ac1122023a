use std::path::{Path, PathBuf};

use avb_core::front::pages::provenance::provenance;
use avb_core::front::pages::remarks::Remarks;
use avb_core::front::{Profile, Route, Viewer};
use avb_core::store::{begin_reading_save, read_expedition};
use avb_core::text::{counted, printable};
use avb_core::{Replay, Roster, Session};

use crate::args::{self, Args, Source};
use crate::error::{Error, Result, warn};
use crate::{console, json, line, progress, screen};

pub fn run(args: &args::Replay, roster: &Roster) -> Result {
    let (path, session) = match load("replay", &args.source, roster) {
        Ok(loaded) => loaded,
        Err(error) => return tell_why_unfought(error, &args.source, args.json),
    };
    let file = printable(&path.to_string_lossy());
    if let Some(turn) = session.diverged_at().filter(|_| args.verify) {
        return Err(Error::Diverged { file, turn });
    }
    let remarks = Remarks::read(&path, args.source.battle.map(usize::from));
    let tell_remarks = || remarks.told().iter().try_for_each(|it| writeln!(console::out(), "{it}"));
    if !(args.json || args.plain || args.prose || args.verify) && console::allows_full_screen() {
        let viewer = Viewer::new(&session).with_remarks(remarks.clone());
        screen::run(Route::Replay(Box::new(viewer)).into(), profile_for(&session, roster))?;
        return Ok(tell_remarks()?);
    }
    warn(session.divergence_notice());
    let replay = Replay::new(&session);
    if args.json {
        json::replay(replay, &remarks)
    } else if args.verify {
        let turns = counted((replay.last_turn() - replay.board().turn()).into(), "turn");
        let facts = provenance(&session, roster).join("\n");
        writeln!(console::out(), "{file}: verified, {turns} as recorded\n{facts}")?;
        Ok(tell_remarks()?)
    } else {
        line::replay(&session, line::voice(args.prose), &remarks)
    }
}

/// Tells what the arena noted on the way to a battle that was never begun. Any other `error` stands.
pub fn tell_why_unfought(error: Error, source: &Source, as_json: bool) -> Result {
    let remarks = match (&error, &source.file) {
        (&Error::NoBattle(number, begun), Some(file)) if number == begun + 1 => {
            Remarks::read(file, Some(number))
        }
        _ => return Err(error),
    };
    if remarks.forfeit.is_none() {
        return Err(error);
    }
    if as_json {
        let Remarks { refused, forfeit, .. } = remarks;
        return Ok(json::print(&serde_json::json!({
            "ok": true, "events": [], "state": null, "refused": refused, "forfeit": forfeit,
        }))?);
    }
    let told = remarks.told().join("\n");
    Ok(writeln!(console::out(), "The expedition ended before this battle.\n{told}")?)
}

/// The save at `file`, or else the last game that the player finished.
pub fn load(
    subcommand: &str,
    Source { file, battle }: &Source,
    roster: &Roster,
) -> Result<(PathBuf, Session)> {
    if let Some(number) = battle {
        return load_battle(subcommand, file.as_deref(), number.get(), roster);
    }
    if let Some(file) = file {
        return Ok((file.into(), progress::load(begin_reading_save(file, roster)?)));
    }
    let Some(latest) = Profile::read_only(roster.clone()).last_finished() else {
        let cause = "name a save's FILE: you have not finished a game yet";
        return Err(Args::misuse(subcommand, cause).into());
    };
    let (path, loading) = latest?;
    Ok((path, progress::load(loading)))
}

/// A battle of the expedition at `file`, or else of the one that was last played.
fn load_battle(
    subcommand: &str,
    file: Option<&Path>,
    number: usize,
    roster: &Roster,
) -> Result<(PathBuf, Session)> {
    let (path, run) = match file {
        Some(file) => (file.into(), read_expedition(file, roster)?),
        None => {
            let mut profile = Profile::read_only(roster.clone());
            let latest = profile.last_run();
            warn(profile.take_notices());
            let cause = "name an expedition's FILE: there is none of yours to look back on";
            let none = || Args::misuse(subcommand, cause);
            latest.ok_or_else(none)?
        }
    };
    let battle =
        run.battles().get(number - 1).ok_or(Error::NoBattle(number, run.battles().len()))?;
    Ok((path, battle.clone()))
}

/// The player's profile, with what they should be told about `session`.
pub fn profile_for(session: &Session, roster: &Roster) -> Profile {
    let mut profile = Profile::own(roster.clone());
    profile.tell_of_divergence(Some(session));
    profile
}
