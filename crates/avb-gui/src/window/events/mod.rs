//! Collects what the player did since the last frame, in order, as one input for each intention.

mod keyboard;
mod mouse;
#[cfg(test)]
mod tests;
mod touch;

use keyboard::Keyboard;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use mouse::{LONGEST_FRAME, Mouse};
use touch::Touch;

use super::WHEEL_NOTCH;
#[cfg(target_os = "linux")]
use super::desktop::x11::accents::Accents;
use crate::IN_BROWSER;
use crate::paint::{Vec2, vec2};
use crate::ui::Input;

pub struct Events {
    subscriber: usize,
    reader: Reader,
}

impl Events {
    /// With `finger`, the player begins by touch. On a desktop the left button then touches.
    pub fn new(finger: bool) -> Self {
        simulate_mouse_with_touch(false);
        let inputs = Vec::from_iter(finger.then_some(Input::Touch([None; 2])));
        let mut reader =
            Reader { mouse_is_finger: finger && !IN_BROWSER, inputs, ..Reader::default() };
        reader.mouse.is_finger = finger;
        Self { subscriber: register_input_subscriber(), reader }
    }

    /// Reads what miniquad has had, for a canvas of `scale` pixels to a unit. Says whether there is
    /// anything to take.
    pub fn gather(&mut self, scale: f32, surely_has_focus: bool) -> bool {
        (self.reader.scale, self.reader.surely_has_focus) = (scale, surely_has_focus);
        repeat_all_miniquad_input(&mut self.reader, self.subscriber);
        !self.reader.inputs.is_empty()
    }

    /// What has been gathered in the last `seconds`.
    pub fn take(&mut self, seconds: f32) -> Vec<Input> {
        self.reader.finish(seconds, is_mouse_button_down(MouseButton::Left))
    }

    /// Says whether a field is typed in, which is when dead keys count.
    pub fn expect_text(&mut self, is_typing: bool) {
        if std::mem::replace(&mut self.reader.is_typing, is_typing) != is_typing {
            #[cfg(target_os = "linux")]
            {
                self.reader.accents = Accents::listen(is_typing);
            }
        }
    }

    /// Whether a gesture is half made, so that the window must not sleep.
    pub fn is_waiting(&self) -> bool {
        let Reader { mouse, keyboard, touch, .. } = &self.reader;
        mouse.is_waiting() || keyboard.is_waiting() || touch.is_waiting()
    }
}

/// Takes the system's events, and needs no window.
#[derive(Default)]
struct Reader {
    scale: f32,
    keyboard: Keyboard,
    mouse: Mouse,
    touch: Touch,
    mouse_is_finger: bool,
    is_typing: bool,
    /// While it holds, a report that the focus is lost is a false one.
    surely_has_focus: bool,
    #[cfg(target_os = "linux")]
    accents: Accents,
    /// Whether the key that is about to be reported has typed something, as X11 tells that first.
    has_typed: bool,
    inputs: Vec<Input>,
}

impl Reader {
    /// Ends a frame of `seconds`, with the left button `held` or not.
    fn finish(&mut self, seconds: f32, held: bool) -> Vec<Input> {
        self.inputs.extend(self.touch.wait(seconds.min(LONGEST_FRAME)));
        let inputs = std::mem::take(&mut self.inputs);
        self.mouse.read(&inputs, seconds, held)
    }

    /// Says whether the mouse counts as one. If not, it has touched.
    fn is_mouse(&mut self, phase: TouchPhase, x: f32, y: f32) -> bool {
        if self.mouse_is_finger {
            self.touch_event(phase, 0, x, y);
        } else if std::mem::take(&mut self.mouse.is_finger) {
            self.inputs.push(Input::Mouse);
        }
        !self.mouse_is_finger
    }

    fn on_canvas(&self, x: f32, y: f32) -> Vec2 {
        vec2(x, y) / self.scale
    }
}

impl EventHandler for Reader {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        if !self.is_mouse(TouchPhase::Moved, x, y) {
            return;
        }
        // Only the end of a movement matters.
        self.inputs.pop_if(|last| matches!(last, Input::Move(_)));
        self.inputs.push(Input::Move(self.on_canvas(x, y)));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.inputs.extend(self.mouse.roll(-y / WHEEL_NOTCH));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left if !self.is_mouse(TouchPhase::Started, x, y) => {}
            MouseButton::Left => self.inputs.push(Input::Press(self.on_canvas(x, y))),
            MouseButton::Right => self.inputs.push(Input::RightClick),
            _ => {}
        }
    }

    /// This is also how macroquad reports that the mouse has entered, with the button that is held.
    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left if !self.is_mouse(TouchPhase::Ended, x, y) => {}
            MouseButton::Left => return self.inputs.push(Input::Release(self.on_canvas(x, y))),
            MouseButton::Unknown => self.inputs.push(Input::LetGo),
            _ => {}
        }
        self.mouse_motion_event(x, y);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.mouse.is_finger = true;
        let at = self.on_canvas(x, y);
        self.touch.follow(phase, id, at, &mut self.inputs);
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        self.has_typed = true;
        let characters = cfg_select! {
            target_os = "linux" => self.accents.compose(character),
            _ => [character],
        };
        for character in characters {
            self.inputs.extend(self.keyboard.typed(character, mods, repeat));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        // The codes above `Unknown` are those of keys such as Shift and the arrows.
        if !std::mem::take(&mut self.has_typed) && code as u16 <= KeyCode::Unknown as u16 {
            #[cfg(target_os = "linux")]
            self.accents.hear_silent_key();
        }
        self.inputs.extend(self.keyboard.pressed(code, mods, repeat));
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.inputs.push(self.keyboard.released(code));
    }

    fn window_minimized_event(&mut self) {
        if self.surely_has_focus {
            return;
        }
        // Keys that come up from now on are not reported.
        (self.keyboard, self.touch) = Default::default();
        self.inputs.push(Input::FocusLost);
    }

    fn window_restored_event(&mut self) {
        // X11 takes the focus away and gives it straight back when it only changes hands within.
        if self.inputs.pop_if(|last| *last == Input::FocusLost).is_none() {
            self.inputs.push(Input::FocusGained);
        }
    }
}
