//! How many colours the terminal shows, and the nearest of them to any RGB.

use std::collections::HashMap;
use std::env;

use ratatui::buffer::Buffer;
use ratatui::style::Color;

/// The colours that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColorDepth {
    /// None but its own text and background: `NO_COLOR` is set.
    Mono,
    /// The 16 named colours.
    Ansi16,
    /// The 256-colour palette.
    Ansi256,
    /// Any RGB.
    TrueColor,
}

impl ColorDepth {
    /// What the environment says.
    pub fn detect() -> Self {
        Self::from_env(|name| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned())
    }

    fn from_env(var: impl Fn(&str) -> String) -> Self {
        let term = var("TERM");
        if !var("NO_COLOR").is_empty() {
            Self::Mono
        } else if matches!(&*var("COLORTERM"), "truecolor" | "24bit")
            || term.ends_with("-direct")
            || (cfg!(windows) && term.is_empty())
        {
            Self::TrueColor
        } else if ["256", "kitty", "alacritty", "foot", "ghostty"].iter().any(|t| term.contains(t))
        {
            Self::Ansi256
        } else {
            Self::Ansi16
        }
    }

    /// The nearest colour that the terminal has.
    pub fn color(self, rgb @ [red, green, blue]: [u8; 3]) -> Color {
        match self {
            Self::Mono => Color::Reset,
            Self::Ansi16 => named(rgb),
            Self::Ansi256 => Color::Indexed(indexed(rgb)),
            Self::TrueColor => Color::Rgb(red, green, blue),
        }
    }

    /// Replaces every RGB colour in a frame.
    pub(super) fn adapt(self, buffer: &mut Buffer) {
        // The search is slow, and a frame has few colours.
        let mut found = HashMap::new();
        for color in buffer.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
            match *color {
                Color::Rgb(red, green, blue) if self != Self::TrueColor => {
                    *color =
                        *found.entry([red, green, blue]).or_insert_with_key(|&rgb| self.color(rgb));
                }
                _ if self == Self::Mono => *color = Color::Reset,
                _ => {}
            }
        }
    }
}

/// Goes by hue, because every theme has its own 16 and the nearest by distance is mostly grey.
fn named(rgb @ [red, green, blue]: [u8; 3]) -> Color {
    use Color::*;
    let (low, high) = (red.min(green).min(blue), red.max(green).max(blue));
    if high < 100 || high - low < 64 {
        return match high {
            ..100 => Black,
            100..160 => DarkGray,
            160..230 => Gray,
            230.. => White,
        };
    }
    let [red, green, blue] = rgb.map(|channel| usize::from(channel - low > (high - low) / 3));
    let (dark, light) = (
        [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray],
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White],
    );
    let leafy = rgb[1] == high && rgb[0] - low < (high - low) / 4 * 3 && blue == 0;
    let hue = if leafy { 2 } else { red | green << 1 | blue << 2 };
    (if high < 200 { dark } else { light })[hue]
}

fn indexed([red, green, blue]: [u8; 3]) -> u8 {
    anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0
}

#[cfg(test)]
mod tests {
    use avb_core::front::palette;

    use super::*;

    #[test]
    fn the_environment_decides_the_depth() {
        let depth = |vars: &[(&str, &str)]| {
            ColorDepth::from_env(|name| {
                vars.iter().find(|var| var.0 == name).map_or("", |var| var.1).into()
            })
        };
        assert_eq!(depth(&[("TERM", "linux")]), ColorDepth::Ansi16);
        assert_eq!(depth(&[("TERM", "tmux-256color"), ("NO_COLOR", "")]), ColorDepth::Ansi256);
        assert_eq!(depth(&[("TERM", "xterm"), ("COLORTERM", "24bit")]), ColorDepth::TrueColor);
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), ColorDepth::Mono);
    }

    #[test]
    fn the_256_colours_map_to_themselves() {
        let samples =
            [[0, 0, 0], [255, 255, 255], [95, 135, 215], [128, 128, 128], [238, 238, 238]];
        assert_eq!(samples.map(indexed), [16, 231, 68, 244, 255]);
    }

    #[test]
    fn the_palette_keeps_its_hues_in_16_colours() {
        use Color::*;
        use palette::*;
        assert_eq!(
            [INK, PAPER, ANT, BEE, QUEEN, FOOD, MEADOW, EARTH, SKY].map(named),
            [
                Black,
                White,
                LightRed,
                LightYellow,
                LightMagenta,
                LightGreen,
                Green,
                Yellow,
                LightCyan
            ]
        );
    }
}
