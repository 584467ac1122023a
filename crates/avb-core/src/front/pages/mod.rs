//! Each page as a typed model: what it shows, and the actions that it offers.

pub mod almanac;
pub mod briefing;
pub mod camp;
pub mod celebration;
pub mod invaders;
pub mod levels;
pub mod lobby;
pub mod new_game;
pub mod packs;
pub mod provenance;
pub mod records;
pub mod remarks;
pub mod replay;
pub mod review;
pub mod saves;
pub mod scouting;
pub mod sequel;
pub mod settings;
pub mod showing;
pub mod title;
pub mod workshop;
