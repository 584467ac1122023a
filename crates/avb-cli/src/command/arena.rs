use std::path::Path;
use std::time::Instant;

use avb_core::Roster;
use avb_core::front::options::file_argument;
use avb_core::text::{counted, with_commas};

use crate::arena::{Args, Contest, Keeper, Results, Schedule, Sheet, Stop};
use crate::error::{Error, Result};
use crate::{console, json};

pub fn run(args: &Args, roster: &Roster) -> Result {
    args.lineup.check().map_err(|cause| crate::args::Args::misuse("arena", &cause))?;
    let schedule = Schedule::new(args, roster)?;
    let (stop, mut keeper) = (Stop::on_interrupt()?, Keeper::new(args)?);
    let sheets = Sheet::all(args)?;

    let (start, contest) = (Instant::now(), Contest { args, schedule: &schedule, roster, stop });
    let standings = super::threads(args.threads)?.install(|| contest.play(&mut keeper))?;
    let (seconds, results) = (start.elapsed().as_secs_f64(), Results::new(schedule, standings));

    // The results are shown even if a file cannot be written, and the files kept if none reads them.
    let written = Vec::from_iter(sheets.iter().map(|sheet| sheet.write(&results)));
    let kept = keeper.write(args, &results.schedule);
    match args.json {
        true => json::print(&results.json())?,
        false => tell(args, &results, seconds, kept.as_ref().ok().and_then(Option::as_deref))?,
    }
    written.into_iter().chain([kept.map(drop)]).collect::<Result>()?;
    if results.is_cut_short() { Err(Error::Interrupted) } else { Ok(()) }
}

fn tell(args: &Args, results: &Results, seconds: f64, kept: Option<&Path>) -> Result {
    let (mut out, games, (played, all)) =
        (console::out(), results.schedule.told(), results.progress());
    if results.is_cut_short() {
        let (played, all) = (with_commas(played), counted(all, "game"));
        writeln!(out, "Interrupted after {played} of {all}, in {seconds:.1} s.")?;
        writeln!(out, "Each entrant was to play {games}.")?;
        let shared = counted(results.shared_games(), "game");
        writeln!(out, "They are ranked by the {shared} that all have played.\n")?;
    } else {
        writeln!(out, "Each entrant played {games}, in {seconds:.1} s.\n")?;
    }
    writeln!(out, "{}\n", results.text())?;
    if let Some(file) = kept {
        let file = file.to_str().and_then(file_argument).unwrap_or_else(|| "FILE".into());
        let which = if args.keep_all.is_some() { "All the" } else { "The worst" };
        let battle = if args.expedition { " --battle 1" } else { "" };
        writeln!(out, "{which} games are kept. To see one: avb replay {file}{battle}")?;
    }
    Ok(writeln!(out, "To play the same games again: --seed {}", results.schedule.first_seed)?)
}
