//! The daily hives that have been won in a row, each on its own day.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Daily, Records, stars_awarded};
use crate::Session;
use crate::order::gather;

/// Which daily hives were played on their own days.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Timeliness {
    /// Those that have been won only on another day. A win with no date counts as on its own.
    off_day: BTreeSet<String>,
    /// The latest to have been played on its own day, which may be finished after midnight.
    begun: Option<String>,
}

impl Records {
    /// How many daily hives in a row have been won without help, each on its own day, up to `today`
    /// or the day before.
    pub fn daily_streak(&self, today: Daily) -> u32 {
        self.streak_to(Some(today)).max(self.streak_to(today.day_before()))
    }

    /// The longest such streak that there has been.
    pub fn longest_daily_streak(&self) -> u32 {
        let days = self.daily.keys().filter(|day| self.counts(day));
        // The keys are dates, and so are in order.
        let days: Vec<Daily> = days.flat_map(|day| day.parse()).collect();
        let streaks = days.chunk_by(|&day, next| next.day_before() == Some(day));
        streaks.map(|days| days.len() as u32).max().unwrap_or(0)
    }

    fn streak_to(&self, last: Option<Daily>) -> u32 {
        let days = std::iter::successors(last, |day| day.day_before());
        days.take_while(|day| self.counts(&day.to_string())).count() as u32
    }

    fn counts(&self, day: &str) -> bool {
        self.daily.contains_key(day) && !self.timeliness.off_day.contains(day)
    }

    /// Notes whether a daily hive is being played on its own day. Call it before it is entered.
    pub(super) fn note_the_day(&mut self, session: &Session, today: Daily) {
        let Some(daily) = Daily::of(session) else { return };
        let (day, counted) = (daily.to_string(), self.counts(&daily.to_string()));
        let Timeliness { off_day, begun } = &mut self.timeliness;
        if daily == today {
            *begun = Some(day.clone());
        }
        let is_in_time =
            begun.as_ref() == Some(&day) && (daily == today || today.day_before() == Some(daily));
        match stars_awarded(session) {
            0 => {}
            _ if is_in_time || counted => _ = off_day.remove(&day),
            _ => _ = off_day.insert(day),
        }
    }

    /// Call it before the wins of `other` are merged.
    pub(super) fn merge_timeliness(&mut self, other: &Self) {
        let (ours, theirs) = (&self.timeliness, &other.timeliness);
        let off_day = ours.off_day.union(&theirs.off_day);
        let off_day = off_day.filter(|day| !self.counts(day) && !other.counts(day));
        self.timeliness = Timeliness {
            off_day: gather(off_day.cloned()),
            begun: ours.begun.clone().max(theirs.begun.clone()),
        };
    }
}
