//! What the player does, and the state that it leaves the mouse and the keyboard in.

pub use macroquad::miniquad::KeyCode;

use crate::paint::Vec2;

/// One thing that the player did. Positions are on the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Move(Vec2),
    Press(Vec2),
    Release(Vec2),
    /// The second half of a double click. Only what is meant to be clicked again and again takes it.
    SecondClick(Vec2),
    /// The button came up outside the window.
    LetGo,
    RightClick,
    /// 1 for a notch down the page, -1 for one up.
    Wheel(f32),
    /// Only the codes of keys that type nothing, such as arrows, hold on every layout.
    /// `ctrl` comes only with Z and Y: any other chord is the desktop's, and never arrives.
    Key {
        code: KeyCode,
        shift: bool,
        ctrl: bool,
        repeat: bool,
    },
    KeyUp(KeyCode),
    /// What a key typed, on the player's own layout.
    Char {
        character: char,
        repeat: bool,
    },
    FocusLost,
}

#[derive(Debug, Default)]
pub struct Devices {
    /// `None` until the mouse is first used.
    pub pointer: Option<Vec2>,
    /// Where the mouse button went down, until it is up again.
    pub grip: Option<Vec2>,

    /// Seconds since the mouse moved. `None` if anything else has been done since.
    pub still: Option<f32>,
    /// Whether the keyboard was used more recently than the mouse.
    pub typing: bool,
}

impl Devices {
    /// Takes note of an input that a screen is about to see.
    pub fn before(&mut self, input: Input) {
        self.still = matches!(input, Input::Move(_)).then_some(0.0);
        match input {
            Input::Move(at) | Input::Release(at) => (self.pointer, self.typing) = (Some(at), false),
            Input::Press(at) => {
                (self.pointer, self.grip, self.typing) = (Some(at), Some(at), false)
            }
            Input::Key { .. } => self.typing = true,
            Input::FocusLost | Input::LetGo => self.grip = None,
            Input::KeyUp(_)
            | Input::SecondClick(_)
            | Input::RightClick
            | Input::Wheel(_)
            | Input::Char { .. } => {}
        }
    }

    /// A release ends the grip only once the screen has seen where that began.
    pub fn after(&mut self, input: Input) {
        if let Input::Release(_) = input {
            self.grip = None;
        }
    }
}
