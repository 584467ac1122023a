//! The games that are kept as files. A save holds its seed, so none is written while a bot could read it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::path::{Path, PathBuf};

use avb_core::front::pages::remarks::Remarks;
use avb_core::store::read_file;

use super::played::Played;
use super::schedule::Fixture;
use super::{Args, Schedule};
use crate::error::{Error, Result};

const WORST_KEPT: usize = 3;

/// Games by their points, the turns that they lasted, and their place in the schedule.
type WorstFirst = BTreeMap<(u32, u32, Fixture), Played>;

pub struct Keeper {
    /// For each entrant.
    worst: Option<Vec<WorstFirst>>,
    all: Option<Spool>,
}

/// Every game, a line each, in a file that has no name. They may be too many for the memory.
struct Spool {
    file: File,
    /// The entrant and the game of each line.
    games: Vec<(usize, Fixture)>,
    /// A full disk ends the keeping, and not the contest.
    failure: Option<io::Error>,
}

impl Keeper {
    /// Makes the folders, so that a wrong path does not cost a long run.
    pub fn new(args: &Args) -> Result<Self> {
        for folder in args.keep_worst.iter().chain(&args.keep_all) {
            fs::create_dir_all(folder).map_err(|cause| Error::file(folder, cause))?;
        }
        if let Some(folder) = &args.keep_all {
            check_unused(folder).map_err(|cause| Error::file(folder, cause))?;
        }
        let spool = |folder: &Path| match tempfile::tempfile_in(folder) {
            Ok(file) => Ok(Spool { file, games: Vec::new(), failure: None }),
            Err(cause) => Err(Error::file(folder, cause)),
        };
        let worst = args.lineup.entrants.iter().map(|_| BTreeMap::new());
        Ok(Self {
            worst: args.keep_worst.is_some().then(|| worst.collect()),
            all: args.keep_all.as_deref().map(spool).transpose()?,
        })
    }

    pub(super) fn enter(&mut self, entrant: usize, fixture: Fixture, played: Played) {
        if let Some(spool) = self.all.as_mut().filter(|spool| spool.failure.is_none()) {
            match spool.file.write_all(played.to_json().as_bytes()) {
                Ok(()) => spool.games.push((entrant, fixture)),
                Err(failure) => spool.failure = Some(failure),
            }
        }
        if let Some(worst) = self.worst.as_mut().map(|all| &mut all[entrant]) {
            let score = played.score();
            worst.insert((score.points(), score.turns, fixture), played);
            if worst.len() > WORST_KEPT {
                worst.pop_last();
            }
        }
    }

    /// Writes the files, and gives one of them to look at.
    pub fn write(self, args: &Args, schedule: &Schedule) -> Result<Option<PathBuf>> {
        let mut first = None;
        let mut keep = |folder: &Path, entrant: usize, fixture: Fixture, text: &str| {
            let file = folder.join(file_name(args, schedule, entrant, fixture));
            let written = write_beside_others(&file, text);
            first.get_or_insert(written.map_err(|cause| Error::file(&file, cause))?);
            Result::Ok(())
        };
        if let Some((folder, worst)) = args.keep_worst.as_deref().zip(self.worst) {
            for (entrant, games) in worst.iter().enumerate() {
                for (&(.., fixture), played) in games {
                    keep(folder, entrant, fixture, &played.to_json())?;
                }
            }
        }
        if let Some((folder, mut spool)) = args.keep_all.as_deref().zip(self.all) {
            let blamed = |cause| Error::file(folder, cause);
            spool.file.rewind().map_err(blamed)?;
            let lines = BufReader::new(spool.file).lines();
            for ((entrant, fixture), line) in spool.games.into_iter().zip(lines) {
                keep(folder, entrant, fixture, &(line.map_err(blamed)? + "\n"))?;
            }
            spool.failure.map_or(Ok(()), Err).map_err(blamed)?;
        }
        Ok(first)
    }
}

/// Two contests' files could not be told apart, and those of one seed would have one name.
fn check_unused(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with("bot-") && name.contains("-seed-") && name.ends_with(".json") {
            let cause = "it holds the kept games of another contest: give --keep-all a new folder";
            return Err(io::Error::other(cause));
        }
    }
    Ok(())
}

/// Such as `bot-3-ada-level-2-crosswind-seed-5.json`. The numbers tell apart names that look alike here.
fn file_name(args: &Args, schedule: &Schedule, entrant: usize, fixture: Fixture) -> String {
    let tame = |name: &str| -> String {
        name.chars().take(24).map(|it| if it.is_alphanumeric() { it } else { '-' }).collect()
    };
    let mut parts = vec![format!("bot-{}", entrant + 1)];
    parts.extend(args.lineup.entrants[entrant].name.as_deref().map(tame));
    if schedule.challenges.len() > 1 {
        let level = Path::new(&schedule.challenges[fixture.challenge].name).file_stem();
        let level = tame(&level.unwrap_or_default().to_string_lossy());
        parts.push(format!("level-{}-{level}", fixture.challenge + 1));
    }
    format!("{}-seed-{}.json", parts.join("-"), schedule.seed(fixture))
}

/// Writes `text` at `file`, over nothing but an earlier game of the same entrant. Otherwise the name
/// gains a number. It is not synced, as other saves are: there may be a hundred thousand.
fn write_beside_others(file: &Path, text: &str) -> io::Result<PathBuf> {
    let entrant = |text: &str| Remarks::in_file(text).map(|remarks| remarks.entrant);
    let is_free = |file: &PathBuf| match file.symlink_metadata() {
        Ok(old) => old.is_file() && read_file(file).is_ok_and(|old| entrant(&old) == entrant(text)),
        Err(_) => true,
    };
    let numbered = (2..).map(|number| file.with_extension(format!("{number}.json")));
    let file = [file.to_owned()].into_iter().chain(numbered).find(is_free).expect("one is free");
    fs::write(&file, text).map(|()| file)
}
