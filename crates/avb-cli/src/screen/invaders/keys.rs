//! What each key does.
//!
//! Most terminals report no key releases, and repeat only the last key pressed, so two keys cannot
//! be seen to be held. There an arrow moves the ship only while it repeats, and Space leaves the
//! gun firing, which frees the repeats for the arrows.

use avb_core::front::invaders::{Action, InvadersGame, PlayState};
use avb_core::invaders::Button;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use crate::screen::keys;

#[derive(Debug)]
pub struct Keys {
    sees_releases: bool,
    /// Whether a letter of another script has come, so that the hints must name no letter.
    other_script: bool,
}

impl Keys {
    pub fn new(sees_releases: bool) -> Self {
        Self { sees_releases, other_script: false }
    }

    /// The name of the key that is written `letter` on a Latin layout.
    pub fn name(&self, letter: &'static str) -> &'static str {
        match (self.other_script, letter) {
            (true, "P") => "F7",
            (true, "N") => "F6",
            (true, "M") => "Tab",
            (true, "Q") => "F10",
            _ => letter,
        }
    }

    /// A word on why the letters do nothing, if they do not.
    pub fn warning(&self) -> Option<&'static str> {
        self.other_script.then_some("The letter keys need a Latin layout")
    }

    /// Each key and its effect, while the game runs.
    pub fn hints(&self) -> Vec<(&'static str, &'static str)> {
        let fire: &[_] = match self.sees_releases {
            true => &[("Space", "fire")],
            false => &[("Space", "keep firing"), ("↓", "stop"), ("↑", "one shot")],
        };
        [&[("← →", "move")], fire, &[(self.name("P"), "pause"), (self.name("Q"), "quit")]].concat()
    }

    pub fn press(&mut self, key: KeyEvent, invaders: &mut InvadersGame) -> Option<Action> {
        if key.code.as_char().is_some_and(char::is_alphabetic) {
            self.other_script = keys::is_of_another_script(key.code);
        }
        let (code, state) = (plain(keys::unchorded(key)?), invaders.play_state());
        if state == PlayState::Running {
            self.control(code, invaders);
        }
        match (state, code) {
            _ if key.kind == KeyEventKind::Repeat => None,
            (_, KeyCode::Char('q')) | (PlayState::Over, KeyCode::Esc) => Some(Action::Leave),
            (PlayState::Running, KeyCode::Char('p') | KeyCode::Esc) => Some(Action::Pause),
            (PlayState::Running, _) => None,
            (PlayState::Paused, KeyCode::Char('p' | ' ') | KeyCode::Esc | KeyCode::Enter) => {
                Some(Action::Resume)
            }
            // Not Space, which the player may still be hammering.
            (PlayState::Over, KeyCode::Enter) | (_, KeyCode::Char('n' | 'r')) => {
                Some(Action::NewGame)
            }
            (_, KeyCode::Char('m') | KeyCode::Tab) => Some(Action::OtherMode),
            _ => None,
        }
    }

    pub fn release(&self, key: KeyCode, invaders: &mut InvadersGame) {
        if let Some(button) = button(plain(key)) {
            invaders.driver().release(button);
        }
    }

    fn control(&self, key: KeyCode, invaders: &mut InvadersGame) {
        let driver = invaders.driver();
        match button(key) {
            Some(button) if self.sees_releases => driver.press(button),
            Some(Button::Fire) if key == KeyCode::Up => {
                driver.release(Button::Fire);
                driver.nudge(Button::Fire);
            }
            Some(Button::Fire) => driver.press(Button::Fire),
            Some(button) => driver.nudge(button),
            None if key == KeyCode::Down => driver.release(Button::Fire),
            None => {}
        }
    }
}

/// Whether `key` moves the ship or works its gun.
pub fn steers(key: KeyCode) -> bool {
    let key = plain(key);
    key == KeyCode::Down || button(key).is_some()
}

/// The key in lower case, with W, A, S and D as the arrows.
fn plain(key: KeyCode) -> KeyCode {
    let KeyCode::Char(letter) = keys::plain(key) else { return key };
    match letter {
        'w' => KeyCode::Up,
        'a' => KeyCode::Left,
        's' => KeyCode::Down,
        'd' => KeyCode::Right,
        letter => KeyCode::Char(letter),
    }
}

fn button(key: KeyCode) -> Option<Button> {
    match key {
        KeyCode::Left => Some(Button::Left),
        KeyCode::Right => Some(Button::Right),
        KeyCode::Up | KeyCode::Char(' ') => Some(Button::Fire),
        _ => None,
    }
}
