//! Tests of the real program, linked as one binary.

#[cfg(unix)]
mod any_terminal;
#[cfg(unix)]
mod arena;
#[cfg(unix)]
mod colony_screen;
#[cfg(unix)]
mod contest;
#[cfg(unix)]
mod dumb_terminal;
mod expedition;
mod files;
#[cfg(unix)]
mod hands;
mod invaders_json;
#[cfg(unix)]
mod invaders_screen;
mod line_mode;
mod model;
mod packs;
mod pipe;
mod progress;
mod prose;
mod protocol;
#[cfg(unix)]
mod pty;
mod released;
