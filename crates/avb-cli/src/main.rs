//! The `avb` program.

fn main() {}
