//! The command-line options that choose a game, which both programs share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueHint, value_parser};

use super::{Game, Profile};
use crate::campaign::Daily;
use crate::level::{BEES, FOOD, SIZE};
use crate::store::{self, Slot, Store, StoreError};
use crate::{Countdown, Level, LevelError, Replay, Roster, Session};

/// The options that choose a level.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[command(about = None, long_about = None)]
pub struct LevelOptions {
    /// A built-in level (see `avb levels`) or a level file [default: standard]
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    level: Option<PathBuf>,
    /// Rows and columns of the board, from 3 to 26
    #[arg(long, value_name = "N", value_parser = within(SIZE), allow_negative_numbers = true)]
    size: Option<u32>,
    /// Bees in the hive, from 1 to 1,000,000
    #[arg(long, value_name = "N", value_parser = within(BEES), allow_negative_numbers = true)]
    bees: Option<u32>,
    /// Food at the start, from 1 to 1,000,000
    #[arg(long, value_name = "N", value_parser = within(FOOD), allow_negative_numbers = true)]
    food: Option<u32>,
}

const SET_UP: [&str; 5] = ["level", "size", "bees", "food", "seed"];

/// The options that choose a game.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[command(about = None, long_about = None)]
pub struct GameOptions {
    #[command(flatten)]
    level: LevelOptions,
    /// The seed of the dice: one level and seed always give the same hive [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// End each turn by itself after this long, from 0.1 to 3,600
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timer: Option<Duration>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = SET_UP)]
    load: Option<PathBuf>,
    /// With --load, take the game up again from the start of this turn
    #[arg(long, value_name = "N", requires = "load", value_parser = within(1..=u32::MAX))]
    from_turn: Option<u32>,
    /// Go on with the latest unfinished game
    #[arg(long = "continue", conflicts_with_all = SET_UP, conflicts_with = "load")]
    resume: bool,
    /// Play today's daily hive, or that of a date such as 2026-12-25
    #[arg(long, value_name = "DATE", conflicts_with_all = SET_UP)]
    #[arg(conflicts_with_all = ["load", "resume"])]
    daily: Option<Option<Daily>>,
}

/// Why the options did not give a game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OptionsError {
    /// No level has that name.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// A level file or a save could not be read.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// `--continue` found no game.
    #[error("there is no unfinished game to continue")]
    NothingToContinue,
    /// `--from-turn` names a turn that the save does not have.
    #[error("the save has no turn {turn}: it runs from turn {first} to turn {last}")]
    #[non_exhaustive]
    NoSuchTurn {
        /// The turn asked for.
        turn: u32,
        /// The save's first turn.
        first: u32,
        /// Its last.
        last: u32,
    },
}

impl LevelOptions {
    /// The level that was asked for.
    ///
    /// # Errors
    /// `--level` is neither a level's name nor a level file.
    pub fn level(&self, roster: &Roster) -> Result<Level, OptionsError> {
        Ok(self.level_and_file(roster)?.0)
    }

    fn level_and_file(&self, roster: &Roster) -> Result<(Level, Option<&Path>), OptionsError> {
        let (mut level, file) = match self.level.as_deref() {
            None => (roster.default_level(), None),
            Some(path) => match roster.level(&path.to_string_lossy()) {
                Ok(level) => (level, None),
                Err(unknown) if !is_file_name(path) => return Err(unknown.into()),
                Err(_) => (store::read_level(path, roster)?, Some(path)),
            },
        };
        if let Some(size) = self.size {
            level = level.with_size(size as usize)?;
        }
        if let Some(bees) = self.bees {
            level = level.with_bees(bees)?;
        }
        if let Some(food) = self.food {
            level = level.with_food(food)?;
        }
        Ok((level, file))
    }
}

impl GameOptions {
    /// The seed, if one was given.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// Whether no option was given, so that a front end may open its menu.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the game asked for is the player's own, with `--continue`.
    pub fn continues(&self) -> bool {
        self.resume
    }

    /// Begins or loads the game that was asked for. A daily hive that was left unfinished goes on.
    ///
    /// # Errors
    /// The level or the save cannot be read, or there is no game to continue.
    pub fn game(&self, profile: &mut Profile) -> Result<Game, OptionsError> {
        let Some(date) = self.daily else { return self.game_afresh(profile) };
        let game = profile.daily_game(date.unwrap_or_else(profile.today));
        Ok(self.adjusted(game, profile))
    }

    /// As [`game`](Self::game), but a daily hive always starts again, as a script expects.
    ///
    /// # Errors
    /// The level or the save cannot be read, or there is no game to continue.
    pub fn game_afresh(&self, profile: &mut Profile) -> Result<Game, OptionsError> {
        let game = if self.resume {
            profile.latest_game().ok_or(OptionsError::NothingToContinue)?
        } else {
            let session = self.session(&profile.roster)?;
            profile.resume(Slot::default(), session)
        };
        Ok(self.adjusted(game, profile))
    }

    fn adjusted(&self, mut game: Game, profile: &mut Profile) -> Game {
        if self.from_turn.is_some() && self.load.is_none() {
            profile.notify("--from-turn was ignored: it needs --load");
        }
        if self.timer.is_some() {
            game.set_timer(self.timer, profile);
        }
        game
    }

    /// Starts or loads the game that was asked for, and gives the slot to autosave it in.
    ///
    /// # Errors
    /// The level or the save cannot be read, or there is no game to continue.
    pub fn start(
        &self,
        roster: &Roster,
        store: &mut Store,
    ) -> Result<(Slot, Session), OptionsError> {
        let (slot, mut session) = if self.resume {
            store.unfinished(roster).next().ok_or(OptionsError::NothingToContinue)?
        } else {
            (Slot::default(), self.session(roster)?)
        };
        if self.timer.is_some() {
            session.set_timer(self.timer);
        }
        Ok((slot, session))
    }

    fn session(&self, roster: &Roster) -> Result<Session, OptionsError> {
        if let Some(path) = &self.load {
            let session = store::read_save(path, roster)?;
            let Some(turn) = self.from_turn else { return Ok(session) };
            let mut replay = Replay::new(&session);
            let (first, last) = (replay.board().turn(), replay.last_turn());
            replay.seek_turn(turn);
            let reached = (replay.board().turn() == turn).then(|| replay.resume());
            return reached.ok_or(OptionsError::NoSuchTurn { turn, first, last });
        }
        if let Some(date) = self.daily {
            return Ok(date.unwrap_or_else(Daily::today).session());
        }
        let (level, file) = self.level.level_and_file(roster)?;
        let mut session = Session::new(&level, self.seed.unwrap_or_else(random_seed));
        session.level_file = file.map(|file| crate::text::printable(&file.to_string_lossy()));
        Ok(session)
    }
}

/// A seed for a new game, short enough to read out and type.
pub fn random_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}

/// The options that start the game of `session` again, such as `--level hard --seed 7`. `None` if
/// its level is no longer built in or in its file.
pub fn rematch(session: &Session, roster: &Roster) -> Option<String> {
    let level = session.level();
    let mut words = Vec::new();
    if let Some(daily) = Daily::of(session) {
        words.push(format!("--daily {daily}"));
    } else {
        let (name, base) = match &session.level_file {
            Some(file) if !Path::new(file).is_file() => return None,
            Some(file) => (shell_word(file), store::read_level(file, roster).ok()?),
            None => (level.slug(), roster.level(&level.slug()).ok()?),
        };
        let changed = base.with_size(level.size()).and_then(|base| base.with_bees(level.bees()));
        changed.ok()?.with_food(level.food()).ok().filter(|same| same.is_same_challenge(level))?;
        words.push(format!("--level {name}"));
        let numbers = |level: &Level| [level.size() as u32, level.bees(), level.food()];
        let pairs = ["size", "bees", "food"].iter().zip(numbers(level)).zip(numbers(&base));
        let overridden = pairs.filter(|((_, now), usual)| now != usual);
        words.extend(overridden.map(|((flag, now), _)| format!("--{flag} {now}")));
        words.push(format!("--seed {}", session.seed()));
    }
    let timer = session.timer().filter(|&timer| Some(timer) != level.timer());
    words.extend(timer.map(|timer| format!("--timer {}", timer.as_secs_f64())));
    Some(words.join(" "))
}

/// `word` as it must be typed into a shell, for a command that is shown to the player.
pub fn shell_word(word: &str) -> String {
    let word = crate::text::printable(word);
    let plain = word.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c));
    if plain { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

fn is_file_name(path: &Path) -> bool {
    path.exists() || path.extension().is_some() || path.components().count() > 1
}

fn within(range: std::ops::RangeInclusive<u32>) -> clap::builder::RangedI64ValueParser<u32> {
    value_parser!(u32).range(i64::from(*range.start())..=i64::from(*range.end()))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| Countdown::LIMITS.contains(time)).ok_or("use a number from 0.1 to 3600")
}
