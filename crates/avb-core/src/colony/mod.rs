//! The engine of Ants versus Bees: commands go in, events come out.

mod board;
mod body;
mod check_value;
mod command;
mod context;
mod effect;
mod event;
mod fight;
mod flight;
mod goal;
mod grid;
mod hives;
mod hooks;
mod ledger;
mod moving;
mod nearby;
mod orders;
mod position;
mod power;
mod reach;
mod rulings;
pub mod scenario;
#[cfg(test)]
mod scenarios;
mod steering;
mod threat;
mod turn;
mod waiting;

pub use board::Board;
pub use body::{Body, InsectStatus, Memory};
pub(crate) use check_value::Fnv;
pub use command::{Command, Refusal};
pub use context::{AntContext, BeeContext};
pub use effect::{Effect, Whom};
pub use event::{Event, Outcome};
pub(crate) use flight::Flier;
pub use goal::GoalStanding;
pub use position::{Piece, Position, PositionError};
pub(crate) use rulings::Rulings;
pub use threat::Threat;

use crate::dice::Stream;
use crate::{Dice, Level, Place, Side, SpeciesId};
use ledger::Ledger;
use turn::Turn;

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
        let Self { level, board, hive_dice, .. } = self;
        board.clear(hives::draw_row(level.rules(), hive_dice));
        for &(species, place, armor) in &level.rules().start {
            let mut insect = board.hatch(&level[species], place);
            insect.armor = armor.unwrap_or(insect.armor);
            match level[species].side() {
                Side::Ant => board.add_ant(insect, &level[species]),
                Side::Bee => board.add_bee(insect),
            }
        }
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
        if command == Command::End {
            // Nearly every bee has an event, and a horde's list would be copied each time that it grew.
            events.reserve(self.board.bees.len().min(Event::MOST_REPORTED));
        }
        self.ledger.start_reporting(std::mem::take(events), self.level.rules().cast.ants);
        let applied = self.apply_silently(command);
        *events = self.ledger.stop_reporting();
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
            Command::End => self.end(),
            Command::Dismiss(place) => self.turn().0.dismiss(place),
            Command::Move(from, to) => self.turn().0.march(from, to),
            Command::Power { row, place, to } => self.turn().0.play_power(row, place, to),
        }
        Ok(())
    }

    #[inline(never)]
    fn place(&mut self, species: SpeciesId, place: Place) {
        self.turn().0.place(species, place);
    }

    #[inline(never)]
    fn end(&mut self) {
        let (mut turn, hive_dice) = self.turn();
        turn.end(hive_dice);
    }

    /// The board as it changes, and the hive's dice.
    #[inline(always)]
    fn turn(&mut self) -> (Turn<'_>, &mut Dice) {
        let Self { level, board, flight_dice: dice, ledger, hive_dice } = self;
        (Turn { board, dice, ledger, rules: level.rules() }, hive_dice)
    }

    /// How many bees area attacks have hit since this was last asked.
    pub(crate) fn take_area_hits(&mut self) -> u64 {
        std::mem::take(&mut self.ledger.area_hits)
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
