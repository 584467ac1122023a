//! The `avb-gui` program.

fn main() {}
