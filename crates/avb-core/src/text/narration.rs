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

/// The forms of "move", "play" and "place" that a turn is told in.
#[derive(Clone, Copy)]
pub(crate) struct Tense([&'static str; 3]);

impl Tense {
    pub const TO_DO: Self = Self(["move", "play", "place"]);
    pub const DONE: Self = Self(["moved", "played", "placed"]);
}

/// A turn's commands, as in `move b3 to b4, then place harvester a1 a2 and thrower d3`, or `place nothing`.
pub(crate) fn deeds(commands: &[Command], level: &Level, tense: Tense) -> String {
    let Tense([shift, play, place]) = tense;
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
    let placed = Some(list(groups, "and")).filter(|text| !text.is_empty());
    let is_shopping = placed.is_some() || dismissed.is_some();
    let dismissed = dismissed.map(|places| format!(" (dismissing {places})")).unwrap_or_default();
    let placed = format!("{place} {}{dismissed}", placed.as_deref().unwrap_or("nothing"));
    let mut deeds = Vec::from_iter(commands.iter().filter_map(|&command| match command {
        Command::Move(from, to) => Some(format!("{shift} {from} to {to}")),
        Command::Power { row, place, to } => {
            let (name, to) = (level.power(row)?.name(), to.map(|to| format!(" to {to}")));
            Some(format!("{play} row {}'s {name} on {place}{}", row + 1, to.unwrap_or_default()))
        }
        _ => None,
    }));
    deeds.extend((is_shopping || deeds.is_empty()).then_some(placed));
    deeds.join(", then ")
}

pub(crate) fn sentence(words: String) -> String {
    crate::words::capitalised(words) + "."
}
