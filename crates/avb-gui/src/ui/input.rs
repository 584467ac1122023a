//! What the player does, and the state that it leaves the mouse and the keyboard in.

pub use macroquad::miniquad::KeyCode;

use crate::paint::Vec2;

/// How far a finger or a mouse may move in a tap or a click, before that is a drag.
pub const STRAY: f32 = 10.0;

/// One thing that the player did. Positions are on the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Move(Vec2),
    Press(Vec2),
    Release(Vec2),
    /// The second half of a double click. Only what is meant to be clicked again and again takes it.
    SecondClick(Vec2),
    /// A press has ended in no click: outside the window, as a long press, or in a pinch.
    LetGo,
    RightClick,
    /// Where fingers are down. The first also sends `Press`, `Move` and `Release`, as a mouse does.
    Touch([Option<Vec2>; 2]),
    /// The mouse is in use again, after a finger.
    Mouse,
    /// A finger has rested since its `Press`. It may go on to `Move`, and ends with `LetGo`.
    LongPress(Vec2),
    /// Two fingers have spread by the factor `zoom`, and their middle has moved by `pan` to `centre`.
    Pinch {
        centre: Vec2,
        zoom: f32,
        pan: Vec2,
    },
    /// 1 for a notch down the page, -1 for one up.
    Wheel(f32),
    /// Only the codes of keys that type nothing, such as arrows, hold on every layout.
    /// `ctrl` comes only with Z and Y.
    Key {
        code: KeyCode,
        shift: bool,
        ctrl: bool,
        repeat: bool,
    },
    /// Ctrl with a key that edits text. Any other chord is the desktop's, and never arrives.
    Chord {
        code: KeyCode,
        shift: bool,
    },
    KeyUp(KeyCode),
    /// What a key typed, on the player's own layout.
    Char {
        character: char,
        repeat: bool,
    },
    FocusLost,
    FocusGained,
}

#[derive(Debug, Default)]
pub struct Devices {
    /// `None` until the mouse is first used.
    pub pointer: Option<Vec2>,
    /// Where the mouse button went down, until it is up again.
    pub grip: Option<Vec2>,
    /// Whether the pointer has left its grip, which makes that a drag.
    pub strayed: bool,
    /// How far the latest `Move` went.
    pub movement: Vec2,
    /// `None` while the player points with a mouse.
    pub fingers: Option<[Option<Vec2>; 2]>,
    /// Whether a finger is in a long press.
    pub describing: bool,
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
            Input::Move(at) | Input::Release(at) => {
                self.movement = at - self.pointer.unwrap_or(at);
                self.strayed |= self.grip.is_some_and(|grip| grip.distance(at) > STRAY);
                (self.pointer, self.typing) = (Some(at), false);
            }
            Input::Press(at) => {
                (self.pointer, self.grip) = (Some(at), Some(at));
                (self.strayed, self.typing) = (false, false);
            }
            Input::Key { .. } => self.typing = true,
            Input::FocusLost | Input::LetGo => (self.grip, self.describing) = (None, false),
            Input::Touch(fingers) => {
                (self.fingers, self.typing) = (Some(fingers), false);
                if !matches!(fingers, [Some(_), None]) {
                    (self.pointer, self.describing) = (None, false);
                }
            }
            Input::Mouse => self.fingers = None,
            Input::LongPress(at) => {
                (self.pointer, self.grip, self.describing) = (Some(at), None, true);
            }
            Input::KeyUp(_)
            | Input::FocusGained
            | Input::SecondClick(_)
            | Input::RightClick
            | Input::Pinch { .. }
            | Input::Wheel(_)
            | Input::Chord { .. }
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
