//! Collects what the player did since the last frame, in order, as one input for each intention.

mod keyboard;
mod mouse;
#[cfg(test)]
mod tests;

use keyboard::Keyboard;
use macroquad::input::is_mouse_button_down;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use mouse::Mouse;

use super::desktop::WHEEL_NOTCH;
use crate::paint::{Vec2, vec2};
use crate::ui::Input;

pub struct Events {
    subscriber: usize,
    reader: Reader,
}

impl Events {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), reader: Reader::default() }
    }

    /// What has happened in the last `seconds`, on a canvas of `scale` pixels to a unit.
    pub fn take(&mut self, scale: f32, seconds: f32) -> Vec<Input> {
        self.reader.scale = scale;
        repeat_all_miniquad_input(&mut self.reader, self.subscriber);
        self.reader.finish(seconds, is_mouse_button_down(MouseButton::Left))
    }

    /// Whether a gesture is half made, so that the window must not sleep.
    pub fn is_waiting(&self) -> bool {
        self.reader.mouse.is_waiting() || self.reader.keyboard.is_waiting()
    }
}

/// Takes the system's events, and needs no window.
#[derive(Default)]
struct Reader {
    scale: f32,
    keyboard: Keyboard,
    mouse: Mouse,
    inputs: Vec<Input>,
}

impl Reader {
    /// Ends a frame of `seconds`, with the left button `held` or not.
    fn finish(&mut self, seconds: f32, held: bool) -> Vec<Input> {
        let inputs = std::mem::take(&mut self.inputs);
        self.mouse.read(&inputs, seconds, held)
    }

    fn on_canvas(&self, x: f32, y: f32) -> Vec2 {
        vec2(x, y) / self.scale
    }
}

impl EventHandler for Reader {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // Only the end of a movement matters.
        self.inputs.pop_if(|last| matches!(last, Input::Move(_)));
        self.inputs.push(Input::Move(self.on_canvas(x, y)));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.inputs.extend(self.mouse.roll(-y / WHEEL_NOTCH));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.inputs.push(Input::Press(self.on_canvas(x, y))),
            MouseButton::Right => self.inputs.push(Input::RightClick),
            _ => {}
        }
    }

    /// This is also how macroquad reports that the mouse has entered, with the button that is held.
    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => return self.inputs.push(Input::Release(self.on_canvas(x, y))),
            MouseButton::Unknown => self.inputs.push(Input::LetGo),
            _ => {}
        }
        self.mouse_motion_event(x, y);
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        self.inputs.extend(self.keyboard.typed(character, mods, repeat));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        self.inputs.extend(self.keyboard.pressed(code, mods, repeat));
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.inputs.push(self.keyboard.released(code));
    }

    fn window_minimized_event(&mut self) {
        // Keys that come up from now on are not reported.
        self.keyboard = Keyboard::default();
        self.inputs.push(Input::FocusLost);
    }

    fn window_restored_event(&mut self) {
        // X11 takes the focus away and gives it straight back when it only changes hands within.
        self.inputs.pop_if(|last| *last == Input::FocusLost);
    }
}
