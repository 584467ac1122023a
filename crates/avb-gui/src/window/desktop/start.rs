//! Opens the window, at a size that suits the screen.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;
use macroquad::miniquad::conf::{Icon, Platform};
use resvg::tiny_skia::Pixmap;

use super::{Desktop, SLEEPS, failure};
use crate::app::App;
use crate::art::Sprite;
use crate::paint::{Vec2, vec2};
use crate::window::show;

/// What X11 knows the window as.
pub const CLASS: &str = "avb-gui";
/// The window's first size, at the usual density.
const SIZE: Vec2 = vec2(1280.0, 720.0);

/// Shows `app` until the player leaves. With `touch`, the mouse counts as a finger.
///
/// # Errors
/// The reason why no window could be opened.
pub fn open(app: App, touch: bool) -> Result<(), String> {
    let full_screen = app.settings().full_screen;
    let program = async move { show(app, Desktop::opened(full_screen, SIZE), touch).await };
    failure::explain_failure(|| macroquad::Window::from_config(conf(full_screen), program))
}

fn conf(fullscreen: bool) -> Conf {
    let size = first_size(SIZE);
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Ants versus Bees".to_owned(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        fullscreen,
        icon: icon(),
        platform: Platform {
            blocking_event_loop: SLEEPS,
            linux_wm_class: CLASS,
            ..Default::default()
        },
        ..Default::default()
    };
    let any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf { miniquad_conf, update_on: Some(any_input), ..Default::default() }
}

fn icon() -> Option<Icon> {
    fn bytes<const N: usize>(side: u32) -> Option<[u8; N]> {
        let mut pixmap = Pixmap::new(side, side)?;
        Sprite::THROWER.draw(&mut pixmap, 0.0);
        pixmap.take_demultiplied().try_into().ok()
    }
    Some(Icon { small: bytes(16)?, medium: bytes(32)?, big: bytes(64)? })
}

/// What to ask for, for a window of `size` at the usual density. Only X11 takes it as pixels.
fn first_size(size: Vec2) -> Vec2 {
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

    #[test]
    fn a_dense_screen_gets_a_larger_window_that_still_fits() {
        let size = vec2(1280.0, 720.0);
        assert_eq!(enlarged(size, vec2(3840.0, 2160.0), 192.0), vec2(2560.0, 1440.0));
        assert_eq!(enlarged(size, vec2(1920.0, 1080.0), 192.0), vec2(1728.0, 972.0));
        assert_eq!(enlarged(size, vec2(1920.0, 1080.0), 72.0), size);
    }
}
