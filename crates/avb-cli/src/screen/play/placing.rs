//! The cursor, the card in hand, and placing it along a row or a column.

use avb_core::front::{Action, Held, Profile, Prospect, outlook};
use avb_core::{Body, Place, Refusal};
use ratatui::crossterm::event::KeyCode;

use super::{Message, PlayScreen};

impl PlayScreen {
    /// Moves the cursor or chooses a card, if `key` does either.
    pub(super) fn steer(&mut self, key: KeyCode) {
        let cards = self.board().level().ants().len();
        let (rows, cols) = (self.board().rows(), self.board().cols());
        let (row, col) = (self.cursor.row(), self.cursor.col());
        let at = |row: usize, col: usize| Place::new(row.min(rows - 1), col.min(cols - 1));
        match key {
            KeyCode::Up => self.cursor = at(row.saturating_sub(1), col),
            KeyCode::Down => self.cursor = at(row + 1, col),
            KeyCode::Left => self.cursor = at(row, col.saturating_sub(1)),
            KeyCode::Right => self.cursor = at(row, col + 1),
            KeyCode::PageUp => self.cursor = at(0, col),
            KeyCode::PageDown => self.cursor = at(rows, col),
            KeyCode::Home => self.cursor = at(row, 0),
            KeyCode::End => self.cursor = at(row, cols),
            KeyCode::Tab => self.choose((self.card + 1) % cards),
            KeyCode::BackTab => self.choose((self.card + cards - 1) % cards),
            KeyCode::Char('0') => self.hold(self.held.next_power(self.board())),
            KeyCode::Char(digit @ '1'..='9') => self.choose(digit as usize - '1' as usize),
            _ => {}
        }
    }

    pub(super) fn choose(&mut self, card: usize) {
        if card < self.board().level().ants().len() {
            (self.card, self.held, self.message) = (card, Held::Nothing, Some(Message::Card));
        }
    }

    /// Takes up an ant or a power, or goes back to the card.
    pub(super) fn hold(&mut self, held: Result<Held, Refusal>) {
        match held {
            Ok(held) => (self.held, self.message) = (held, None),
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// Of choosing the place at the cursor.
    pub(super) fn prospect(&self) -> Prospect<'_> {
        let held = if self.held.is_from_the_board() { self.held } else { Held::Card(self.card) };
        held.prospect(self.board(), self.cursor, false)
    }

    /// Plays what is in the hand at the cursor, or picks up the ant that is there.
    pub(super) fn play_here(&mut self, profile: &mut Profile) {
        match self.prospect() {
            Prospect::TakeUp(held) => self.hold(Ok(held)),
            Prospect::Do(command) => _ = self.perform(Action::Do(command), profile),
            Prospect::Refused(refusal) if self.held.is_from_the_board() => self.refuse(refusal),
            Prospect::Taken if self.board().ant_at(self.cursor).is_some_and(Body::has_moved) => {
                self.refuse(Refusal::HasMoved(self.cursor));
            }
            _ => {
                _ = self.perform(Action::Place(self.chosen_ant().id(), vec![self.cursor]), profile)
            }
        }
    }

    /// Places the card at the cursor, and in the place that `arrow` moves it to.
    pub(super) fn place_onwards(&mut self, arrow: KeyCode, profile: &mut Profile) {
        let from = self.cursor;
        self.steer(arrow);
        self.place_along(from, self.cursor, profile);
    }

    /// Places the card wherever it can go from `from` to `to`, if they are in one row or column.
    /// If that is nowhere, the refusal says why.
    pub(super) fn place_along(&mut self, from: Place, to: Place, profile: &mut Profile) {
        let line = outlook::line(from, to);
        let (ant, places) =
            (self.chosen_ant().id(), self.game.affordable(self.chosen_ant(), &line));
        if !places.is_empty() {
            _ = self.perform(Action::Place(ant, places), profile);
        } else if !line.is_empty() && self.board().ant_at(to).is_none() {
            _ = self.perform(Action::Place(ant, vec![to]), profile);
        }
    }
}
