//! Line mode's colours: the terminal's own sixteen, so that they suit its background.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARM: Style = AnsiColor::Yellow.on_default().bold();
pub const COOL: Style = AnsiColor::Cyan.on_default().bold();
pub const ROYAL: Style = AnsiColor::Magenta.on_default().bold();

/// The width that prose is wrapped to.
const WIDTH: usize = 78;

/// `text` in `style`. `anstream` takes the codes out again for a pipe or `NO_COLOR`.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn wrapped(prose: &str, indent: &str) -> String {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(prose, options.initial_indent(indent).subsequent_indent(indent))
}
