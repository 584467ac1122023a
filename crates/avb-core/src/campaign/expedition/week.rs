//! One expedition a week, the same for everyone.

use std::fmt;
use std::str::FromStr;

use jiff::civil::{ISOWeekDate, Weekday};

use super::{ColonyKind, Expedition};
use crate::campaign::Daily;
use crate::dice::Stream;
use crate::text::excerpt;
use crate::{Dice, Roster};

/// An ISO week, which begins on Monday in UTC. It parses and displays as `2026-W52`.
///
/// ```
/// use avb_core::campaign::Week;
///
/// let week = Week::of("2027-01-03".parse()?);
/// assert_eq!(week.to_string(), "2026-W53");
/// assert_eq!(week.expedition().week(), Some(week));
/// # Ok::<(), avb_core::campaign::ParseDailyError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Week {
    year: i16,
    number: i8,
}

/// The text was not a week.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a week: type it as in 2026-W52, or type one of its dates")]
pub struct ParseWeekError(String);

impl Week {
    /// The week that `day` lies in.
    pub fn of(day: Daily) -> Self {
        let date = day.date().iso_week_date();
        Self { year: date.year(), number: date.week() }
    }

    /// As in `week of 2026-12-21`, which is its Monday. Few players know a week by its number.
    pub(crate) fn name(self) -> String {
        let monday = ISOWeekDate::new(self.year, self.number, Weekday::Monday);
        format!("week of {}", monday.map_or_else(|_| self.to_string(), |it| it.date().to_string()))
    }

    /// The colony of its expedition, open or not. They take turns.
    pub fn colony(self) -> ColonyKind {
        ColonyKind::ALL[self.number as usize % ColonyKind::ALL.len()]
    }

    /// A new run of its expedition: at rank 0, with the built-in insects alone.
    pub fn expedition(self) -> Expedition {
        let digits = i64::from(self.year) * 100 + i64::from(self.number);
        let seed = Dice::on(Stream::Daily, digits as u64).next_seed();
        let mut run = Expedition::of_colony(self.colony(), seed, 0, &Roster::new());
        run.state.week = Some(self.to_string());
        run
    }
}

impl fmt::Display for Week {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-W{:02}", self.year, self.number)
    }
}

impl FromStr for Week {
    type Err = ParseWeekError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbered = || {
            let upper = text.trim().to_ascii_uppercase();
            let (year, number) = upper.split_once("-W")?;
            let week = Self { year: year.parse().ok()?, number: number.parse().ok()? };
            ISOWeekDate::new(week.year, week.number, Weekday::Monday).is_ok().then_some(week)
        };
        let dated = || text.parse().ok().map(Self::of);
        numbered().or_else(dated).ok_or_else(|| ParseWeekError(excerpt(text)))
    }
}
