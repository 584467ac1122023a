//! Tests of the real program, linked as one binary.

#[cfg(unix)]
mod colony_screen;
mod invaders_json;
#[cfg(unix)]
mod invaders_screen;
#[cfg(unix)]
mod pty;
