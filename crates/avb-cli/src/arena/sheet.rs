//! The CSV files that were asked for. None takes the place of anything that it does not outdate.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use avb_core::text::printable;

use super::{Args, Results};
use crate::error::{Error, Result, warn};

pub struct Sheet<'a> {
    file: &'a Path,
    option: &'static str,
    /// How its first row begins, without the quotes.
    head: &'static str,
    fill: fn(&Results, File) -> csv::Result<()>,
}

impl<'a> Sheet<'a> {
    /// Each is tried first, so that a wrong path does not cost a long run.
    pub fn all(args: &'a Args) -> Result<Vec<Self>> {
        let games = args.csv.as_deref().map(|file| Self {
            file,
            option: "--csv",
            head: "bot,seed,outcome,",
            fill: Results::write_games,
        });
        let summary = args.summary.as_deref().map(|file| Self {
            file,
            option: "--summary",
            head: "rank,entrant,bot,",
            fill: Results::write_summary,
        });
        let sheets = Vec::from_iter(games.into_iter().chain(summary));
        if let [one, other] = &sheets[..]
            && std::path::absolute(one.file)? == std::path::absolute(other.file)?
        {
            let cause = io::Error::other("--csv and --summary need a file each");
            return Err(Error::file(one.file, cause));
        }
        for sheet in &sheets {
            let tried = sheet.would_replace().and_then(|_| check_writing(sheet.file));
            tried.map_err(|cause| Error::file(sheet.file, cause))?;
        }
        Ok(sheets)
    }

    /// The results of an interrupted contest go beside earlier ones, and not in their place.
    pub fn write(&self, results: &Results) -> Result {
        if results.progress().0 == 0 {
            return Ok(());
        }
        let would_replace = self.would_replace().map_err(|cause| Error::file(self.file, cause))?;
        let mut file = self.file.to_owned();
        if would_replace && results.is_cut_short() {
            file = self.spare_name();
            let [old, new] = [self.file, &file].map(|it| printable(&it.to_string_lossy()));
            warn([format!("{old} is left as it was, and the results so far go to {new}")]);
        }
        let written = File::create(&file).and_then(|to| Ok((self.fill)(results, to)?));
        written.map_err(|cause| Error::file(&file, cause))
    }

    /// Whether an earlier sheet of this kind is there. Any other content is an error.
    fn would_replace(&self) -> io::Result<bool> {
        let mut start = Vec::new();
        if self.file.is_file() {
            File::open(self.file)?.take(64).read_to_end(&mut start)?;
        }
        let row = String::from_utf8_lossy(&start).replace(['"', '\u{feff}'], "");
        if !start.is_empty() && !row.starts_with(self.head) {
            let cause =
                format!("it is not a file that {} wrote, so it was not overwritten", self.option);
            return Err(io::Error::other(cause));
        }
        Ok(!start.is_empty())
    }

    fn spare_name(&self) -> PathBuf {
        let mut names =
            (1..u32::MAX).map(|it| self.file.with_extension(format!("interrupted-{it}.csv")));
        names.find(|name| fs::symlink_metadata(name).is_err()).expect("no folder holds them all")
    }
}

/// It leaves no empty file, since the run may yet fail.
fn check_writing(file: &Path) -> io::Result<()> {
    match File::create_new(file).map(drop) {
        Ok(()) => fs::remove_file(file),
        Err(_) => File::options().append(true).create(true).open(file).map(drop),
    }
}
