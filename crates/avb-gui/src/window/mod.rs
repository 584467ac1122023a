//! The window itself: the only code that calls macroquad.

mod atlas;
mod desktop;
mod events;
mod glyph;
mod material;
mod raster;
mod render;

use std::time::{Duration, Instant};

pub use desktop::attach_console;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{Icon, Platform};
use macroquad::miniquad::{self, window};
use resvg::tiny_skia::Pixmap;

use crate::app::{App, Pace};
use crate::art::Sprite;
use crate::paint::{Vec2, Viewport, vec2};
use crate::sound::Speaker;
use desktop::Desktop;
use events::Events;
use render::Renderer;

/// The shortest frames, for displays that do not pace them.
const FRAME: Duration = Duration::from_millis(8);
const GENTLE_FRAME: Duration = Duration::from_millis(42);

/// The window's first size, at the usual density.
const SIZE: Vec2 = vec2(1280.0, 720.0);

/// Shows `app` until the player leaves. With `touch`, the mouse counts as a finger.
///
/// # Errors
/// The reason why no window could be opened.
pub fn open(app: App, touch: bool) -> Result<(), String> {
    let conf = conf(app.settings().full_screen);
    desktop::explain_failure(|| macroquad::Window::from_config(conf, show(app, touch)))
}

fn conf(fullscreen: bool) -> Conf {
    let size = desktop::first_size(SIZE);
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Ants versus Bees".to_owned(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        fullscreen,
        icon: icon(),
        // At rest, the program sleeps until the player does something.
        platform: Platform {
            blocking_event_loop: true,
            linux_wm_class: desktop::CLASS,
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

async fn show(mut app: App, touch: bool) {
    let mut desktop = Desktop::opened(app.settings().full_screen, SIZE);
    let (mut events, mut renderer, mut speaker) =
        (Events::new(touch), Renderer::new(), Speaker::new());
    // `None` after a rest, which is not time that anything should catch up on.
    let mut last_frame: Option<Instant> = None;
    loop {
        let now = Instant::now();
        let seconds = last_frame.map_or(0.0, |last| (now - last).as_secs_f32());
        let pixels = Vec2::from(window::screen_size()).max(Vec2::ONE);
        let viewport = Viewport { pixels, density: window::dpi_scale() };
        let inputs = events.take(viewport.scale(), seconds);
        let Some(frame) = app.frame(viewport, seconds, &inputs) else {
            return;
        };
        renderer.draw(&frame.canvas, viewport);
        for sound in frame.requests.sounds {
            speaker.play(sound, app.loudness());
        }
        let is_tuning = speaker.keep_playing(app.music());
        if let Some(text) = frame.requests.copy {
            desktop.copy(text);
        }
        desktop.set_full_screen(app.settings().full_screen);
        last_frame = (frame.pace != Pace::Rest || events.is_waiting() || is_tuning).then_some(now);
        if last_frame.is_some() {
            window::schedule_update();
        }
        macroquad::window::next_frame().await;
        let shortest = if frame.pace == Pace::Gentle { GENTLE_FRAME } else { FRAME };
        std::thread::sleep(shortest.saturating_sub(now.elapsed()));
    }
}
