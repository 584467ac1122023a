//! What the program is connected to.

use std::io::{self, IsTerminal, Write};
use std::{env, fmt};

use crate::ascii;

/// Clears the screen, and leaves what has scrolled off it: that is the player's.
const CLEAR: &str = "\x1b[2J\x1b[H";
/// More lines than a terminal shows.
const SCREENFUL: usize = 150;

/// A stream of text for a person, with only the colours and characters that their terminal takes.
pub struct Printer<W>(W);

impl<W: Write> Printer<W> {
    /// What `write!` calls. The text is flushed, since it may be a prompt.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        self.0.write_all(ascii::text(&text.to_string()).as_bytes())?;
        self.0.flush()
    }
}

pub fn out() -> Printer<anstream::Stdout> {
    Printer(anstream::stdout())
}

pub fn err() -> Printer<anstream::Stderr> {
    Printer(anstream::stderr())
}

/// Empties the screen, if there is one.
pub fn clear() -> io::Result<()> {
    match io::stdout().is_terminal() {
        false => Ok(()),
        true if is_dumb() => writeln!(out(), "{}", "\n".repeat(SCREENFUL)),
        true => write!(io::stdout(), "{CLEAR}"),
    }
}

/// Whether a person types the input and sees the output.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether the terminal would show escape codes as text, as an editor's shell does.
pub fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Whether a person is at a terminal that can place its cursor.
pub fn allows_full_screen() -> bool {
    is_interactive() && !is_dumb()
}

/// Left to itself, `anstream` colours even a dumb terminal when `CI` or `CLICOLOR` is set.
pub fn keep_color_off_a_dumb_terminal() {
    if is_dumb() && env::var_os("CLICOLOR_FORCE").is_none_or(|force| force.is_empty()) {
        anstream::ColorChoice::Never.write_global();
    }
}
