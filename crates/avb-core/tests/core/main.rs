//! The integration tests of the core, linked as one binary.

mod advice;
mod balance;
mod bots;
mod campaign;
mod chat;
mod court;
mod dice;
mod double;
mod expedition;
#[cfg(feature = "store")]
mod front;
mod gifts;
mod grammar;
mod habits;
mod invaders;
mod invaders_arcade;
mod invaders_driver;
mod invaders_players;
mod invaders_random;
mod level_files;
mod library;
mod links;
mod loading;
mod maps;
mod memory;
mod narration;
mod packs;
#[cfg(feature = "store")]
mod playing;
mod puzzles;
mod quick;
mod random_play;
mod recorded;
mod released;
mod rulings;
mod save_versions;
mod saves;
mod session;
mod steering;
mod store;
mod strangers;
mod support;
mod waves;
mod workshop;
