//! `avb levels check`: what is wrong with a level or a pack, and how the bots fare on it.

use std::path::Path;
use std::time::{Duration, Instant};

use avb_core::campaign::Pack;
use avb_core::front::{Difficulty, title};
use avb_core::text::{counted, printable, waves};
use avb_core::{Level, Roster, store};

use crate::error::{Error, Result, warn};
use crate::line::style::{BAD, STRONG, WARM, paint};
use crate::{console, progress};

/// On the largest levels the bots would play for hours. They stop here, with the games played so far.
const PATIENCE: Duration = Duration::from_secs(20);

pub fn run(path: &Path, plays: bool, roster: &Roster) -> Result {
    if path.is_dir() {
        check_pack(path, plays, roster)
    } else if path.ends_with(Pack::FILE) && path.exists() {
        check_pack(&Path::new(".").join(path).with_file_name(""), plays, roster)
    } else {
        check_level(&printable(&path.to_string_lossy()), &store::read_level(path, roster)?, plays)
    }
}

fn check_pack(folder: &Path, plays: bool, roster: &Roster) -> Result {
    let pack = store::read_pack(folder, roster)?;
    let [levels, chapters] = [(pack.levels().len(), "level"), (pack.chapters().len(), "chapter")]
        .map(|(count, noun)| counted(count as u64, noun));
    writeln!(console::out(), "{}: {levels} in {chapters}.", paint(WARM, pack.name()))?;
    for fault in pack.skipped() {
        writeln!(console::err(), "{} {fault}", paint(BAD, "error:"))?;
    }
    warn(pack.warnings().to_vec());
    for level in pack.levels() {
        check_level(&printable(level.file()), &level.level(), plays)?;
    }
    match pack.skipped().len() {
        0 => Ok(()),
        files => Err(Error::Skipped(counted(files as u64, "level file"))),
    }
}

fn check_level(file: &str, level: &Level, plays: bool) -> Result {
    let (mut out, name) = (console::out(), paint(STRONG, title(level)));
    let (rows, cols) = (level.rows(), level.cols());
    writeln!(
        out,
        "{file}: {name} is sound. It has {rows} rows, {cols} columns and {}.",
        waves(level)
    )?;
    warn(level.warnings().iter().map(|warning| format!("{file}: {warning}")));
    if !plays {
        return Ok(());
    }
    let (mut difficulty, start) = (Difficulty::new(level), Instant::now());
    let bar = progress::bar(100, "played");
    while !difficulty.advance() && start.elapsed() < PATIENCE {
        bar.set_position((100.0 * difficulty.progress()) as u64);
    }
    drop(bar);
    for fare in difficulty.fares() {
        writeln!(out, "  {:<7}{}", fare.bot, fare.summary())?;
    }
    let verdict = difficulty.verdict().unwrap_or("too large to judge here: try avb simulate");
    Ok(writeln!(out, "  It is {verdict}.")?)
}
