//! The daily hives that have been won in a row.

use std::collections::BTreeSet;

use super::{Daily, Records};

impl Records {
    /// How many daily hives in a row have been won without help, up to `today` or the day before.
    pub fn daily_streak(&self, today: Daily) -> u32 {
        self.streak_to(Some(today)).max(self.streak_to(today.day_before()))
    }

    /// The longest such streak that there has been.
    pub fn longest_daily_streak(&self) -> u32 {
        let days: BTreeSet<Daily> = self.daily.keys().flat_map(|day| day.parse()).collect();
        let streaks = days.iter().scan(0, |streak, day| {
            let follows = day.day_before().is_some_and(|before| days.contains(&before));
            *streak = if follows { *streak + 1 } else { 1 };
            Some(*streak)
        });
        streaks.max().unwrap_or(0)
    }

    fn streak_to(&self, last: Option<Daily>) -> u32 {
        let days = std::iter::successors(last, |day| day.day_before());
        days.take_while(|&day| self.daily(day).is_some()).count() as u32
    }
}
