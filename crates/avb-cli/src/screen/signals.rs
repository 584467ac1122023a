//! The two things that Unix lets a program do only through `libc`.

#![expect(unsafe_code, reason = "no safe library resets a signal, or acts inside its handler")]

use std::io;
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// Stops the whole job, as a terminal does on Ctrl-Z, and returns when it is continued. If no
/// shell is there to continue it, the system drops the signal and this returns at once.
pub fn stop_job() {
    let mut ours = MaybeUninit::<libc::sigaction>::uninit();
    // SAFETY: `ours` is read only after `sigaction` has filled it, and is put back unchanged.
    unsafe {
        if libc::sigaction(libc::SIGTSTP, std::ptr::null(), ours.as_mut_ptr()) == 0 {
            libc::signal(libc::SIGTSTP, libc::SIG_DFL);
            libc::kill(0, libc::SIGTSTP);
            libc::sigaction(libc::SIGTSTP, ours.as_ptr(), std::ptr::null_mut());
        }
    }
}

/// If the program aborts while `entered`, as when memory or the stack runs out, writes `farewell`
/// and gives the terminal the modes that it has now.
pub fn restore_on_abort(entered: &'static AtomicBool, farewell: String) -> io::Result<()> {
    let mut modes = MaybeUninit::<libc::termios>::uninit();
    // SAFETY: `modes` is read only after `tcgetattr` has filled it. The handler neither allocates
    // nor locks: it uses an atomic, `write` and `tcsetattr`, all of which are async-signal-safe.
    unsafe {
        if libc::tcgetattr(libc::STDOUT_FILENO, modes.as_mut_ptr()) != 0 {
            return Err(io::Error::last_os_error());
        }
        let modes = modes.assume_init();
        signal_hook::low_level::register(libc::SIGABRT, move || {
            if entered.swap(false, SeqCst) {
                libc::tcsetattr(libc::STDOUT_FILENO, libc::TCSANOW, &modes);
                libc::write(libc::STDOUT_FILENO, farewell.as_ptr().cast(), farewell.len());
            }
        })?;
    }
    Ok(())
}
