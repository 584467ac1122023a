//! Linux, with X11 or XWayland.

pub mod accents;
mod drops;
mod uri_list;
mod xlib;

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::{Native, Waking};
use xlib::Xlib;

/// Both parts are missing where the server has no GLX, so that miniquad draws through EGL.
pub struct X11 {
    xlib: Option<Xlib>,
    drops: Option<Receiver<PathBuf>>,
}

impl Native for X11 {
    fn attach() -> Self {
        let xlib = Xlib::of_miniquad();
        Self { drops: xlib.as_ref().and_then(|xlib| drops::accept(xlib.drawable).ok()), xlib }
    }

    fn dropped(&mut self) -> Vec<PathBuf> {
        self.drops.iter().flat_map(Receiver::try_iter).collect()
    }

    #[allow(unsafe_code, reason = "the standard library has no such clock")]
    fn processor_time(&self) -> Option<Duration> {
        let mut time = libc::timespec::default();
        // SAFETY: it only writes to `time`.
        let status = unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &raw mut time) };
        (status == 0).then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }

    fn await_input(&self, limit: Duration) -> Option<Waking> {
        self.xlib.as_ref().map(|xlib| xlib.await_input(limit))
    }
}
