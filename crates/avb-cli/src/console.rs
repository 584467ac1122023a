//! What the program is connected to.

use std::env;
use std::io::{self, IsTerminal};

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
