//! The window itself: the only code that calls macroquad.

mod atlas;
mod events;
mod material;
#[cfg(target_os = "linux")]
mod nudge;
mod raster;
mod render;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{Icon, Platform};
use macroquad::miniquad::{self, window};
use resvg::tiny_skia::Pixmap;

use crate::app::{App, Pace};
use crate::art::Sprite;
use crate::paint::{self, Vec2};
use crate::sound::Speaker;
use events::Events;
use render::Renderer;

/// The shortest frames, for displays that do not pace them.
const FRAME: Duration = Duration::from_millis(8);
const GENTLE_FRAME: Duration = Duration::from_millis(42);

/// What X11 knows the window by.
const CLASS: &str = "avb-gui";

static OPENED: AtomicBool = AtomicBool::new(false);

/// Shows `app` until the player leaves.
///
/// # Errors
/// The reason why no window could be opened.
pub fn open(app: App) -> Result<(), String> {
    // macroquad reports a missing display, library or OpenGL only by panicking.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    let conf = conf(app.settings().full_screen);
    let show = AssertUnwindSafe(|| macroquad::Window::from_config(conf, show(app)));
    let result = panic::catch_unwind(show);
    let opened = OPENED.swap(true, Ordering::Relaxed);
    result.map_err(|panic| {
        if opened {
            panic::resume_unwind(panic);
        }
        let literal = panic.downcast_ref::<&str>().map(|&text| text.to_owned());
        literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}

fn conf(fullscreen: bool) -> Conf {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Ants versus Bees".to_owned(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        fullscreen,
        icon: icon(),
        // At rest, the program sleeps until the player does something.
        platform: Platform {
            blocking_event_loop: true,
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

async fn show(mut app: App) {
    OPENED.store(true, Ordering::Relaxed);
    #[cfg(target_os = "linux")]
    std::thread::spawn(|| nudge::keep_nudging(CLASS));
    let (mut events, mut renderer, mut speaker) = (Events::new(), Renderer::new(), Speaker::new());
    let mut full_screen = app.settings().full_screen;
    // `None` after a rest, which is not time that anything should catch up on.
    let mut last_frame: Option<Instant> = None;
    loop {
        let now = Instant::now();
        let seconds = last_frame.map_or(0.0, |last| (now - last).as_secs_f32());
        let pixels = Vec2::from(window::screen_size()).max(Vec2::ONE);
        let Some(frame) = app.frame(pixels, seconds, &events.take(paint::scale(pixels))) else {
            return;
        };
        renderer.draw(&frame.canvas, pixels);
        for sound in frame.requests.sounds {
            speaker.play(sound, app.loudness()).await;
        }
        if let Some(text) = frame.requests.copy {
            window::clipboard_set(&text);
        }
        if full_screen != app.settings().full_screen {
            full_screen = !full_screen;
            window::set_fullscreen(full_screen);
        }
        last_frame = (frame.pace != Pace::Rest).then_some(now);
        if last_frame.is_some() {
            window::schedule_update();
        }
        macroquad::window::next_frame().await;
        let shortest = if frame.pace == Pace::Gentle { GENTLE_FRAME } else { FRAME };
        std::thread::sleep(shortest.saturating_sub(now.elapsed()));
    }
}
