//! Says why no window could be opened. macroquad only panics, and Xlib ends the program itself.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

static OPENING: AtomicBool = AtomicBool::new(false);

/// Runs `open`, which calls [`has_opened`] once it has a window. A later panic is a real one.
pub fn explain_failure(open: impl FnOnce()) -> Result<(), String> {
    OPENING.store(true, Ordering::Relaxed);
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !OPENING.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    #[cfg(target_os = "linux")]
    explain_at_exit();
    let result = panic::catch_unwind(AssertUnwindSafe(open));
    let opening = OPENING.swap(false, Ordering::Relaxed);
    result.map_err(|panic| {
        if !opening {
            panic::resume_unwind(panic);
        }
        let literal = panic.downcast_ref::<&str>().copied();
        explanation(literal.or(panic.downcast_ref::<String>().map(|text| &**text)).unwrap_or("?"))
    })
}

pub fn has_opened() {
    OPENING.store(false, Ordering::Relaxed);
}

fn explanation(cause: &str) -> String {
    format!(
        "cannot open a window: there is no display, or it lacks OpenGL 2.1 ({cause})\n\
         To play in this terminal instead, run `avb`."
    )
}

/// Xlib exits when OpenGL is too old, and miniquad removes any handler that would prevent it.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the standard library has no hook for exit")]
fn explain_at_exit() {
    use std::io::{self, Write};

    unsafe extern "C" {
        safe fn atexit(hook: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn explain() {
        if OPENING.load(Ordering::Relaxed) {
            writeln!(io::stderr(), "error: {}", explanation("the X server refused")).ok();
        }
    }
    atexit(explain);
}
