//! One game a day, the same for everyone.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use jiff::civil::Date;

use crate::dice::Stream;
use crate::order::gather;
use crate::text::{counted, excerpt};
use crate::{Dice, LevelSpec, Outcome, Roster, Session, StatsSpec};

const NAME_PREFIX: &str = "Daily hive ";

/// What the days choose among. A date must give the same game in every release, so this list, and
/// the numbers that it pins, never change.
const KINDS: [DayKind; 5] = [
    DayKind { about: "A steady swarm.", size: 5, food: 3, bees: 50, wave: [2, 4], odds: 9 },
    DayKind {
        about: "Wild waves, large and small.",
        size: 5,
        food: 4,
        bees: 55,
        wave: [1, 7],
        odds: 14,
    },
    DayKind { about: "Killers are about.", size: 5, food: 4, bees: 40, wave: [1, 4], odds: 3 },
    DayKind {
        about: "A wide meadow and a long siege.",
        size: 6,
        food: 3,
        bees: 80,
        wave: [3, 7],
        odds: 7,
    },
    DayKind { about: "A narrow nest.", size: 4, food: 5, bees: 36, wave: [1, 4], odds: 9 },
];
/// Each with its cost, armor and damage. They stay as they are if the species' own are tuned.
const ANTS: [(&str, [u32; 3]); 5] = [
    ("harvester", [1, 1, 0]),
    ("thrower", [2, 2, 2]),
    ("nasty", [5, 1, 2]),
    ("skunk", [7, 1, 1]),
    ("schwarzenegger", [9, 12, 3]),
];
const BEES: [(&str, [u32; 3]); 2] = [("bee", [0, 2, 1]), ("killer", [0, 9, 2])];

struct DayKind {
    about: &'static str,
    size: u32,
    food: u32,
    bees: u32,
    wave: [u32; 2],
    /// How many regular bees hatch for each killer.
    odds: u32,
}

impl DayKind {
    fn spec(&self, name: String) -> LevelSpec {
        let stats = ANTS.iter().chain(&BEES).map(|&(key, [cost, armor, damage])| {
            let cost = Some(cost).filter(|&cost| cost > 0);
            (
                key.to_owned(),
                StatsSpec {
                    cost,
                    armor: Some(armor),
                    damage: Some(damage),
                    ..StatsSpec::default()
                },
            )
        });
        LevelSpec {
            name,
            description: self.about.to_owned(),
            size: Some(self.size),
            food: Some(self.food),
            bees: Some(self.bees),
            wave: Some(self.wave),
            ants: Some(ANTS.map(|(key, _)| key.to_owned()).into()),
            swarm: Some(gather([("bee".to_owned(), self.odds), ("killer".to_owned(), 1)])),
            stats: gather(stats),
            ..LevelSpec::default()
        }
    }
}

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

    /// That of the day on which this time since 1970 falls.
    pub(crate) fn at(time: Duration) -> Option<Self> {
        let time = jiff::Timestamp::from_second(time.as_secs().try_into().ok()?).ok()?;
        Some(Self(jiff::tz::Offset::UTC.to_datetime(time).date()))
    }

    /// The daily hive that `session` is a game of, if it is one.
    pub fn of(session: &Session) -> Option<Self> {
        let daily: Self = session.level().name().strip_prefix(NAME_PREFIX)?.parse().ok()?;
        let own = daily.session();
        (own.seed() == session.seed() && own.level().is_same_challenge(session.level()))
            .then_some(daily)
    }

    pub(super) fn date(self) -> Date {
        self.0
    }

    pub(super) fn day_before(self) -> Option<Self> {
        self.0.yesterday().ok().map(Self)
    }

    /// A new game of it.
    pub fn session(self) -> Session {
        let (year, month, day) = (self.0.year(), self.0.month(), self.0.day());
        let digits = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
        let mut dice = Dice::on(Stream::Daily, digits as u64);
        let spec =
            KINDS[dice.below(KINDS.len() as u32) as usize].spec(format!("{NAME_PREFIX}{self}"));
        let level = spec.build(&Roster::new()).expect("the tests play every kind of day");
        Session::new(&level, dice.next_seed())
    }

    /// A few lines to paste to a friend, if `session` is a daily hive that has ended.
    pub fn share(session: &Session) -> Option<String> {
        Self::result(session).map(|(lines, command)| format!("{lines}\n{command}"))
    }

    /// The lines on how it went, and the command that plays it.
    pub(crate) fn result(session: &Session) -> Option<(String, String)> {
        let (daily, board) = (Self::of(session)?, session.board());
        let symbol = |row| if board.is_queen_alive(row) { '♛' } else { '✗' };
        let queens: String = (0..board.rows()).map(symbol).collect();
        let result = match board.outcome()? {
            Outcome::Won if board.queens_alive() == board.rows() => "Perfect",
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
        let lines =
            format!("Ants versus Bees, daily hive {daily}\n{queens} {result} in {turns}{help}");
        Some((lines, format!("avb --daily {daily}")))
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
