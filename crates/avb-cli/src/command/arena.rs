use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Instant;

use avb_core::front::options::{file_argument, random_seed};
use avb_core::front::title;
use avb_core::text::counted;
use avb_core::{Roster, store};

use crate::arena::{self, report::Results};
use crate::args::Arena;
use crate::error::{Error, Result, warn};
use crate::{console, json};

pub fn run(args: &Arena, roster: &Roster) -> Result {
    let level = args.level.level(roster)?;
    warn(level.warnings().to_vec());
    // A wrong path should not cost a long run. Nothing is written while a bot could read it.
    if let Some(file) = &args.csv {
        File::options().append(true).create(true).open(file).map_err(|it| Error::file(file, it))?;
    }
    if let Some(folder) = &args.keep_worst {
        fs::create_dir_all(folder).map_err(|cause| Error::file(folder, cause))?;
    }
    // Too many for a bot to try, and few enough digits for a spreadsheet to keep.
    let first_seed = args.seed.unwrap_or_else(|| random_seed() * 100_000 + random_seed() % 100_000);
    let start = Instant::now();
    let standings =
        super::threads(args.threads)?.install(|| arena::play(args, &level, first_seed))?;
    let results = Results { standings, first_seed, queens: level.queens() };
    let seconds = start.elapsed().as_secs_f64();

    // The results are shown even if a file cannot be written, and the files kept if none reads them.
    let written = args.csv.as_deref().map(|file| write_csv(&results, file));
    let kept = args.keep_worst.as_deref().map(|folder| keep_worst(&results, folder));
    if args.json {
        json::print(&results.json())?;
    } else {
        let (mut out, games) = (console::out(), counted(args.games, "game"));
        writeln!(out, "Each bot played {games} of {}, in {seconds:.1} s.\n", title(&level))?;
        writeln!(out, "{}\n", results.text())?;
        if let Some(Ok(Some(worst))) = &kept {
            let file = worst.to_str().and_then(file_argument).unwrap_or_else(|| "FILE".into());
            writeln!(out, "The worst games are kept. To see one: avb review {file}")?;
        }
        writeln!(out, "To play the same games again: --seed {first_seed}")?;
    }
    written.transpose()?;
    kept.transpose().map(drop)
}

fn write_csv(results: &Results, file: &Path) -> Result {
    let written = File::create(file).and_then(|to| Ok(results.write_csv(to)?));
    written.map_err(|cause| Error::file(file, cause))
}

/// Gives the first bot's worst game.
fn keep_worst(results: &Results, folder: &Path) -> Result<Option<PathBuf>> {
    let mut first = None;
    for (number, bot) in results.numbered() {
        for session in bot.worst.values() {
            let file = folder.join(format!("bot-{number}-seed-{}.json", session.seed()));
            store::write_save(&file, session)?;
            first.get_or_insert(file);
        }
    }
    Ok(first)
}
