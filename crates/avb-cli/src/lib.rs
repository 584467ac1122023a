//! Ants versus Bees and Space Invaders in the terminal.
