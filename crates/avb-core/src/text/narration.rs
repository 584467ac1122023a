//! Events and endings as a few plain sentences.

use super::story::Story;
use crate::words::{counted, list};
use crate::{Board, Command, Event, Level, Outcome};

/// What one command did, grouped into a few sentences however many bees there were, in the
/// order that each thing began.
///
/// The ending is left to [`ending`].
pub fn narrate(events: &[Event], level: &Level) -> Vec<String> {
    let mut told: Vec<_> = Story::of(events, level).clauses().map(sentence).collect();
    if told.is_empty() {
        told.push("Nothing stirred.".to_owned());
    }
    told
}

/// Why the game ended and how many queens lived, or `None` while it goes on.
pub fn ending(board: &Board) -> Option<String> {
    let (alive, size) = (board.queens_alive(), board.level().queens());
    let turns = counted((board.turn() - 1).into(), "turn");
    Some(match board.outcome()? {
        Outcome::Won if size == 1 => {
            format!("You won! The last bee is gone after {turns}, and the last queen lived.")
        }
        Outcome::QueensLost if size == 1 => format!("You lost: the last queen died after {turns}."),
        Outcome::Won if (alive, size) == (2, 2) => {
            format!("A perfect win! The last bee is gone after {turns}, and both queens lived.")
        }
        Outcome::QueensLost if (alive, size) == (0, 2) => {
            format!("You lost: both queens are dead after {turns}.")
        }
        Outcome::Won if alive == size => {
            format!(
                "A perfect win! The last bee is gone after {turns}, and all {size} queens lived."
            )
        }
        Outcome::Won => {
            format!(
                "You won! The last bee is gone after {turns}, and {alive} of {size} queens lived."
            )
        }
        Outcome::QueensLost if alive > 0 => format!(
            "You lost: only {alive} of {size} queens lived after {turns}, and the colony needs {}.",
            board.level().queens_needed()
        ),
        Outcome::QueensLost => {
            format!("You lost: every queen is dead, all {size} of them, after {turns}.")
        }
        Outcome::Starved => format!(
            "You lost: the colony starved, with no food and no ant after {turns}. \
             {alive} of {size} queens lived."
        ),
    })
}

/// `harvester a1 a2 and thrower d3`, much as it is typed, or `nothing`. Any other commands follow, in brackets.
pub(crate) fn placing(commands: &[Command], level: &Level) -> String {
    let groups = level.ants().iter().filter_map(|ant| {
        let places = commands.iter().filter_map(|command| match command {
            Command::Place(species, place) if *species == ant.id() => Some(format!(" {place}")),
            _ => None,
        });
        Some(places.collect::<String>())
            .filter(|at| !at.is_empty())
            .map(|at| ant.key().to_owned() + &at)
    });
    let dismissed = commands.iter().filter_map(|command| match command {
        Command::Dismiss(place) => Some(place),
        _ => None,
    });
    let dismissed = Some(list(dismissed, "and")).filter(|places| !places.is_empty());
    let others = commands.iter().filter_map(|&command| match command {
        Command::Move(from, to) => Some(format!("moving {from} to {to}")),
        Command::Power { row, place, to } => {
            let (name, to) = (level.power(row)?.name(), to.map(|to| format!(" to {to}")));
            Some(format!("playing row {}'s {name} on {place}{}", row + 1, to.unwrap_or_default()))
        }
        _ => None,
    });
    let others = Some(list(others, "and then")).filter(|deeds| !deeds.is_empty());
    let besides = others.map(|deeds| format!("after {deeds}")).into_iter();
    let besides = besides.chain(dismissed.map(|places| format!("dismissing {places}")));
    let placed = Some(list(groups, "and")).filter(|text| !text.is_empty());
    let placed = placed.unwrap_or_else(|| "nothing".to_owned());
    match Vec::from_iter(besides).join(", and ") {
        none if none.is_empty() => placed,
        besides => format!("{placed} ({besides})"),
    }
}

pub(crate) fn sentence(words: String) -> String {
    crate::words::capitalised(words) + "."
}
