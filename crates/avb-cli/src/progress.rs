//! Bars on standard error, if that is a terminal, for work that takes long.

use avb_core::{Loading, Session};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A load of up to this many steps is over before a bar could be read.
const QUICK_STEPS: usize = 30;

/// A bar that counts up to `total`. It clears itself when dropped.
pub fn bar(total: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {human_pos}/{human_len} {msg}, {eta} left");
    let style = style.expect("the template is fixed");
    let style = if crate::ascii::is_on() { style.progress_chars("#.") } else { style };
    let bar = ProgressBar::new(total).with_style(style);
    bar.with_message(unit).with_finish(ProgressFinish::AndClear)
}

/// Loads a save to its end. Ctrl-C stops it, as it does any program.
pub fn load(mut loading: Loading) -> Session {
    if !(0..QUICK_STEPS).any(|_| loading.advance()) {
        let bar = bar(100, "loaded");
        while !loading.advance() {
            bar.set_position((100.0 * loading.progress()) as u64);
        }
    }
    loading.finish()
}
