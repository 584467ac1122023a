//! Windows, where the window's messages are heard before miniquad hears them.
#![allow(unsafe_code, reason = "Windows is a C library")]

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::{null, null_mut};
use std::time::Duration;

use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{FILETIME, HWND, LPARAM, LRESULT, WAIT_OBJECT_0, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Threading::{GetCurrentProcess, GetProcessTimes};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    DefWindowProcW, MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT, WM_DROPFILES,
    WM_IME_NOTIFY, WM_SETFOCUS,
};

use super::{Native, Waking};

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

pub struct Windows {
    is_typing: bool,
}

impl Native for Windows {
    fn attach() -> Self {
        // SAFETY: the window that OpenGL draws on belongs to this thread, and `hear` keeps no data.
        unsafe { SetWindowSubclass(WindowFromDC(wglGetCurrentDC()), Some(hear), 0, 0) };
        window::set_ime_enabled(false);
        Self { is_typing: false }
    }

    fn dropped(&mut self) -> Vec<PathBuf> {
        DROPPED.take()
    }

    fn expect_text(&mut self, is_typing: bool) {
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            window::set_ime_enabled(is_typing);
        }
    }

    fn processor_time(&self) -> Option<Duration> {
        let [mut began, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
        // SAFETY: it only writes to those four.
        let is_told = unsafe {
            GetProcessTimes(
                GetCurrentProcess(),
                &raw mut began,
                &raw mut ended,
                &raw mut kernel,
                &raw mut user,
            )
        };
        let ticks = |it: FILETIME| u64::from(it.dwHighDateTime) << 32 | u64::from(it.dwLowDateTime);
        (is_told != 0).then(|| Duration::from_nanos(100 * (ticks(kernel) + ticks(user))))
    }

    fn await_input(&self, limit: Duration) -> Option<Waking> {
        let limit = limit.as_millis() as u32;
        // SAFETY: it is given no handles, and leaves the messages in their queue.
        let cause = unsafe {
            MsgWaitForMultipleObjectsEx(0, null(), limit, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
        Some(if cause == WAIT_OBJECT_0 { Waking::Input } else { Waking::Time })
    }
}

unsafe extern "system" fn hear(
    handle: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    match message {
        // miniquad would read each path whole, panic at a folder, and report nothing.
        WM_DROPFILES => {
            // SAFETY: this message comes with a drop, which is ours to free.
            let paths = unsafe { take_paths(word as HDROP) };
            DROPPED.with_borrow_mut(|dropped| dropped.extend(paths));
            window::schedule_update();
            0
        }
        // At these miniquad would open the input method, even if the player has just closed it.
        // SAFETY: the message is passed on as it came.
        WM_SETFOCUS | WM_IME_NOTIFY => unsafe { DefWindowProcW(handle, message, word, long) },
        // SAFETY: the same.
        _ => unsafe { DefSubclassProc(handle, message, word, long) },
    }
}

/// # Safety
/// `drop` is a live handle, and is not used again.
unsafe fn take_paths(drop: HDROP) -> Vec<PathBuf> {
    /// In place of an index, it asks how many there are.
    const COUNT: u32 = u32::MAX;
    // SAFETY: each buffer is as long as Windows is told, which is its path and a final zero.
    unsafe {
        let path = |index| {
            let mut wide = vec![0; DragQueryFileW(drop, index, null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, wide.as_mut_ptr(), wide.len() as u32);
            PathBuf::from(OsString::from_wide(&wide[..length as usize]))
        };
        let paths = (0..DragQueryFileW(drop, COUNT, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}
