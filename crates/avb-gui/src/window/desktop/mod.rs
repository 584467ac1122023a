//! What the window needs of a desktop, and what differs between Linux, Windows and macOS.

mod failure;
#[cfg(target_os = "linux")]
mod nudge;

use arboard::Clipboard;
pub use failure::explain_failure;
use macroquad::miniquad::window;

use crate::paint::Vec2;

/// What X11 knows the window by.
pub const CLASS: &str = "avb-gui";

/// What the system reports for one notch of a mouse wheel. A trackpad reports less at a time.
pub const WHEEL_NOTCH: f32 = cfg_select! {
    windows => 120.0,
    target_os = "macos" => 10.0,
    _ => 1.0,
};

pub struct Desktop {
    /// On X11 it must live on, since the program that copied is asked at each paste.
    clipboard: Option<Clipboard>,
    /// While the window fills the screen, the size that it had before.
    size_before: Option<Vec2>,
}

impl Desktop {
    /// Takes over a window that has just opened, and whose usual size is `size`.
    pub fn opened(full_screen: bool, size: Vec2) -> Self {
        failure::has_opened();
        #[cfg(target_os = "linux")]
        std::thread::spawn(|| nudge::keep_nudging(CLASS));
        Self { clipboard: None, size_before: full_screen.then(|| size * window::dpi_scale()) }
    }

    pub fn copy(&mut self, text: String) {
        self.clipboard = self.clipboard.take().or_else(|| Clipboard::new().ok());
        if let Some(clipboard) = &mut self.clipboard {
            clipboard.set_text(text).ok();
        }
    }

    pub fn set_full_screen(&mut self, wanted: bool) {
        if wanted == self.size_before.is_some() {
            return;
        }
        window::set_fullscreen(wanted);
        match self.size_before.take() {
            None => self.size_before = Some(window::screen_size().into()),
            // There miniquad leaves the window as large as the screen.
            Some(size) if cfg!(windows) => window::set_window_size(size.x as u32, size.y as u32),
            Some(_) => {}
        }
    }
}

/// What to ask for, for a window of `size` at the usual density. Only X11 takes it as pixels.
pub fn first_size(size: Vec2) -> Vec2 {
    cfg_select! {
        target_os = "linux" => x11_screen().map_or(size, |(screen, dpi)| enlarged(size, screen, dpi)),
        _ => size,
    }
}

/// Its size in pixels, and its dots to an inch.
#[cfg(target_os = "linux")]
fn x11_screen() -> Option<(Vec2, f32)> {
    use x11rb::connection::Connection;

    let (server, screen) = x11rb::connect(None).ok()?;
    let resources = x11rb::resource_manager::new_from_default(&server).ok()?;
    let screen = &server.setup().roots[screen];
    let pixels = Vec2::new(screen.width_in_pixels.into(), screen.height_in_pixels.into());
    Some((pixels, resources.get_value("Xft.dpi", "Xft.Dpi").ok()??))
}

/// Leaves a tenth of the screen for a title bar and a panel.
#[cfg(target_os = "linux")]
fn enlarged(size: Vec2, screen: Vec2, dpi: f32) -> Vec2 {
    let most = (0.9 * screen / size).min_element();
    (size * (dpi / 96.0).min(most).max(1.0)).round()
}

/// On Windows the program has no console of its own, so it writes to the one that started it.
pub fn attach_console() {
    #[cfg(windows)]
    #[allow(unsafe_code, reason = "the standard library has no way to ask")]
    {
        const PARENT: u32 = u32::MAX;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        AttachConsole(PARENT);
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::paint::vec2;

    #[test]
    fn a_dense_screen_gets_a_larger_window_that_still_fits() {
        let size = vec2(1280.0, 720.0);
        assert_eq!(enlarged(size, vec2(3840.0, 2160.0), 192.0), vec2(2560.0, 1440.0));
        assert_eq!(enlarged(size, vec2(1920.0, 1080.0), 192.0), vec2(1728.0, 972.0));
        assert_eq!(enlarged(size, vec2(1920.0, 1080.0), 72.0), size);
    }
}
