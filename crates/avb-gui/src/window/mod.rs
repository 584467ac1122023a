//! The window itself: the only code that calls macroquad. What differs between a desktop and a
//! browser is the [`Host`], in `desktop` and `browser`.

mod atlas;
#[cfg(target_arch = "wasm32")]
pub mod browser;
mod compositor;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod events;
mod glyph;
mod material;
mod quad;
mod raster;
mod render;
mod tiles;

use std::time::Duration;

use macroquad::miniquad::window;

use crate::app::App;
use crate::paint::{Canvas, Vec2, Viewport};
use crate::sound::Speaker;
use crate::ui::{Answer, Errand, Focus};
#[cfg(target_arch = "wasm32")]
use browser::WHEEL_NOTCH;
#[cfg(not(target_arch = "wasm32"))]
use desktop::WHEEL_NOTCH;
use events::Events;
use render::Renderer;

/// How soon a gesture that is half made, or music that is fading, is looked at again.
const BUSY_FRAME: Duration = Duration::from_millis(20);

/// The system around the window.
trait Host {
    /// It never goes back.
    fn clock(&self) -> Duration;

    /// Pixels to a point.
    fn density(&self) -> f32;

    fn allows_sound(&self) -> bool;

    /// Whether the window is known to have the focus, whatever miniquad has said.
    fn surely_has_focus(&self) -> bool {
        false
    }

    fn run(&mut self, errand: Errand);

    fn answers(&mut self) -> Vec<Answer>;

    /// Tells a screen reader or an input method of the widgets on show, and what is to be said.
    fn describe(&mut self, focus: &Focus, viewport: Viewport, announcements: &[String]);

    /// Says whether the setting stands, since a browser's player may leave full screen unasked.
    fn set_full_screen(&mut self, wanted: bool) -> bool;

    /// Asks for the frame after `canvas`, which is due in `next`, or else at the next input.
    fn end_frame(&mut self, canvas: &Canvas, next: Option<Duration>);

    /// Waits for that frame, now that the one that was `begun` is on the screen. It is due
    /// at once if it `has_news` to show. A browser has waited already.
    fn wait(&mut self, _begun: Duration, _next: Option<Duration>, _has_news: bool) {}
}

/// Shows `app` until the player leaves. With `finger`, they are taken to point with one.
async fn show(mut app: App, mut host: impl Host, finger: bool) {
    let (mut events, mut renderer, mut speaker) =
        (Events::new(finger), Renderer::new(), Speaker::new());
    // `None` after a rest, which is not time that anything should catch up on.
    let mut last_frame: Option<Duration> = None;
    loop {
        let now = host.clock();
        let seconds = last_frame.map_or(0.0, |last| now.saturating_sub(last).as_secs_f32());
        let viewport = Viewport { pixels: pixels(), density: host.density() };
        let inputs = events.take(seconds);
        app.hear(host.answers());
        let Some(frame) = app.frame(viewport, seconds, &inputs) else {
            return;
        };
        renderer.draw(&frame.canvas, viewport);
        if let Some(focus) = app.focus() {
            host.describe(focus, viewport, &frame.requests.announcements);
            events.expect_text(focus.is_typing());
        }
        let mut is_busy = events.is_waiting();
        if host.allows_sound() {
            for sound in frame.requests.sounds {
                speaker.play(sound, app.loudness());
            }
            is_busy |= speaker.keep_playing(app.music());
        }
        let next = frame.interval.or(is_busy.then_some(BUSY_FRAME));
        frame.requests.errands.into_iter().for_each(|errand| host.run(errand));
        let full_screen = host.set_full_screen(app.settings().full_screen);
        app.show_full_screen(full_screen);
        last_frame = next.map(|_| now);
        host.end_frame(&frame.canvas, next);
        macroquad::window::next_frame().await;
        let coming = Viewport { pixels: pixels(), density: host.density() };
        let has_inputs = events.gather(coming.scale(), host.surely_has_focus());
        host.wait(now, next, has_inputs || coming != viewport);
    }
}

fn pixels() -> Vec2 {
    Vec2::from(window::screen_size()).max(Vec2::ONE)
}
