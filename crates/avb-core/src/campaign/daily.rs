//! One game a day, the same for everyone.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;

use crate::dice::Stream;
use crate::text::{counted, excerpt};
use crate::{Dice, Level, Outcome, Session};

const NAME_PREFIX: &str = "Daily hive ";

/// What the days choose among. A date must give the same game in every release, so this list, and
/// the numbers that it pins, never change.
const KINDS: [&str; 5] = [
    "description = 'A steady swarm.'\nfood = 3\nbees = 50\nwave = [2, 4]\nswarm = { bee = 9, killer = 1 }",
    "description = 'Wild waves, large and small.'\nfood = 4\nbees = 55\nwave = [1, 7]\nswarm = { bee = 14, killer = 1 }",
    "description = 'Killers are about.'\nfood = 4\nbees = 40\nwave = [1, 4]\nswarm = { bee = 3, killer = 1 }",
    "description = 'A wide meadow and a long siege.'\nsize = 6\nfood = 3\nbees = 80\nwave = [3, 7]\nswarm = { bee = 7, killer = 1 }",
    "description = 'A narrow nest.'\nsize = 4\nfood = 5\nbees = 36\nwave = [1, 4]\nswarm = { bee = 9, killer = 1 }",
];
const SPECIES: &str = include_str!("../../levels/daily-species.toml");

/// The daily hive of one UTC date. It parses and displays as `2026-12-25`.
///
/// ```
/// let daily: avb_core::campaign::Daily = "2026-12-25".parse()?;
/// assert_eq!(daily.session().level().name(), "Daily hive 2026-12-25");
/// # Ok::<(), avb_core::campaign::ParseDailyError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Daily(Date);

/// The text was not a date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a date: type year-month-day, as in 2026-12-25")]
pub struct ParseDailyError(String);

impl Daily {
    /// Today's, by the system clock in UTC.
    #[cfg(feature = "options")]
    pub fn today() -> Self {
        Self(jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date())
    }

    /// The daily hive that `session` is a game of, if it is one.
    pub fn of(session: &Session) -> Option<Self> {
        let daily: Self = session.level().name().strip_prefix(NAME_PREFIX)?.parse().ok()?;
        let own = daily.session();
        (own.seed() == session.seed() && own.level().is_same_challenge(session.level()))
            .then_some(daily)
    }

    /// A new game of it.
    pub fn session(self) -> Session {
        let (year, month, day) = (self.0.year(), self.0.month(), self.0.day());
        let digits = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
        let mut dice = Dice::on(Stream::Daily, digits as u64);
        let kind = KINDS[dice.below(KINDS.len() as u32) as usize];
        let level = Level::built_in(&format!("name = '{NAME_PREFIX}{self}'\n{kind}\n{SPECIES}"));
        Session::new(&level, dice.next_seed())
    }

    /// A few lines to paste to a friend, if `session` is a daily hive that has ended.
    pub fn share(session: &Session) -> Option<String> {
        let (daily, board) = (Self::of(session)?, session.board());
        let symbol = |row| if board.is_queen_alive(row) { '♛' } else { '✗' };
        let queens: String = (0..board.size()).map(symbol).collect();
        let result = match board.outcome()? {
            Outcome::Won if board.queens_alive() == board.size() => "Perfect",
            Outcome::Won => "Won",
            Outcome::QueensLost => "Lost",
            Outcome::Starved => "Starved",
        };
        let turns = counted((board.turn() - 1).into(), "turn");
        let marks = [
            (session.is_retry(), ", on a retry"),
            (session.is_assisted(), ", assisted"),
            (!session.is_from_opening(), ", not from the opening"),
        ];
        let help: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
        Some(format!(
            "Ants versus Bees, daily hive {daily}\n{queens} {result} in {turns}{help}\navb --daily {daily}"
        ))
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Daily {
    type Err = ParseDailyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self).map_err(|_| ParseDailyError(excerpt(text)))
    }
}
