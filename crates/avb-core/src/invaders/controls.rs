//! From keys, which go down and up at any time, to one order for each update.

use super::SpaceInvaders;

/// How many updates pass between two shots while fire is held.
const RELOAD: u32 = 9;
/// How many updates a nudge lasts: a tenth of a second, which spans a keyboard's repeats.
const NUDGE: u32 = 3;

/// One of the player's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Moves the ship left.
    Left,
    /// Moves the ship right.
    Right,
    /// Shoots at once, and again at a steady pace while it is held.
    Fire,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Controls {
    /// The buttons that are down, the latest last.
    held: Vec<Button>,
    /// A direction to steer in whatever is held, and for how many more updates.
    owed_move: Option<(Button, u32)>,
    owed_shot: bool,
    reload: u32,
}

impl Controls {
    pub fn press(&mut self, button: Button) {
        if !self.held.contains(&button) {
            self.held.push(button);
            self.owe(button, 1);
        }
    }

    pub fn release(&mut self, button: Button) {
        self.held.retain(|&held| held != button);
    }

    pub fn is_let_go(&self) -> bool {
        self.held.is_empty() && self.owed_move.is_none()
    }

    pub fn nudge(&mut self, button: Button) {
        self.owe(button, NUDGE);
    }

    fn owe(&mut self, button: Button, updates: u32) {
        match button {
            Button::Fire => self.owed_shot = true,
            Button::Left | Button::Right => self.owed_move = Some((button, updates)),
        }
    }

    /// Gives the game the orders for its next update.
    pub fn apply(&mut self, game: &mut SpaceInvaders) {
        let owed = self.owed_move.map(|(button, _)| button);
        self.owed_move = self.owed_move.take().filter(|&(_, n)| n > 1).map(|(way, n)| (way, n - 1));
        match owed.or(self.held.iter().copied().rfind(|&held| held != Button::Fire)) {
            Some(Button::Left) => game.move_left(),
            Some(Button::Right) => game.move_right(),
            _ => {}
        }

        self.reload = self.reload.saturating_sub(1);
        let repeats = self.reload == 0 && self.held.contains(&Button::Fire);
        if (self.owed_shot || repeats) && game.shoot() {
            self.reload = RELOAD;
        }
        self.owed_shot = false;
    }
}
