//! Tests of the real program, linked as one binary.

mod invaders_json;
#[cfg(unix)]
mod invaders_screen;
#[cfg(unix)]
mod pty;
