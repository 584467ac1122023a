//! When a sound device is opened, replaced and given up on. It is the same on every desktop.

use crate::sound::RATE;

/// How many samples a replacement must play before it is replaced at once in its turn. A device
/// that opens and then fails every time would otherwise be opened without a pause.
const PROBATION: usize = RATE as usize;

pub trait Output {
    /// Waits until there is room for `samples`. `None` once the device is gone for good, or is
    /// no longer the system's default.
    fn write(&self, samples: &[i16]) -> Option<()>;
}

/// Whichever device is the system's default, if there is one.
pub struct Outlet<O, F> {
    open: F,
    device: Option<O>,
    probation_left: usize,
}

impl<O: Output, F: Fn() -> Option<O>> Outlet<O, F> {
    pub fn new(open: F) -> Self {
        Self { open, device: None, probation_left: 0 }
    }

    pub fn is_open(&self) -> bool {
        self.device.is_some()
    }

    pub fn close(&mut self) {
        self.device = None;
    }

    /// Opens a device if need be. If none takes `samples`, they are dropped and it is left closed.
    pub fn write(&mut self, samples: &[i16]) {
        let plays = |device: &O| device.write(samples).is_some();
        let was_open = self.is_open();
        self.device = self.device.take().filter(plays);
        if self.is_open() {
            self.probation_left = self.probation_left.saturating_sub(samples.len());
        } else if !was_open || self.probation_left == 0 {
            self.device = (self.open)().filter(plays);
            self.probation_left = if was_open { PROBATION } else { 0 };
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    /// A system whose default device is known by a letter.
    #[derive(Default)]
    struct System {
        default: Cell<Option<char>>,
        opened: Cell<usize>,
        /// Where each write was heard.
        heard: RefCell<String>,
    }

    struct Fake<'a>(char, &'a System);

    impl Output for Fake<'_> {
        fn write(&self, _: &[i16]) -> Option<()> {
            let Self(name, system) = *self;
            (system.default.get() == Some(name)).then(|| system.heard.borrow_mut().push(name))
        }
    }

    /// Writes `length` samples while each of `defaults` is the default, with `-` for none. Gives
    /// where they were heard, and how often a device was looked for.
    fn play(defaults: &str, length: usize) -> (String, usize) {
        let system = System::default();
        let mut outlet = Outlet::new(|| {
            system.opened.update(|opened| opened + 1);
            system.default.get().map(|name| Fake(name, &system))
        });
        for default in defaults.chars() {
            system.default.set(Some(default).filter(|&name| name != '-'));
            outlet.write(&vec![0; length]);
            if !outlet.is_open() {
                system.heard.borrow_mut().push('-');
            }
        }
        (system.heard.take(), system.opened.get())
    }

    #[test]
    fn no_device_is_silence_and_one_that_arrives_or_comes_back_is_used() {
        assert_eq!(play("--aaa-aaa", 512), ("--aaa-aaa".into(), 5));
    }

    #[test]
    fn a_new_default_takes_over_without_a_gap() {
        assert_eq!(play("aabbaacc", PROBATION), ("aabbaacc".into(), 4));
    }

    #[test]
    fn a_replacement_that_soon_fails_too_is_not_replaced_at_once() {
        assert_eq!(play("abcdef", 512), ("ab-de-".into(), 4));
    }
}
