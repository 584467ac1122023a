//! miniquad's own connection to the X server, which GLX gives away.
#![allow(unsafe_code, reason = "Xlib is a C library")]

use std::ffi::{c_int, c_long, c_ulong, c_void};
use std::time::{Duration, Instant};

use libloading::Library;
use x11rb::protocol::xproto::{GE_GENERIC_EVENT, NO_EXPOSURE_EVENT};

use super::Waking;

type Display = *mut c_void;
/// An `XEvent`, which starts with its type.
type Event = [c_long; 24];
type Predicate = unsafe extern "C" fn(Display, *const c_int, *mut bool) -> c_int;
type CheckIfEvent = unsafe extern "C" fn(Display, *mut Event, Predicate, *mut bool) -> c_int;
type ConnectionNumber = unsafe extern "C" fn(Display) -> c_int;
type CurrentDisplay = unsafe extern "C" fn() -> Display;
type CurrentDrawable = unsafe extern "C" fn() -> c_ulong;

pub struct Xlib {
    /// What OpenGL draws on.
    pub drawable: u32,
    display: Display,
    socket: c_int,
    check_if_event: CheckIfEvent,
    _library: Library,
}

impl Xlib {
    pub fn of_miniquad() -> Option<Self> {
        // SAFETY: the types above are those of <X11/Xlib.h> and <GL/glx.h>, and loading either
        // library runs no code that could be unsound.
        unsafe {
            let (gl, xlib) = (Library::new("libGL.so.1").ok()?, Library::new("libX11.so.6").ok()?);
            let display = gl.get::<CurrentDisplay>("glXGetCurrentDisplay").ok()?();
            if display.is_null() {
                return None;
            }
            Some(Self {
                drawable: gl.get::<CurrentDrawable>("glXGetCurrentDrawable").ok()?() as u32,
                display,
                socket: xlib.get::<ConnectionNumber>("XConnectionNumber").ok()?(display),
                check_if_event: *xlib.get("XCheckIfEvent").ok()?,
                _library: xlib,
            })
        }
    }

    pub fn await_input(&self, limit: Duration) -> Waking {
        let deadline = Instant::now() + limit;
        while !self.has_input() {
            let left = deadline.saturating_duration_since(Instant::now()).as_millis();
            let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
            // SAFETY: it is given the one entry that it is told of.
            if left == 0 || unsafe { libc::poll(&raw mut socket, 1, left as c_int) } <= 0 {
                return Waking::Time;
            }
        }
        Waking::Input
    }

    /// Looks through the events that have come, and leaves them all for miniquad.
    fn has_input(&self) -> bool {
        unsafe extern "C" fn note(_: Display, kind: *const c_int, found: *mut bool) -> c_int {
            // The later types are extensions', such as the mouse's motion over other windows.
            let is_ours = |kind| kind < GE_GENERIC_EVENT && kind != NO_EXPOSURE_EVENT;
            // SAFETY: Xlib passes an event, and the flag that it was given.
            unsafe { *found |= u8::try_from(*kind).is_ok_and(is_ours) };
            0
        }
        let (mut unused, mut found): (Event, _) = ([0; _], false);
        // SAFETY: the display is open while frames are drawn, and this is the thread that reads it.
        unsafe { (self.check_if_event)(self.display, &raw mut unused, note, &raw mut found) };
        found
    }
}
