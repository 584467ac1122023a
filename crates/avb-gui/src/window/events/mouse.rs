//! Tells a double click from two clicks, and a drop from a drag that comes back into the window.

use crate::paint::Vec2;
use crate::ui::Input;

/// The most seconds from the end of one click to the start of its double.
const DOUBLE_CLICK: f32 = 0.3;
/// How far a hand strays within a double click, on the canvas.
const SLOP: f32 = 8.0;
/// A finger comes down less exactly.
const FINGER_SLOP: f32 = 20.0;
/// Events bear no time, and a click that waited for a slow frame was not slow itself.
pub const LONGEST_FRAME: f32 = 0.1;

#[derive(Default)]
pub struct Mouse {
    button: Button,
    /// Where the latest click ended, and for how many seconds more it can be doubled.
    click: Option<(Vec2, f32)>,
    /// The part of a notch that the wheel has turned.
    rolled: f32,
    /// Whether a finger stands in for it.
    pub is_finger: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Button {
    #[default]
    Up,
    Down,
    /// Down again in this place. Screens hear of it once it proves to be a click or a drag.
    DownAgain(Vec2),
}

impl Mouse {
    pub fn is_waiting(&self) -> bool {
        self.click.is_some()
    }

    /// Adds up a trackpad's small movements into whole notches.
    pub fn roll(&mut self, notches: f32) -> Option<Input> {
        let turned_back = notches * self.rolled < 0.0;
        self.rolled = if turned_back { notches } else { self.rolled + notches };
        (self.rolled.abs() >= 1.0).then(|| Input::Wheel(std::mem::take(&mut self.rolled).signum()))
    }

    /// What one frame's `inputs` mean. It took `seconds`, and ended with the button `held` or not.
    pub fn read(&mut self, inputs: &[Input], seconds: f32, held: bool) -> Vec<Input> {
        let age = |(at, left): (Vec2, f32)| (at, left - seconds.min(LONGEST_FRAME));
        self.click = self.click.map(age).filter(|&(_, left)| left > 0.0);
        let mut meant = Vec::new();
        for (index, &input) in inputs.iter().enumerate() {
            let input = match input {
                Input::Release(at) if !self.is_finger && stays_down(&inputs[index + 1..], held) => {
                    Input::Move(at)
                }
                other => other,
            };
            self.follow(input, &mut meant);
        }
        meant
    }

    fn follow(&mut self, input: Input, meant: &mut Vec<Input>) {
        let slop = if self.is_finger { FINGER_SLOP } else { SLOP };
        let near = |one: Vec2, other: Vec2| one.distance(other) <= slop;
        match (input, self.button) {
            (Input::Press(at), _) if self.click.is_some_and(|(first, _)| near(first, at)) => {
                self.button = Button::DownAgain(at);
                return;
            }
            (Input::Press(_), _) => (self.button, self.click) = (Button::Down, None),
            (Input::Move(at), Button::DownAgain(from)) if self.is_finger || !near(from, at) => {
                (self.button, self.click) = (Button::Down, None);
                meant.push(Input::Press(from));
            }
            (Input::Release(_), Button::DownAgain(at)) => {
                self.button = Button::Up;
                return meant.push(Input::SecondClick(at));
            }
            (Input::Release(at), Button::Down) => {
                (self.button, self.click) = (Button::Up, Some((at, DOUBLE_CLICK)));
            }
            (Input::Release(_) | Input::LetGo, Button::Up) => return,
            (Input::LongPress(_), Button::DownAgain(at)) => {
                (self.button, self.click) = (Button::Down, None);
                meant.push(Input::Press(at));
            }
            (Input::LetGo | Input::FocusLost, _) => self.button = Button::Up,
            (Input::Key { .. }, _) => self.click = None,
            _ => {}
        }
        meant.push(input);
    }
}

/// Whether what came `after` a release shows that it was only the mouse entering the window.
fn stays_down(after: &[Input], held_at_last: bool) -> bool {
    let was_down = |input: &Input| match input {
        Input::Press(_) => Some(false),
        Input::Release(_) => Some(true),
        _ => None,
    };
    after.iter().find_map(was_down).unwrap_or(held_at_last)
}
