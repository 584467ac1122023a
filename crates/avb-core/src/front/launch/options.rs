//! The command-line options that choose a game, which both programs share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, Parser, ValueHint, value_parser};

pub use super::file_kind::FileKind;
use crate::campaign::{Daily, HandError};
use crate::front::{Camp, Game, Profile};
use crate::level::slug;
use crate::limits::{BEES, FOOD, SIZE};
use crate::store::{self, Slot, Store, StoreError};
use crate::text::not_known;
use crate::{Level, LevelError, Loading, Replay, Roster, Session, Side, Species};

/// The options that choose a level.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[command(about = None, long_about = None)]
pub struct LevelOptions {
    /// A level's name (see `avb levels`) or a level file [default: standard]
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    level: Option<PathBuf>,
    /// For a campaign level, the cards to play with, as in harvester,thrower [default: its own]
    #[arg(long, value_name = "ANTS", value_delimiter = ',')]
    cards: Vec<String>,
    /// Rows and columns of the board, from 3 to 26
    #[arg(long, value_name = "N", value_parser = within(SIZE), allow_negative_numbers = true)]
    size: Option<u32>,
    /// Bees in the hive, from 1 to 1,000,000
    #[arg(long, value_name = "N", value_parser = within(BEES), allow_negative_numbers = true)]
    bees: Option<u32>,
    /// Food at the start, from 0 to 1,000,000
    #[arg(long, value_name = "N", value_parser = within(FOOD), allow_negative_numbers = true)]
    food: Option<u32>,
}

const SET_UP: [&str; 6] = ["level", "cards", "size", "bees", "food", "seed"];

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
    /// Go on with a saved game or expedition
    #[arg(long, value_name = "FILE", conflicts_with_all = SET_UP)]
    load: Option<PathBuf>,
    /// With --load, take the game up again from the start of this turn
    #[arg(long, value_name = "N", requires = "load", value_parser = within(1..=u32::MAX))]
    from_turn: Option<u32>,
    /// Go on with the game or the expedition that you left last
    #[arg(long = "continue", conflicts_with_all = SET_UP, conflicts_with = "load")]
    resume: bool,
    /// Play today's daily hive, or that of a date such as 2026-12-25
    #[arg(long, value_name = "DATE", conflicts_with_all = SET_UP)]
    #[arg(conflicts_with_all = ["load", "resume"])]
    daily: Option<Option<Daily>>,
}

/// Who is at the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Their games are saved, and a daily hive that they left goes on.
    Person,
    /// Its moves are not saved, and its daily hive always starts afresh.
    Script,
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
    /// `--cards` is no hand for the level.
    #[error("--cards: {0}")]
    Hand(#[from] HandError),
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
    /// The same changes, to the level with this name or in this file.
    #[must_use]
    pub fn with_level(&self, level: &Path) -> Self {
        Self { level: Some(level.into()), ..self.clone() }
    }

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
            Some(path) => match named(&path.to_string_lossy(), roster) {
                Ok(level) => (level, None),
                Err(unknown) if !is_file_name(path) => return Err(unknown.into()),
                Err(_) => (store::read_level(path, roster)?, Some(path)),
            },
        };
        if !self.cards.is_empty() {
            level = with_hand(&level, &self.cards, roster)?;
        }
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

    /// The expedition that a person goes on with: that in the file of `--load`, or with
    /// `--continue` one that they left after any game.
    ///
    /// # Errors
    /// The file holds an expedition that this program cannot play.
    pub fn run(&self, profile: &mut Profile) -> Result<Option<Camp>, OptionsError> {
        let camp = match &self.load {
            Some(file) if FileKind::of(file) == Some(FileKind::Run) => {
                Some(Camp::of_copy(store::read_expedition(file, &profile.roster)?, profile))
            }
            Some(_) => None,
            None => self.resume.then(|| profile.run_left_last()).flatten(),
        };
        if camp.is_some() && self.timer.is_some() {
            profile.notify("--timer was ignored: an expedition has none");
        }
        if camp.is_some() && self.load.is_some() && self.from_turn.is_some() {
            profile.notify("--from-turn was ignored: an expedition goes on from where it stopped");
        }
        Ok(camp)
    }

    /// Begins or loads the game that a person asked for.
    ///
    /// # Errors
    /// The level or the save cannot be read, or there is no game to continue.
    pub fn game(&self, profile: &mut Profile) -> Result<Game, OptionsError> {
        self.game_for(Player::Person, profile, Loading::finish)
    }

    /// Begins or loads the game that `player` asked for. `load` takes a save to its end, and may
    /// show its progress.
    ///
    /// # Errors
    /// The level or the save cannot be read, or there is no game to continue.
    pub fn game_for(
        &self,
        player: Player,
        profile: &mut Profile,
        load: fn(Loading) -> Session,
    ) -> Result<Game, OptionsError> {
        let mut game = if self.resume {
            let game = profile.latest_game().and_then(|latest| latest.resume(profile, load));
            game.ok_or(OptionsError::NothingToContinue)?
        } else if let Some(path) = &self.load {
            let session = load(store::begin_reading_save(path, &profile.roster)?);
            let (slot, turn) = (Slot::of_copy(session.attempt), session.board().turn());
            // A game that is taken up from an earlier turn is one of its own.
            let session = self.rewound(session)?;
            profile
                .resume(if session.board().turn() < turn { Slot::default() } else { slot }, session)
        } else if let Some(daily) = self.daily.map(|date| date.unwrap_or_else(profile.today)) {
            match player {
                Player::Person => {
                    let (slot, session) = profile.store.daily_game(daily, &profile.roster);
                    profile.resume(slot, session)
                }
                Player::Script => Game::new(daily.session()),
            }
        } else {
            let (level, file) = self.level.level_and_file(&profile.roster)?;
            level.warnings().iter().for_each(|warning| profile.notify(warning));
            let mut session = Session::new(&level, self.seed.unwrap_or_else(profile.new_seed));
            session.level_file = file.and_then(Path::to_str).map(str::to_owned);
            Game::new(session)
        };
        if player == Player::Script {
            game = game.for_a_script();
        }
        self.tell_of_ignored(profile);
        if self.timer.is_some() {
            game.set_timer(self.timer, profile);
        }
        Ok(game)
    }

    /// Gives a notice for an option that clap lets through, but that has no effect.
    pub fn tell_of_ignored(&self, profile: &mut Profile) {
        if self.from_turn.is_some() && self.load.is_none() {
            profile.notify("--from-turn was ignored: it needs --load");
        }
    }

    fn rewound(&self, session: Session) -> Result<Session, OptionsError> {
        let Some(turn) = self.from_turn else { return Ok(session) };
        let mut replay = Replay::new(&session);
        let (first, last) = (replay.board().turn(), replay.last_turn());
        replay.seek_turn(turn);
        let reached = (replay.board().turn() == turn).then(|| replay.resume());
        reached.ok_or(OptionsError::NoSuchTurn { turn, first, last })
    }
}

/// Parses the process's arguments. An error quotes them, so it is made from the words as they are
/// `shown`, which must be safe to send to a terminal.
///
/// # Errors
/// Wrong usage, or a request for help or the version.
pub fn parse<P: Parser>(words: &[OsString], shown: fn(&str) -> String) -> Result<P, clap::Error> {
    let shown = words.iter().map(|word| shown(&word.to_string_lossy()));
    P::try_parse_from(words).map_err(|error| P::try_parse_from(shown).err().unwrap_or(error))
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
        let name = match &session.level_file {
            Some(file) => Path::new(file).is_file().then(|| file.clone())?,
            // Its pack knows it under the name that it now has.
            None => match Store::open().read_only().pack_of(level, roster) {
                Some((pack, index)) => typed_name(&pack.levels()[index].level()),
                None => typed_name(level),
            },
        };
        let mut options = LevelOptions::default().with_level(name.as_ref());
        let usual = options.level(roster).ok()?;
        words.push(format!("--level {}", file_argument(&name)?));
        let hand =
            |level: &Level| Vec::from_iter(level.ants().iter().map(|it| it.key().to_owned()));
        if hand(level) != hand(&usual) {
            options.cards = hand(level);
            words.push(format!("--cards {}", options.cards.join(",")));
        }
        let mut changed = |flag, number: fn(&Level) -> u32| {
            let own = Some(number(level)).filter(|&own| own != number(&usual));
            own.inspect(|own| words.push(format!("--{flag} {own}")))
        };
        options.size = changed("size", |level| level.rows() as u32);
        options.bees = changed("bees", Level::bees);
        options.food = changed("food", Level::food);
        options.level(roster).ok()?.is_same_challenge(level).then_some(())?;
        words.push(format!("--seed {}", session.seed()));
    }
    let timer = session.timer().filter(|&timer| Some(timer) != level.timer());
    words.extend(timer.map(|timer| format!("--timer {}", timer.as_secs_f64())));
    Some(words.join(" "))
}

/// `file` as it must be typed into a shell, or `None` if a terminal could not show it.
pub fn file_argument(file: &str) -> Option<String> {
    let is_shown = |c: char| {
        let alone = c.to_string();
        crate::text::printable(&alone) == alone || (c.is_whitespace() && !c.is_control())
    };
    let file = if file.starts_with('-') { format!("./{file}") } else { file.to_owned() };
    Some(shlex::try_quote(&file).ok().filter(|_| file.chars().all(is_shown))?.into_owned())
}

/// What `--level` takes for `level`: its slug, after the folder if it is in a pack of the player's.
pub fn typed_name(level: &Level) -> String {
    level.pack_folder().map_or_else(|| level.slug(), |folder| format!("{folder}/{}", level.slug()))
}

/// The level called `name`: the roster's, or else one in the data folder, unless a file has that name.
///
/// # Errors
/// There is none.
pub fn named(name: &str, roster: &Roster) -> Result<Level, LevelError> {
    roster.level(name).or_else(|unknown| {
        let mut store = Store::open().read_only();
        let own = match name.split_once('/') {
            _ if Path::new(name).is_file() => None,
            Some((folder, name)) => store.pack_in(folder, roster).and_then(|pack| {
                Some(pack.levels().iter().find(|level| level.slug() == slug(name))?.level())
            }),
            None => store.own_levels(roster).into_iter().find_map(|(file, level)| {
                (level.slug() == slug(name) || file == name).then_some(level)
            }),
        };
        own.ok_or(unknown)
    })
}

fn with_hand(level: &Level, cards: &[String], roster: &Roster) -> Result<Level, HandError> {
    let (pack, index) = Store::open().read_only().pack_of(level, roster).ok_or(HandError::Fixed)?;
    let keys: Vec<_> = cards.iter().map(|card| card.trim().to_lowercase()).collect();
    let hand = pack.levels()[index].with_hand(&Vec::from_iter(keys.iter().map(String::as_str)));
    hand.map_err(|error| match error {
        HandError::NotWon(key) if roster.find(&key).is_none() => {
            let ants = roster.species().iter().filter(|it| it.side() == Side::Ant);
            LevelError::new(not_known("ant", &key, ants.map(Species::key))).into()
        }
        other => other,
    })
}

fn is_file_name(path: &Path) -> bool {
    path.exists() || path.extension().is_some() || path.components().count() > 1
}

fn within(range: std::ops::RangeInclusive<u32>) -> clap::builder::RangedI64ValueParser<u32> {
    value_parser!(u32).range(i64::from(*range.start())..=i64::from(*range.end()))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    super::link::timer(text).ok_or("use a number from 0.1 to 3600")
}
