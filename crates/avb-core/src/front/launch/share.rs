//! What goes out to a friend.

use std::fmt;

use crate::campaign::{Daily, Expedition};
use crate::front::{Link, Profile};
use crate::text::ending;
use crate::{Level, Roster, Session};

/// A game, as it is told to a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// Which game it is and how it went, in a line or two.
    pub lines: String,
    /// The [`Link`] that starts it, from its `#` on.
    pub link: String,
    /// The command that does so where no page is served.
    pub command: String,
}

impl Share {
    /// `None`, with a notice, if the level is too large for a link.
    pub fn of(session: &Session, profile: &mut Profile) -> Option<Self> {
        if let Some(daily) = Self::of_daily(session, &profile.roster) {
            return Some(daily);
        }
        let link = Link::of(session, &profile.roster);
        let mut share = Self::with(session.level(), link, profile)?;
        share.lines.extend(ending(session.board()).map(|story| format!("\n{story}")));
        Some(share)
    }

    /// The same for a level that is yet to be played.
    pub(crate) fn of_level(level: &Level, profile: &mut Profile) -> Option<Self> {
        Self::with(level, Link::of_level(level, &profile.roster), profile)
    }

    /// The same for an expedition, once it is over.
    pub fn of_run(run: &Expedition) -> Option<Self> {
        let (lines, command) = run.result()?;
        Some(Self { lines, command, link: Link::of_run(run) })
    }

    /// The same for a daily hive, once it is over.
    pub(in crate::front) fn of_daily(session: &Session, roster: &Roster) -> Option<Self> {
        let (lines, command) = Daily::result(session)?;
        Some(Self { lines, command, link: Link::of(session, roster)? })
    }

    fn with(level: &Level, link: Option<String>, profile: &mut Profile) -> Option<Self> {
        let Some(link) = link else {
            profile.notify("this level is too large for a link: send it as a file");
            return None;
        };
        let lines = format!("Ants versus Bees: {}", level.name());
        Some(Self { lines, command: format!("avb-gui --link \"{link}\""), link })
    }
}

/// Its lines, and then its command.
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.lines, self.command)
    }
}
