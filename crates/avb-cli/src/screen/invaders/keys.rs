//! What each key does.
//!
//! Most terminals report no key releases, and repeat only the last key pressed, so two keys cannot
//! be seen to be held. There an arrow moves the ship only while it repeats, and Space leaves the
//! gun firing, which frees the repeats for the arrows.

use avb_core::front::invaders::{InvadersGame, Phase};
use avb_core::invaders::Button;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

/// What a key asks for, other than to move or fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Pause,
    Resume,
    Again,
    OtherMode,
    Leave,
}

#[derive(Debug)]
pub struct Keys {
    sees_releases: bool,
}

impl Keys {
    pub fn new(sees_releases: bool) -> Self {
        Self { sees_releases }
    }

    /// Each key and its effect, while the game runs.
    pub fn hints(&self) -> &'static [(&'static str, &'static str)] {
        if self.sees_releases {
            &[("← →", "move"), ("Space", "fire"), ("P", "pause"), ("Q", "quit")]
        } else {
            &[
                ("← →", "move"),
                ("Space", "keep firing"),
                ("↓", "stop"),
                ("↑", "one shot"),
                ("P", "pause"),
                ("Q", "quit"),
            ]
        }
    }

    pub fn press(&self, key: KeyEvent, invaders: &mut InvadersGame) -> Option<Wish> {
        let (code, phase) = (plain(key.code), invaders.phase());
        if phase == Phase::Running {
            self.control(code, invaders);
        }
        match (phase, code) {
            _ if key.kind == KeyEventKind::Repeat => None,
            (_, KeyCode::Char('q')) | (Phase::Over, KeyCode::Esc) => Some(Wish::Leave),
            (Phase::Running, KeyCode::Char('p') | KeyCode::Esc) => Some(Wish::Pause),
            (Phase::Running, _) => None,
            (Phase::Paused, KeyCode::Char('p' | ' ') | KeyCode::Esc | KeyCode::Enter) => {
                Some(Wish::Resume)
            }
            // Not Space, which the player may still be hammering.
            (Phase::Over, KeyCode::Enter) | (_, KeyCode::Char('n')) => Some(Wish::Again),
            (_, KeyCode::Char('m')) => Some(Wish::OtherMode),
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

/// The key in lower case, with W, A, S and D as the arrows.
fn plain(key: KeyCode) -> KeyCode {
    let KeyCode::Char(letter) = key else { return key };
    match letter.to_ascii_lowercase() {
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
