use std::fs::File;
use std::path::Path;
use std::time::Instant;

use avb_core::Roster;
use avb_core::front::options::file_argument;
use avb_core::text::{counted, with_commas};

use crate::arena::{Args, Contest, Keeper, Results, Schedule, Stop};
use crate::error::{Error, Result};
use crate::{console, json};

type Sheet = fn(&Results, File) -> csv::Result<()>;

pub fn run(args: &Args, roster: &Roster) -> Result {
    let schedule = Schedule::new(args, roster)?;
    let sheets: [(_, Sheet); 2] =
        [(&args.csv, Results::write_games), (&args.summary, Results::write_summary)];
    let sheets = sheets.map(|(file, sheet)| Some((file.as_deref()?, sheet)));
    let (stop, mut keeper) = (Stop::on_interrupt()?, Keeper::new(args)?);
    sheets.iter().flatten().try_for_each(|(file, _)| check_writing(file))?;
    if let [Some((file, _)), Some((other, _))] = sheets
        && std::path::absolute(file)? == std::path::absolute(other)?
    {
        return Err(Error::file(
            file,
            std::io::Error::other("--csv and --summary need a file each"),
        ));
    }

    let (start, contest) = (Instant::now(), Contest { args, schedule: &schedule, roster, stop });
    let standings = super::threads(args.threads)?.install(|| contest.play(&mut keeper))?;
    let (seconds, results) = (start.elapsed().as_secs_f64(), Results::new(schedule, standings));

    // The results are shown even if a file cannot be written, and the files kept if none reads them.
    let written = Vec::from_iter(sheets.into_iter().flatten().map(|(file, sheet)| {
        let written = File::create(file).and_then(|to| Ok(sheet(&results, to)?));
        written.map_err(|cause| Error::file(file, cause))
    }));
    let kept = keeper.write(args, &results.schedule);
    match args.json {
        true => json::print(&results.json())?,
        false => tell(args, &results, seconds, kept.as_ref().ok().and_then(Option::as_deref))?,
    }
    written.into_iter().chain([kept.map(drop)]).collect::<Result>()?;
    if results.is_cut_short() { Err(Error::Interrupted) } else { Ok(()) }
}

/// A wrong path should not cost a long run, and a run that fails should leave no empty file.
fn check_writing(file: &Path) -> Result {
    let opened = match File::create_new(file).map(drop) {
        Ok(()) => std::fs::remove_file(file),
        Err(_) => File::options().append(true).create(true).open(file).map(drop),
    };
    opened.map_err(|cause| Error::file(file, cause))
}

fn tell(args: &Args, results: &Results, seconds: f64, kept: Option<&Path>) -> Result {
    let (mut out, games, (played, all)) =
        (console::out(), results.schedule.told(), results.progress());
    if results.is_cut_short() {
        let (played, all) = (with_commas(played), counted(all, "game"));
        writeln!(out, "Interrupted after {played} of {all}, in {seconds:.1} s.")?;
        writeln!(out, "Each entrant was to play {games}.\n")?;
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
