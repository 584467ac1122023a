//! The games that every entrant plays.

use std::path::Path;

use avb_core::campaign::{ColonyKind, Expedition, Pack};
use avb_core::front::options::random_seed;
use avb_core::front::{Profile, title};
use avb_core::text::{counted, printable};
use avb_core::{Level, Roster, Session, store};

use super::Args;
use super::played::Record;
use crate::error::{Error, Result, warn};

pub struct Schedule {
    /// There is at least one, and each has a name of its own.
    pub challenges: Vec<Challenge>,
    /// Of each challenge.
    pub games: u64,
    pub first_seed: u64,
}

pub struct Challenge {
    /// As the results call it. It is safe to show.
    pub name: String,
    kind: Kind,
}

enum Kind {
    Level(Level),
    /// With no colony, they take turns.
    Expedition {
        colony: Option<ColonyKind>,
        rank: u8,
        roster: Roster,
    },
}

/// One game of a schedule. They sort in playing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fixture {
    pub challenge: usize,
    pub game: u64,
}

/// The most that a game can give.
#[derive(Clone, Copy)]
pub struct Most {
    pub queens: usize,
    /// Only in expeditions.
    pub battles: Option<usize>,
}

impl Schedule {
    pub fn new(args: &Args, roster: &Roster) -> Result<Self> {
        let challenges = match args.expedition {
            true => {
                let (colony, rank) = (args.colony, args.rank.unwrap_or(0));
                let kind = Kind::Expedition { colony, rank, roster: roster.clone() };
                vec![Challenge { name: "expedition".to_owned(), kind }]
            }
            false => levels(args, roster)?,
        };
        // Too many for a bot to try, and few enough digits for a spreadsheet to keep.
        let drawn = || random_seed() * 100_000 + random_seed() % 100_000;
        Ok(Self { challenges, games: args.games, first_seed: args.seed.unwrap_or_else(drawn) })
    }

    pub fn seed(&self, fixture: Fixture) -> u64 {
        self.first_seed.wrapping_add(fixture.game)
    }

    /// How many games each entrant has to play.
    pub fn total(&self) -> u64 {
        self.games * self.challenges.len() as u64
    }

    pub fn begin(&self, fixture: Fixture) -> Record {
        let seed = self.seed(fixture);
        match &self.challenges[fixture.challenge].kind {
            Kind::Level(level) => {
                let mut session = Session::new(level, seed);
                session.mark_assisted();
                session.set_timer(None);
                Record::Game(Box::new(session))
            }
            Kind::Expedition { colony, rank, roster } => {
                let in_turn = ColonyKind::ALL[fixture.game as usize % ColonyKind::ALL.len()];
                let colony = colony.unwrap_or(in_turn);
                Record::Run(Box::new(Expedition::of_colony(colony, seed, *rank, roster)))
            }
        }
    }

    pub fn most(&self) -> Most {
        let most = (0..self.challenges.len()).map(|challenge| {
            match self.begin(Fixture { challenge, game: 0 }) {
                Record::Game(session) => Most { queens: session.level().queens(), battles: None },
                Record::Run(run) => {
                    Most { queens: run.queens().len(), battles: Some(run.length()) }
                }
            }
        });
        most.max_by_key(|most| most.queens).expect("there is at least one challenge")
    }

    /// Such as "100 games of each of 3 levels".
    pub fn told(&self) -> String {
        let games = counted(self.games, "game");
        match &self.challenges[..] {
            [Challenge { kind: Kind::Level(level), .. }] => format!("{games} of {}", title(level)),
            [Challenge { kind: Kind::Expedition { rank, .. }, .. }] => {
                format!("{} at rank {rank}", counted(self.games, "expedition"))
            }
            levels => format!("{games} of each of {} levels", levels.len()),
        }
    }
}

fn levels(args: &Args, roster: &Roster) -> Result<Vec<Challenge>> {
    let (options, mut levels) = (&args.lineup.options, Vec::new());
    for path in &args.lineup.levels {
        let level = options.with_level(path).level(roster)?;
        // Files need not name their levels, or may name them alike.
        let name = if path.is_file() { path.to_string_lossy().into_owned() } else { level.slug() };
        levels.push((name, level));
    }
    if let Some(name) = &args.pack {
        let pack = pack(name, roster)?;
        levels.extend(pack.levels().iter().map(|level| (level.slug().to_owned(), level.level())));
    }
    if levels.is_empty() {
        let level = options.level(roster)?;
        levels.push((level.slug(), level));
    }
    let mut challenges: Vec<Challenge> = Vec::new();
    for (name, level) in levels {
        let name = printable(&name);
        if challenges.iter().any(|earlier| earlier.name == name) {
            return Err(Error::LevelTwice(name));
        }
        warn(level.warnings().iter().map(|warning| format!("{name}: {warning}")));
        challenges.push(Challenge { name, kind: Kind::Level(level) });
    }
    Ok(challenges)
}

/// A contest that lacked a level would be another contest, so a file that cannot be used stops it.
fn pack(name: &Path, roster: &Roster) -> Result<Pack> {
    let (typed, known) = (name.to_string_lossy(), Profile::read_only(roster.clone()).packs());
    let is_named = |pack: &&Pack| {
        let names = [Some(pack.key()), Some(pack.name()), pack.folder()];
        names.into_iter().flatten().any(|it| it.eq_ignore_ascii_case(&typed))
    };
    let pack = match known.iter().find(is_named) {
        // As with levels, a built-in name comes before a path, and a path before the data folder.
        Some(pack) if pack.folder().is_none() || !name.exists() => pack.clone(),
        _ if name.exists() => store::read_pack(name, roster)?,
        _ => {
            let known = printable(&Vec::from_iter(known.iter().map(Pack::key)).join(", "));
            return Err(Error::NoPack { name: printable(&typed), known });
        }
    };
    warn(pack.warnings().to_vec());
    pack.skipped().first().cloned().map_or(Ok(pack), |fault| Err(fault.into()))
}
