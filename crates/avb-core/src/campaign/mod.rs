//! Reasons to come back: packs of levels, the daily hive, expeditions, and the records that they leave.

mod built_in;
mod catalogue;
mod daily;
mod expedition;
mod first_wins;
mod met;
mod pack;
mod pack_file;
mod pack_folder;
mod pack_level;
mod progress;
mod records;
mod streaks;

pub use daily::{Daily, ParseDailyError};
#[doc(hidden)]
pub use expedition::BattleCounts;
pub(crate) use expedition::swarm;
pub use expedition::{
    Access, Choosing, ColonyKind, Earnings, Expedition, ExpeditionError, Offer, OfferKind,
    ParseColonyError, ParseWeekError, Phase, PickError, Prize, RunRecord, Waypoint, Week,
};
pub use pack::{Chapter, Pack};
pub use pack_file::PackError;
pub use pack_level::{HandError, PackLevel};
pub use progress::{Progress, Record};
pub use records::Records;

use crate::{Board, Level, Outcome, Session};

/// The built-in pack that `level` belongs to, and its [position](Pack::position) there.
pub fn find(level: &Level) -> Option<(Pack, usize)> {
    Pack::built_in().into_iter().find_map(|pack| pack.position(level).map(|index| (pack, index)))
}

/// The levels of the [original](Pack::original) campaign, in order.
pub fn levels() -> Vec<Level> {
    Pack::original().levels().iter().map(PackLevel::level).collect()
}

/// Where `level` comes in the original campaign, from 0. A level with changed numbers is no part
/// of it.
pub fn position(level: &Level) -> Option<usize> {
    Pack::original().position(level)
}

/// The level that follows `level` in the original campaign.
pub fn level_after(level: &Level) -> Option<Level> {
    let pack = Pack::original();
    pack.levels().get(pack.position(level)? + 1).map(PackLevel::level)
}

/// The stars that `board` has earned: 3 for a win with every queen, 2 for a win with more than
/// half of them, 1 for any other win, and otherwise 0. Where a level
/// [needs](Level::queens_needed) several queens, those count as one, so a bare win is one star.
pub fn stars(board: &Board) -> u8 {
    match board.queens_alive() {
        _ if board.outcome() != Some(Outcome::Won) => 0,
        alive if alive == board.level().queens() => 3,
        alive if alive >= queens_for_two_stars(board.level()) => 2,
        _ => 1,
    }
}

pub(crate) fn queens_for_two_stars(level: &Level) -> usize {
    (level.queens() + level.queens_needed() - 1) / 2 + 1
}

/// The [`stars`] that the player keeps for a game: none if it was assisted, or is not
/// [from the opening](Session::is_from_opening).
pub fn stars_awarded(session: &Session) -> u8 {
    if session.can_set_records() { stars(session.board()) } else { 0 }
}
