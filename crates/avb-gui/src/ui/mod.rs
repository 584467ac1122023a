//! What a screen paints on, and hears the player through. Pages are built from [`view`].
//!
//! A screen is run once for each input, in order, and once more to let time pass. So no input is
//! lost or reordered, however slow the frames are.

mod errand;
mod focus;
mod gesture;
mod input;
mod memory;
mod panel;
pub mod view;
mod widget;

use std::ops::{Deref, DerefMut};

pub use errand::{Answer, Errand, File, Use};
pub use focus::Focus;
pub use gesture::TARGET;
pub use input::{Devices, Input, KeyCode, STRAY};
pub use memory::Memory;
pub use widget::{Id, Role, Widget};

use crate::paint::{Canvas, Rect, Vec2};
use crate::sound::Sound;

/// Seconds.
const TOOLTIP_DELAY: f32 = 0.35;

/// What a screen asks of the window.
#[derive(Debug, Default)]
pub struct Requests {
    pub sounds: Vec<Sound>,
    pub errands: Vec<Errand>,
    /// What has come back, until something takes it.
    pub answer: Option<Answer>,
    pub animate: bool,
    pub watch: bool,
    /// For a screen reader to say.
    pub announcements: Vec<String>,
    /// Whether what was painted is already out of date, so that the screen must be run again.
    pub is_stale: bool,
    /// What is wrong with the layout.
    #[cfg(test)]
    pub faults: Vec<String>,
    /// All that can be clicked, for the tests to hold to the size of a finger.
    #[cfg(test)]
    pub targets: Vec<Rect>,
    /// Whether all the window scrolls, so that what lies beyond its edge is not lost.
    #[cfg(test)]
    pub window_scrolls: bool,
}

/// The clocks of one run of a screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// Seconds since the last frame. It is 0 in the runs that carry an input.
    pub step: f32,
    /// Seconds, for idle motion. It stops while the player is away, and with reduced motion.
    pub idle: f32,
}

/// A [`Canvas`], with the player's input.
pub struct Ui<'a> {
    canvas: Canvas,
    pub time: Time,
    pub sizes: view::Sizes,
    input: Option<Input>,
    devices: &'a Devices,
    memory: &'a mut Memory,
    /// Whether what is being painted lies under a dialog.
    is_inert: bool,
    /// Whether the control that is being painted shows the focus.
    is_lit: bool,
    requests: &'a mut Requests,
    tooltip: Option<(Rect, String)>,
}

impl<'a> Ui<'a> {
    pub fn new(
        canvas: Canvas,
        text_percent: u32,
        time: Time,
        input: Option<Input>,
        devices: &'a Devices,
        memory: &'a mut Memory,
        requests: &'a mut Requests,
    ) -> Self {
        memory.focus.begin(input);
        memory.taken.clear();
        if let Some(Input::Press(_)) = input {
            memory.clicked = None;
        }
        Self {
            sizes: view::Sizes::new(&canvas, text_percent),
            canvas,
            time,
            input,
            devices,
            memory,
            is_inert: false,
            is_lit: false,
            requests,
            tooltip: None,
        }
    }

    pub fn finish(mut self) -> Canvas {
        if let Some(Input::Key { code: KeyCode::Tab, shift, .. }) = self.input
            && crate::IN_BROWSER
            && self.memory.focus.is_at_end(shift)
        {
            self.input = None;
            self.ask(Errand::LetTabGo);
        }
        self.requests.is_stale |= self.memory.focus.end(self.input);
        match (self.tooltip.take(), self.devices.still) {
            (Some((anchor, text)), _) if self.long_press().is_some() => self.bubble(anchor, &text),
            _ if self.is_finger() => {}
            (Some((anchor, text)), Some(TOOLTIP_DELAY..)) => self.bubble(anchor, &text),
            (Some(_), Some(_)) => self.watch(),
            _ => {}
        }
        self.canvas
    }

    /// Paints what a dialog is to cover: it takes no input, and has no focus.
    pub fn inert<T>(&mut self, paint: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.input.take(), std::mem::replace(&mut self.is_inert, true));
        let painted = paint(self);
        (self.input, self.is_inert) = before;
        painted
    }

    /// For a leaf: whether it, or the control that it is in, shows the focus.
    pub fn has_focus(&self) -> bool {
        self.is_lit
    }

    fn is_focused(&self, id: Id) -> bool {
        !self.is_inert && self.memory.focus.current() == Some(id)
    }

    /// Has a screen reader say `text`. Call it once, when the thing happens.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.requests.announcements.push(text.into());
    }

    /// This run's input, unless something has taken it.
    pub fn input(&self) -> Option<Input> {
        self.input
    }

    /// Takes this run's input, if it is `wanted`.
    pub fn take(&mut self, wanted: impl FnOnce(Input) -> bool) -> bool {
        self.input.take_if(|input| wanted(*input)).is_some()
    }

    /// Takes a fresh press of `key`.
    pub fn key(&mut self, key: KeyCode) -> bool {
        !self.is_for_field(key)
            && self.take(
                |input| matches!(input, Input::Key { code, repeat: false, .. } if code == key),
            )
    }

    /// Takes a press of `key`, or a repeat while it is held.
    pub fn repeating_key(&mut self, key: KeyCode) -> bool {
        !self.is_for_field(key)
            && self.take(|input| matches!(input, Input::Key { code, .. } if code == key))
    }

    /// -1 for the left arrow, 1 for the right one, or else 0.
    pub fn sideways(&mut self) -> isize {
        isize::from(self.repeating_key(KeyCode::Right))
            - isize::from(self.repeating_key(KeyCode::Left))
    }

    fn is_for_field(&self, key: KeyCode) -> bool {
        use KeyCode::{Backspace, Delete, End, Home, Left, Right, Space};
        self.memory.focus.is_typing()
            && matches!(key, Space | Backspace | Delete | Left | Right | Home | End)
    }

    /// Takes a fresh press of the key that types `letter`, in either case, unless that is text.
    pub fn letter(&mut self, letter: char) -> bool {
        !self.memory.focus.is_typing()
            && self.take(|input| {
                matches!(input, Input::Char { character, repeat: false }
                if character.eq_ignore_ascii_case(&letter))
            })
    }

    /// Where the mouse is, unless the keyboard is in use.
    pub fn pointer(&self) -> Option<Vec2> {
        self.devices.pointer.filter(|_| !self.devices.typing && !self.is_inert)
    }

    /// Where the mouse button went down, while it is held.
    pub fn grip(&self) -> Option<Vec2> {
        self.devices.grip.filter(|_| !self.is_inert)
    }

    pub fn hovers(&self, rect: Rect) -> bool {
        self.pointer().is_some_and(|at| rect.contains(at) && self.fence().contains(at))
    }

    /// Whether the mouse button went down in `rect`, and is still held.
    pub fn grips(&self, rect: Rect) -> bool {
        self.grip().is_some_and(|at| rect.contains(at) && self.fence().contains(at))
    }

    /// Takes the end of a click that began and ended in `rect`.
    pub fn clicked(&mut self, rect: Rect) -> bool {
        #[cfg(test)]
        if self.fence() == self.bounds() && !self.requests.window_scrolls {
            self.requests.targets.push(rect);
        }
        // A finger that slides is scrolling, or has thought better of it.
        let clicked = self.grips(rect)
            && !(self.is_finger() && self.devices.strayed)
            && self.take(|input| matches!(input, Input::Release(at) if rect.contains(at)));
        if clicked {
            self.memory.clicked = Some(rect);
        }
        clicked
    }

    /// Takes the second half of a double click, if `rect` took the first.
    pub fn clicked_again(&mut self, rect: Rect) -> bool {
        self.memory.clicked == Some(rect)
            && self.take(|input| matches!(input, Input::SecondClick(at) if rect.contains(at)))
    }

    /// Takes a key that presses the control with the focus.
    pub fn confirmed(&mut self) -> bool {
        self.key(KeyCode::Enter) || self.key(KeyCode::Space)
    }

    /// Takes any of the keys that pause a game, and go on with it.
    pub fn pause_key(&mut self) -> bool {
        self.key(KeyCode::Escape) || self.key(KeyCode::F7) || self.letter('p')
    }

    /// Shows `text` beside `anchor`, on top of all else, once the mouse rests there or on a long press.
    pub fn tooltip(&mut self, anchor: Rect, text: impl Into<String>) {
        if self.hovers(anchor) {
            self.tooltip = Some((anchor, text.into()));
        }
    }

    /// Plays `sound`, once however often a frame asks for it.
    pub fn play(&mut self, sound: Sound) {
        if !self.requests.sounds.contains(&sound) {
            self.requests.sounds.push(sound);
        }
    }

    /// Has the screen run again before this frame is shown, since what it has painted is outdated.
    pub fn repaint(&mut self) {
        self.requests.is_stale = true;
    }

    /// Asks for another frame straight after this one. Idle motion needs none.
    pub fn animate(&mut self) {
        self.requests.animate = true;
    }

    /// Asks for another frame soon, to look at a clock or a job again.
    pub fn watch(&mut self) {
        self.requests.watch = true;
    }
}

impl Deref for Ui<'_> {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        &self.canvas
    }
}

impl DerefMut for Ui<'_> {
    fn deref_mut(&mut self) -> &mut Canvas {
        &mut self.canvas
    }
}
