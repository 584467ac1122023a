//! macOS, where miniquad reports a move of the window as a loss of the focus.
#![allow(unsafe_code, reason = "AppKit is an Objective-C library")]

use macroquad::miniquad::window::apple_view;
use objc2::msg_send;
use objc2::runtime::AnyObject;

use super::Native;

pub struct MacOs;

impl Native for MacOs {
    fn attach() -> Self {
        Self
    }

    fn surely_has_focus(&self) -> bool {
        // SAFETY: this is the main thread, miniquad's NSView lives as long as the program, and
        // these are the types of `window` and of NSWindow's `isKeyWindow`.
        unsafe {
            let Some(view) = apple_view().cast::<AnyObject>().as_ref() else { return false };
            let window: *mut AnyObject = msg_send![view, window];
            window.as_ref().is_some_and(|window| msg_send![window, isKeyWindow])
        }
    }
}
