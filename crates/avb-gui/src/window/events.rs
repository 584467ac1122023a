//! Collects what the player did since the last frame, in the order it happened.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::paint::vec2;
use crate::ui::Input;

pub struct Events {
    subscriber: usize,
    /// Pixels to a unit of the canvas.
    scale: f32,
    inputs: Vec<Input>,
}

impl Events {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), scale: 1.0, inputs: Vec::new() }
    }

    pub fn take(&mut self, scale: f32) -> Vec<Input> {
        self.scale = scale;
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.inputs)
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        // Only the end of a movement matters.
        self.inputs.pop_if(|last| matches!(last, Input::Move(_)));
        self.inputs.push(Input::Move(vec2(x, y) / self.scale));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            self.inputs.push(Input::Wheel(-y.signum()));
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.inputs.push(Input::Press(vec2(x, y) / self.scale)),
            MouseButton::Right => self.inputs.push(Input::RightClick),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.inputs.push(Input::Release(vec2(x, y) / self.scale)),
            // This is also how macroquad reports that the mouse has entered the window.
            _ => self.mouse_motion_event(x, y),
        }
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        // AltGr arrives as Ctrl with Alt, and is ordinary typing.
        let shortcut = mods.logo || mods.ctrl && !mods.alt;
        if !character.is_control() && !shortcut {
            self.inputs.push(Input::Char { character, repeat });
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        let code = if code == KeyCode::KpEnter { KeyCode::Enter } else { code };
        self.inputs.push(Input::Key {
            code,
            shift: mods.shift,
            ctrl: mods.ctrl || mods.logo,
            repeat,
        });
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.inputs.push(Input::KeyUp(code));
    }

    fn window_minimized_event(&mut self) {
        self.inputs.push(Input::FocusLost);
    }

    fn window_restored_event(&mut self) {
        // X11 takes the focus away and gives it straight back when it only changes hands within.
        self.inputs.pop_if(|last| *last == Input::FocusLost);
    }
}
