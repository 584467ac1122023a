//! What the window asks of the system itself, where miniquad is wrong or has no way to ask.

use std::path::PathBuf;
use std::time::Duration;

/// What ended a wait.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_os = "macos", allow(dead_code, reason = "macOS cannot wait for an input"))]
pub enum Waking {
    Input,
    Time,
}

/// Each default is for a system on which miniquad needs no help, or can be given none.
pub trait Native {
    /// Call it once the window is open, on the window's thread.
    fn attach() -> Self;

    /// What has been dropped on the window since the last call, and miniquad has not reported.
    fn dropped(&mut self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Says whether a field is typed in, which is when an input method may take the keys.
    fn expect_text(&mut self, _is_typing: bool) {}

    /// Whether the window is known to have the focus, whatever miniquad has said.
    fn surely_has_focus(&self) -> bool {
        false
    }

    /// What the program has used on all its threads. It matters where OpenGL may run in software.
    fn processor_time(&self) -> Option<Duration> {
        None
    }

    /// Sleeps for `limit`, or until miniquad has an input to read. `None` if it cannot tell.
    fn await_input(&self, _limit: Duration) -> Option<Waking> {
        None
    }
}
