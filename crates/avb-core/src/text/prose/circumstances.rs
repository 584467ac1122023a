//! What only some levels have: a goal, powers, a wind, leaves and ants that move.

use super::places::places;
use crate::text::{self, counted};
use crate::words::list;
use crate::{Board, Body, GoalStanding, Level, Power};

/// The goal and how it stands, as in "Goal missed: Lose no harvester."
pub fn goal(board: &Board) -> Option<String> {
    let standing = match board.goal_standing()? {
        GoalStanding::Open => "Goal",
        GoalStanding::Met => "Goal met",
        GoalStanding::Missed => "Goal missed",
    };
    Some(format!("{standing}: {}", text::goal(board.level())?))
}

/// What each power of `level` does, if it has any.
pub fn powers(level: &Level) -> Option<String> {
    let is_had = |&&power: &&Power| (0..level.rows()).any(|row| level.power(row) == Some(power));
    let told = Power::ALL.iter().filter(is_had);
    let told = String::from_iter(told.map(|it| format!(" {}: {}", it.name(), it.description())));
    (!told.is_empty()).then(|| format!("You may play one queen's power in this battle.{told}"))
}

/// A line for each that bears on this turn.
pub fn circumstances(board: &Board) -> Vec<String> {
    [passing(board), lasting(board)].concat()
}

/// Those that change from turn to turn.
pub(super) fn passing(board: &Board) -> Vec<String> {
    let leaves =
        board.bars().map(|(at, turns)| format!("{at} for {}", counted(turns.into(), "turn")));
    let mobile = board.ants().map(Body::place).filter(|&at| board.moves_from(at).next().is_some());
    let lines = [
        text::wind(board),
        line("A leaf bars", list(leaves, "and")),
        line("You can move the ant at", places(mobile)),
    ];
    lines.into_iter().flatten().filter(|_| board.outcome().is_none()).collect()
}

/// The powers and the goal. A listener hears them as the game opens, and then of any change.
pub fn lasting(board: &Board) -> Vec<String> {
    let powers = board.powers().map(|(row, power)| format!("{} {}", row + 1, power.name()));
    let powers = line("Powers, by row:", list(powers, "and"));
    powers.filter(|_| board.outcome().is_none()).into_iter().chain(goal(board)).collect()
}

fn line(name: &str, items: String) -> Option<String> {
    (!items.is_empty()).then(|| format!("{name} {items}."))
}
