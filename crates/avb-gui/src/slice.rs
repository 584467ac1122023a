//! Long work, done a slice in each frame, so that the window needs no thread to stay responsive.

use macroquad::miniquad::date::now;

/// Seconds. A longer slice finishes sooner, and a shorter one answers a key sooner.
const SLICE: f64 = 0.025;

/// Repeats `step` for one slice, or until it says that no work is left. Says whether any is.
pub fn work(mut step: impl FnMut() -> bool) -> bool {
    let start = now();
    while step() {
        // The range is closed below too, since the system's clock may be set back.
        if !(0.0..SLICE).contains(&(now() - start)) {
            return true;
        }
    }
    false
}
