//! Ants versus Bees and Space Invaders in a window.
