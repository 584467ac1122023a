//! The integration tests of the core, linked as one binary.

mod invaders;
mod invaders_arcade;
mod invaders_driver;
mod invaders_players;
mod invaders_random;
