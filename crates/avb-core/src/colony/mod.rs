//! The engine of Ants versus Bees: commands go in, events come out.

mod board;
mod body;
mod command;
mod context;
mod event;
mod fight;
mod flight;
mod grid;
mod nearby;
mod place;
#[cfg(test)]
mod scenarios;
mod snapshot;
mod threat;
mod turn;

pub use board::Board;
pub use body::{Body, InsectId, Memory};
pub use command::{Command, Refusal};
pub use context::{AntContext, BeeContext};
pub use event::{Event, Outcome};
pub(crate) use flight::Flier;
pub use place::{ParsePlaceError, Place};
pub(crate) use snapshot::Snapshot;
pub use threat::Threat;

use crate::dice::Stream;
use crate::{Dice, Level, SpeciesId};
use turn::{Ledger, Turn};

/// A game of Ants versus Bees: a [`Board`] and the dice that decide its future.
///
/// A clone rolls the same dice as the original. For undo and saves, use a
/// [`Session`](crate::Session).
///
/// ```
/// use avb_core::{Colony, Command, Level};
///
/// let mut colony = Colony::new(&Level::classic(), 7);
/// while colony.board().outcome().is_none() {
///     colony.apply(Command::End)?;
/// }
/// # Ok::<(), avb_core::Refusal>(())
/// ```
#[derive(Debug)]
pub struct Colony {
    /// A second handle on the board's level: hooks are borrowed from it while the board changes.
    level: Level,
    board: Board,
    /// Only the hive draws from these, so its waves do not depend on how the player plays.
    hive_dice: Dice,
    flight_dice: Dice,
    ledger: Ledger,
}

impl Colony {
    /// The opening position of `level`. The level and the seed decide every roll.
    pub fn new(level: &Level, seed: u64) -> Self {
        let mut colony = Self::around(Board::new(level, 0), seed);
        colony.restart(seed);
        colony
    }

    fn around(board: Board, seed: u64) -> Self {
        Self {
            level: board.level.clone(),
            board,
            hive_dice: Dice::on(Stream::Hive, seed),
            flight_dice: Dice::on(Stream::Flight, seed),
            ledger: Ledger::default(),
        }
    }

    /// Becomes a new game of the same level, without allocating.
    pub fn restart(&mut self, seed: u64) {
        self.reseed(seed);
        let hive_row = self.hive_dice.below(self.board.size() as u32);
        self.board.reset(hive_row as usize);
    }

    fn reseed(&mut self, seed: u64) {
        self.hive_dice = Dice::on(Stream::Hive, seed);
        self.flight_dice = Dice::on(Stream::Flight, seed);
    }

    /// All that a player can see.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Carries out `command`, and returns what happened, in order.
    ///
    /// # Errors
    /// The reason why the command is not legal. Nothing has changed.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.apply_into(command, &mut events)?;
        Ok(events)
    }

    /// Like [`apply`](Self::apply), but appends the events to a list that can be reused.
    ///
    /// # Errors
    /// The reason why the command is not legal. Nothing has changed.
    pub fn apply_into(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.ledger.events = Some(std::mem::take(events));
        let applied = self.apply_silently(command);
        *events = self.ledger.events.take().unwrap_or_default();
        applied
    }

    /// Like [`apply`](Self::apply), but reports nothing: the fastest way, for rollouts.
    ///
    /// # Errors
    /// The reason why the command is not legal. Nothing has changed.
    #[inline(always)]
    pub fn apply_silently(&mut self, command: Command) -> Result<(), Refusal> {
        self.board.check(command)?;
        match command {
            Command::Place(species, place) => self.place(species, place),
            Command::End => self.end_turn(),
        }
        Ok(())
    }

    /// How many bees area attacks have hit since this was last asked.
    pub(crate) fn take_area_hits(&mut self) -> u64 {
        std::mem::take(&mut self.ledger.area_hits)
    }

    fn place(&mut self, ant: SpeciesId, place: Place) {
        let Self { level, board, flight_dice: dice, ledger, .. } = self;
        Turn { board, dice, ledger, species: level.species() }.place(ant, place);
    }

    fn end_turn(&mut self) {
        let Self { level, board, flight_dice: dice, ledger, hive_dice } = self;
        Turn { board, dice, ledger, species: level.species() }.end(level, hive_dice);
    }
}

impl Board {
    /// A game that goes on from this position with dice of its own, from `seed`.
    pub fn fork(&self, seed: u64) -> Colony {
        Colony::around(self.clone(), seed)
    }

    /// Like [`fork`](Self::fork), but overwrites `colony`, and so need not allocate.
    pub fn fork_into(&self, colony: &mut Colony, seed: u64) {
        colony.level.clone_from(&self.level);
        colony.board.clone_from(self);
        colony.reseed(seed);
    }
}

impl Clone for Colony {
    fn clone(&self) -> Self {
        let mut copy = self.board.fork(0);
        copy.hive_dice.clone_from(&self.hive_dice);
        copy.flight_dice.clone_from(&self.flight_dice);
        copy
    }

    // The derived one would reallocate.
    fn clone_from(&mut self, source: &Self) {
        self.level.clone_from(&source.level);
        self.board.clone_from(&source.board);
        self.hive_dice.clone_from(&source.hive_dice);
        self.flight_dice.clone_from(&source.flight_dice);
    }
}

/// Equal colonies have the same board and will roll the same dice.
impl PartialEq for Colony {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
            && self.hive_dice == other.hive_dice
            && self.flight_dice == other.flight_dice
    }
}

impl Eq for Colony {}
