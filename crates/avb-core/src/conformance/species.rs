//! What can be told of a level's species without playing it.

use super::Checked;
use crate::{Command, Level, Position, Species};

/// A lone bee has this many turns for each place of the board to leave it.
const TURNS_PER_PLACE: usize = 20;

pub(super) fn check(level: &Level, seed: u64) -> Checked {
    for (index, species) in level.species().iter().enumerate() {
        let twin = level.species()[..index]
            .iter()
            .find(|other| (other.side(), other.letter()) == (species.side(), species.letter()));
        if let Some(twin) = twin {
            let (letter, keys) = (twin.letter(), [twin.key(), species.key()]);
            return Err(format!("'{}' and '{}' both have the letter {letter}", keys[0], keys[1]));
        }
    }
    match level.bee_species().iter().find(|bee| !leaves(bee, level, seed)) {
        Some(bee) => Err(format!("a '{}' can stay on an empty board for ever", bee.key())),
        None => Ok(()),
    }
}

/// Whether a `bee` that lands on each exit of an empty board is gone in the end.
fn leaves(bee: &Species, level: &Level, seed: u64) -> bool {
    let mut position = Position::empty(level);
    // Past every scripted wave, and with food enough for any thief.
    position.turn = level.waves().and_then(<[_]>::last).map_or(1, |wave| wave.turn() + 1);
    (position.bees_in_hive, position.food) = (0, u32::MAX);
    let Ok(empty) = position.to_board(level) else { return true };
    empty.exits().all(|exit| {
        let mut position = position.clone();
        position.add(bee, exit);
        let Ok(board) = position.to_board(level) else { return true };
        let mut colony = board.fork(seed);
        let mut turns = 0..TURNS_PER_PLACE * board.rows() * board.cols();
        turns.any(|_| {
            colony.apply_silently(Command::End).is_err()
                || colony.board().bees().all(|other| u32::from(other.id()) != 1)
        })
    })
}
