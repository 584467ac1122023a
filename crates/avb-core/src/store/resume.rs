//! Finding the game that the player left, so that choosing it again does not start it over.

use super::{Slot, Store};
use crate::campaign::{self, Daily};
use crate::{Roster, Session};

/// How many unfinished games to look through. Each is loaded whole.
const RECENT: usize = 10;

impl Store {
    /// The game of `daily` that was left unfinished, or else a new one.
    pub fn daily_game(&mut self, daily: Daily, roster: &Roster) -> (Slot, Session) {
        let begun =
            self.unfinished(roster).take(RECENT).find(|(_, game)| Daily::of(game) == Some(daily));
        begun.unwrap_or_else(|| (Slot::default(), daily.session()))
    }

    /// The latest campaign game that was left unfinished, after its [`campaign::position`].
    pub fn campaign_game(&mut self, roster: &Roster) -> Option<(usize, Slot, Session)> {
        let mut recent = self.unfinished(roster).take(RECENT);
        recent.find_map(|(slot, game)| Some((campaign::position(game.level())?, slot, game)))
    }
}
