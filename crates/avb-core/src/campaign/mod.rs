//! Reasons to come back: the campaign, the daily hive, and the records that they leave.

mod daily;
mod records;

pub use daily::{Daily, ParseDailyError};
pub use records::{Record, Records};

use crate::{Board, Level, Outcome, Session};

const LEVELS: &[&str] = &[
    include_str!("../../levels/campaign/01-first-harvest.toml"),
    include_str!("../../levels/campaign/02-hold-the-line.toml"),
    include_str!("../../levels/campaign/03-read-the-wind.toml"),
    include_str!("../../levels/campaign/04-the-trap.toml"),
    include_str!("../../levels/campaign/05-first-blood.toml"),
    include_str!("../../levels/campaign/06-the-wall.toml"),
    include_str!("../../levels/campaign/07-bad-air.toml"),
    include_str!("../../levels/campaign/08-close-quarters.toml"),
    include_str!("../../levels/campaign/09-famine.toml"),
    include_str!("../../levels/campaign/10-against-the-clock.toml"),
    include_str!("../../levels/campaign/11-one-trick.toml"),
    include_str!("../../levels/campaign/12-the-flood.toml"),
    include_str!("../../levels/campaign/13-killer-swarm.toml"),
    include_str!("../../levels/campaign/14-the-last-stand.toml"),
];

/// The campaign's levels, in order.
pub fn levels() -> Vec<Level> {
    LEVELS.iter().map(|toml| Level::built_in(toml)).collect()
}

/// Where `level` comes in the campaign, from 0. A level with changed numbers is no part of it.
pub fn position(level: &Level) -> Option<usize> {
    levels().iter().position(|own| own.is_same_challenge(level))
}

/// The campaign level that follows `level`.
pub fn level_after(level: &Level) -> Option<Level> {
    LEVELS.get(position(level)? + 1).map(|toml| Level::built_in(toml))
}

/// The stars that `board` has earned: 3 for a win with every queen, 2 for a win with more than
/// half of them, 1 for any other win, and otherwise 0.
pub fn stars(board: &Board) -> u8 {
    match board.queens_alive() {
        _ if board.outcome() != Some(Outcome::Won) => 0,
        alive if alive == board.size() => 3,
        alive if 2 * alive > board.size() => 2,
        _ => 1,
    }
}

/// The [`stars`] that the player keeps for a game: none if it was assisted, or is not
/// [from the opening](Session::is_from_opening).
pub fn stars_awarded(session: &Session) -> u8 {
    if session.can_set_records() { stars(session.board()) } else { 0 }
}
