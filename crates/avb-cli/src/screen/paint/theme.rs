//! The window game's palette, at dusk: bright insects need dark ground when they have no outlines.

use avb_core::front::palette::{FADED, HIVE, INK, PAPER};
use ratatui::style::{Color, Style};

pub type Rgb = [u8; 3];

pub const NIGHT: Rgb = [28, 19, 16];
pub const PANEL: Rgb = INK;
/// Behind a figure, so that its dark parts show.
pub const STAGE: Rgb = [72, 54, 38];
pub const FAINT: Rgb = [146, 120, 100];

pub const TEXT: Style = ink(PAPER);
pub const SOFT: Style = ink(FADED);
pub const TITLE: Style = ink(HIVE).bold();

pub const fn color([red, green, blue]: Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

pub const fn ink(rgb: Rgb) -> Style {
    Style::new().fg(color(rgb))
}

/// Dark text on `rgb`. It is made by reversing, so that it stands out without colours too.
pub const fn chip(rgb: Rgb) -> Style {
    ink(rgb).bg(color(NIGHT)).reversed().not_dim()
}

/// `from`, moved `share` of the way to `to`.
pub fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    [0, 1, 2].map(|i| (f64::from(from[i]) * (1.0 - share) + f64::from(to[i]) * share).round() as u8)
}
