//! A random-play check that any roster must pass. Call it from your own tests:
//!
//! ```
//! use avb_core::{Roster, conformance};
//!
//! let roster = Roster::new(); // .with_ant(..)?.with_level(..)?
//! conformance::check(&roster, &roster.default_level(), 0..3)?;
//! # Ok::<(), conformance::Failure>(())
//! ```

mod accounts;
mod species;
mod threat;

use std::collections::BTreeSet;

use crate::order::gather;
use crate::{Command, Dice, Level, Place, Roster, Session};

/// Some games never end.
const MAX_COMMANDS: usize = 200;

/// A promise of the engine that did not hold. The usual cause is a species that keeps state of its
/// own, outside its [`Memory`](crate::Memory), or that rolls dice of its own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("with seed {seed}, in turn {turn}: {broken}")]
pub struct Failure {
    seed: u64,
    turn: u32,
    broken: String,
}

impl Failure {
    /// The seed of the game in which it happened.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The turn in which it happened.
    pub fn turn(&self) -> u32 {
        self.turn
    }
}

/// Plays a random game of `level` for each seed. After each command it checks that a clone, a
/// saved and loaded game, and undo with redo all agree with the game itself; that the legality
/// check agrees with the list of legal commands; that food and insects are accounted for; and that
/// the [threat map](crate::Threat) agrees with sampled forks, in none of which a bee flies or moves
/// itself to a place that had no chance. It also reports two species of one
/// side with one letter, and a bee that never leaves an empty board.
///
/// Only the species of `level` are played, so give it one that has yours. Games with odd seeds
/// start with plenty of food, so that the dearest ants are placed too.
///
/// # Errors
/// The first of those that fails.
pub fn check(
    roster: &Roster,
    level: &Level,
    seeds: impl IntoIterator<Item = u64>,
) -> Result<(), Failure> {
    let dearest = level.ants().iter().map(|ant| ant.stats().cost()).max().unwrap_or(1);
    let rich = level.with_food(level.food().max(20 * dearest)).unwrap_or_else(|_| level.clone());
    for seed in seeds {
        let level = if seed % 2 == 1 { &rich } else { level };
        species::check(level, seed).map_err(|broken| Failure { seed, turn: 1, broken })?;
        let (mut session, mut dice) = (Session::new(level, seed), Dice::new(seed));
        for _ in 0..MAX_COMMANDS {
            let turn = session.board().turn();
            let failure = |broken| Failure { seed, turn, broken };
            check_legality(&mut session).map_err(failure)?;
            let legal: Vec<_> = session.board().legal_commands().collect();
            let Some(&drawn) = legal.get(dice.below(legal.len() as u32) as usize) else { break };
            // Turns end early now and then, so that food is saved for the dear ants.
            let command = if dice.below(3) == 0 { Command::End } else { drawn };
            check_command(&mut session, command, roster).map_err(failure)?;
            if command == Command::End {
                threat::check(session.board()).map_err(failure)?;
            }
        }
    }
    Ok(())
}

type Checked = Result<(), String>;

fn require(holds: bool, broken: &str) -> Checked {
    if holds { Ok(()) } else { Err(broken.to_owned()) }
}

fn check_legality(session: &mut Session) -> Checked {
    let before = session.colony().clone();
    let board = before.board();
    let legal: BTreeSet<_> = gather(board.legal_commands());
    // One past each edge too.
    let places = Place::all(0..board.rows() + 1, 0..board.cols() + 1);
    let species = board.level().species();
    let commands = places.clone().flat_map(|at| {
        let powers = (0..=board.rows()).map(move |row| Command::Power { row, place: at, to: None });
        let placements = species.iter().map(move |s| Command::Place(s.id(), at));
        placements.chain([Command::Dismiss(at)]).chain(powers)
    });
    // Only from the places of a few ants, since there are so many pairs.
    let carrier = board.powers().find(|(_, power)| power.takes_two_places()).map_or(0, |it| it.0);
    let journeys = board.ants().take(4).map(|ant| ant.place()).flat_map(|from| {
        let power = move |to| Command::Power { row: carrier, place: from, to: Some(to) };
        places.clone().flat_map(move |to| [Command::Move(from, to), power(to)])
    });
    for command in commands.chain(journeys).chain([Command::End]) {
        let verdict = board.check(command);
        require(
            verdict.is_ok() == legal.contains(&command),
            "the check and the legal list differ",
        )?;
        let refused = verdict.is_ok() || session.apply(command).err() == verdict.err();
        require(refused, "an illegal command was not refused")?;
    }
    require(*session.colony() == before, "a refused command changed the game")
}

fn check_command(session: &mut Session, command: Command, roster: &Roster) -> Checked {
    let before = session.colony().clone();
    let loaded = Session::from_json(&session.to_json(), roster);
    let mut loaded = loaded.map_err(|error| format!("a save did not load: {error}"))?;
    require(loaded.diverged_at().is_none(), "a save did not replay as it was played")?;

    let events = session.apply(command).map_err(|_| "a legal command was refused")?;
    let after = session.colony().clone();
    accounts::check(before.board(), &events, after.board())?;

    let mut clone = after.clone();
    clone.clone_from(&before);
    require(clone.apply_silently(command).is_ok() && clone == after, "a clone went another way")?;
    let same = loaded.apply(command).as_ref() == Ok(&events) && *loaded.colony() == after;
    require(same, "a loaded game went another way")?;
    require(session.undo().is_ok() && *session.colony() == before, "undo did not go back")?;
    require(session.redo() == Ok(events) && *session.colony() == after, "redo went another way")
}
