//! Keeps a sleeping window from sitting on a key or a resize.
//!
//! At rest, miniquad 0.4.11's X11 loop reads the pending events and then waits for one more before
//! it draws. An event that means nothing ends that wait, and costs no frame.

use std::error::Error;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::properties::WmClass;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, Window};

/// The longest that such a key waits.
const PERIOD: Duration = Duration::from_millis(100);

/// Nudges the windows of `class` until they have closed.
pub fn keep_nudging(class: &str) -> Result<(), Box<dyn Error + Send + Sync>> {
    let (server, screen) = x11rb::connect(None)?;
    // macroquad does not say which window is ours, and a nudge does another game no harm.
    let mut windows = Vec::new();
    find(&server, server.setup().roots[screen].root, class, &mut windows);
    while !windows.is_empty() {
        std::thread::sleep(PERIOD);
        windows.retain(|&window| {
            let nudge = ClientMessageEvent::new(32, window, AtomEnum::NOTICE, [0; 5]);
            let sent = server.send_event(false, window, EventMask::NO_EVENT, nudge);
            sent.is_ok_and(|sent| sent.check().is_ok())
        });
    }
    Ok(())
}

/// Looks below `window` too, since a window manager puts windows in frames of its own.
/// `None` if `window` has closed meanwhile.
fn find(
    server: &impl Connection,
    window: Window,
    class: &str,
    found: &mut Vec<Window>,
) -> Option<()> {
    let names = WmClass::get(server, window).ok()?.reply().ok()?;
    if names.is_some_and(|names| names.class() == class.as_bytes()) {
        found.push(window);
    }
    for child in server.query_tree(window).ok()?.reply().ok()?.children {
        find(server, child, class, found);
    }
    Some(())
}
