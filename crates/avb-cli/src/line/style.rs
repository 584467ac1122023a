//! Line mode's colours: middle tones, which read on a white background and on a black one. The
//! terminal's own yellow, green and cyan do not.

use std::fmt::Display;

use anstyle::{Ansi256Color, Style};
use avb_core::chat::{Ink, Pen};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = Ansi256Color(28).on_default().bold();
pub const BAD: Style = Ansi256Color(160).on_default().bold();
pub const WARM: Style = Ansi256Color(130).on_default().bold();
pub const COOL: Style = Ansi256Color(31).on_default().bold();
pub const ROYAL: Style = Ansi256Color(133).on_default().bold();

/// What the core writes with, for this terminal.
pub const PEN: Pen = Pen { colour: |ink, text| paint(style(ink), text), spell: crate::ascii::text };

fn style(ink: Ink) -> Style {
    match ink {
        Ink::Plain => PLAIN,
        Ink::Strong => STRONG,
        Ink::Faint => FAINT,
        Ink::Good => GOOD,
        Ink::Bad => BAD,
        Ink::Warm => WARM,
        Ink::Cool => COOL,
        Ink::Royal => ROYAL,
        Ink::Hive => WARM.invert(),
    }
}

/// `text` in `style`. `anstream` takes the codes out again for a pipe or `NO_COLOR`.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn wrapped(prose: &str, indent: &str) -> String {
    PEN.wrapped(prose, indent)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_reads_on_white_and_on_black() {
        for style in [GOOD, BAD, WARM, COOL, ROYAL] {
            let rgb =
                anstyle_lossy::color_to_rgb(style.get_fg_color().unwrap(), Default::default());
            // Luminance and contrast as WCAG defines them.
            let linear = |channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
            let light = 0.2126 * linear(rgb.0) + 0.7152 * linear(rgb.1) + 0.0722 * linear(rgb.2);
            let contrast = f64::min(1.05 / (light + 0.05), (light + 0.05) / 0.05);
            assert!(contrast > 3.5, "{rgb:?}: {contrast}");
        }
    }
}
