//! A random-play check that any roster must pass. Call it from your own tests:
//!
//! ```
//! use avb_core::{Roster, conformance};
//!
//! let roster = Roster::new(); // .with_ant(..)?.with_level(..)?
//! conformance::check(&roster, &roster.default_level(), 0..3)?;
//! # Ok::<(), conformance::Failure>(())
//! ```

use std::collections::BTreeSet;

use crate::{Board, Command, Dice, Event, Level, Place, Roster, Session, Side};

/// Some games never end.
const MAX_COMMANDS: usize = 200;

/// A promise of the engine that did not hold. The usual cause is a species that keeps state of its
/// own, outside its [`Memory`](crate::Memory), or that rolls dice of its own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("with seed {seed}, in turn {turn}: {broken}")]
pub struct Failure {
    seed: u64,
    turn: u32,
    broken: &'static str,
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
/// check agrees with the list of legal commands; and that food and insects are accounted for.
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
        }
    }
    Ok(())
}

type Checked = Result<(), &'static str>;

fn require(holds: bool, broken: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(broken) }
}

fn check_legality(session: &mut Session) -> Checked {
    let before = session.colony().clone();
    let (board, past_the_edge) = (before.board(), before.board().size() + 1);
    let legal: BTreeSet<_> = board.legal_commands().collect();
    let places =
        (0..past_the_edge.pow(2)).map(|at| Place::new(at / past_the_edge, at % past_the_edge));
    let species = board.level().species();
    let placements = places.flat_map(|at| species.iter().map(move |s| Command::Place(s.id(), at)));
    for command in placements.chain([Command::End]) {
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
    let mut loaded = loaded.map_err(|_| "a save did not load: is each species in the roster?")?;
    require(loaded.diverged_at().is_none(), "a save did not replay as it was played")?;

    let events = session.apply(command).map_err(|_| "a legal command was refused")?;
    let after = session.colony().clone();
    check_accounts(before.board(), &events, after.board())?;

    let mut clone = after.clone();
    clone.clone_from(&before);
    require(clone.apply_silently(command).is_ok() && clone == after, "a clone went another way")?;
    let same = loaded.apply(command).as_ref() == Ok(&events) && *loaded.colony() == after;
    require(same, "a loaded game went another way")?;
    require(session.undo().is_ok() && *session.colony() == before, "undo did not go back")?;
    require(session.redo() == Ok(events) && *session.colony() == after, "redo went another way")
}

/// The events must explain the whole change of the board.
fn check_accounts(before: &Board, events: &[Event], after: &Board) -> Checked {
    let level = before.level();
    let tally = |board: &Board| {
        let (ants, bees) = (board.ants().count() as i64, board.bees().count() as i64);
        [board.food().into(), ants, bees, board.bees_in_hive().into(), board.queens_alive() as i64]
    };
    let [mut food, mut ants, mut bees, mut in_hive, mut queens] = tally(before);
    for &event in events {
        match event {
            Event::Placed { ant } => {
                (food, ants) = (food - i64::from(level[ant.species()].stats().cost()), ants + 1);
            }
            Event::Harvested { food: more, .. } => {
                food = (food + i64::from(more)).min(u32::MAX.into())
            }
            Event::Launched { .. } => (bees, in_hive) = (bees + 1, in_hive - 1),
            Event::Died { insect } if level[insect.species()].side() == Side::Ant => ants -= 1,
            Event::Died { .. } => bees -= 1,
            Event::ReachedQueen { killed, .. } => {
                (bees, queens) = (bees - 1, queens - i64::from(killed))
            }
            _ => {}
        }
    }
    let expected = [food, ants, bees, in_hive, queens];
    require(expected == tally(after), "the events do not account for the food and the insects")?;
    let in_places: u32 = after.places().map(|place| after.count_bees_at(place)).sum();
    require(i64::from(in_places) == bees, "the places do not hold the bees")?;
    let alone = after.ants().all(|ant| after.ant_at(ant.place()) == Some(ant));
    require(alone, "a place holds two ants")
}
