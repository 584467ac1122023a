//! Steps through a game that has been played.

use super::{Session, Step};
use crate::{Board, Event};

/// A recorded game with a cursor, which stands before one of its commands or after the last.
#[derive(Clone, Debug)]
pub struct Replay {
    session: Session,
    last_turn: u32,
}

impl Replay {
    /// The commands of `session` that have not been undone, with the cursor at the start.
    pub fn new(session: &Session) -> Self {
        let mut replay = Self::at_end(session);
        replay.seek(0);
        replay
    }

    /// The same, with the cursor at the end.
    #[doc(hidden)]
    pub fn at_end(session: &Session) -> Self {
        let mut replay = Self { session: session.clone(), last_turn: session.board().turn() };
        replay.session.history.set_future([]);
        replay
    }

    /// Plays the last `turns` before the cursor again, and gives `each` command's turn, its events
    /// and the board after it. It gives none once so many bees have flown that a player would wait.
    #[doc(hidden)]
    pub fn recall(mut self, turns: u32, mut each: impl FnMut(u32, Vec<Event>, &Board)) {
        const MOST_BEES: u32 = 10_000;
        let (board, end) = (self.board(), self.position());
        if board.level().bees().saturating_sub(board.bees_in_hive()) > MOST_BEES {
            return;
        }
        self.seek_turn(board.turn().saturating_sub(turns));
        while self.position() < end
            && let turn = self.board().turn()
            && let Some(events) = self.forward()
        {
            each(turn, events, self.board());
        }
    }

    /// The board at the cursor.
    pub fn board(&self) -> &Board {
        self.session.board()
    }

    /// The seed of the game's dice.
    pub fn seed(&self) -> u64 {
        self.session.seed()
    }

    /// How many commands there are.
    pub fn len(&self) -> usize {
        self.session.history.steps().len()
    }

    /// Whether there is no command.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many commands are before the cursor.
    pub fn position(&self) -> usize {
        self.session.history.position()
    }

    /// The board's turn after the last command.
    pub fn last_turn(&self) -> u32 {
        self.last_turn
    }

    /// The command before the cursor, as it is typed.
    pub fn last_command(&self) -> Option<String> {
        let step = self.session.history.steps()[..self.position()].last()?;
        Some(step.typed(self.session.level()))
    }

    /// Plays the next command and returns what happened, or `None` after the last.
    pub fn forward(&mut self) -> Option<Vec<Event>> {
        self.session.history.forward().ok()
    }

    /// Takes back one command, unless the cursor is at the start.
    pub fn back(&mut self) {
        self.seek(self.position().saturating_sub(1));
    }

    /// Moves the cursor to just after `position` commands, or to the end if there are fewer.
    pub fn seek(&mut self, position: usize) {
        self.session.history.seek(position);
    }

    /// Moves the cursor to the start of `turn`, before its placements, or as near as the game goes.
    pub fn seek_turn(&mut self, turn: u32) {
        let history = &self.session.history;
        let ended = turn.saturating_sub(history.start().board().turn()) as usize;
        let ends = history.steps().iter().zip(1..).filter(|(step, _)| **step == Step::END);
        let mut starts = std::iter::once(0).chain(ends.map(|(_, position)| position));
        let position = starts.nth(ended).unwrap_or(self.len());
        self.seek(position);
    }

    /// The game, taken up again at the cursor. If that undoes an ended turn, it is assisted.
    pub fn resume(&self) -> Session {
        let mut session = self.session.clone();
        session.assisted |= self.board().turn() < self.last_turn;
        session
    }
}
