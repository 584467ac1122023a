//! What several screens show.

mod arrival;
mod confetti;
pub mod level;
pub mod plan;
pub mod question;
pub mod scouting;
mod species_page;
mod theatre;
pub mod tiles;

use avb_core::Session;
use avb_core::front::title;

pub use arrival::Arrival;
pub use confetti::confetti;
pub use species_page::SpeciesPage;

use crate::art::Sprite;
use crate::paint::{Stamp, Vec2};

/// What tells one game from another.
pub fn caption(session: &Session) -> String {
    format!("{} · seed {}", title(session.level()), session.seed())
}

pub fn star(centre: Vec2, size: f32, earned: bool) -> Stamp {
    Stamp::new(if earned { Sprite::STAR } else { Sprite::NO_STAR }, centre, size)
}
