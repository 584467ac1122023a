//! What several screens show.

mod arrival;
pub mod cards;
mod confetti;
mod keypad;
pub mod level;
mod pages;
pub mod plan;
pub mod scouting;
mod sheet;
mod sizes;
mod species_page;
pub mod tiles;
pub mod transfer;

use avb_core::Session;
use avb_core::front::title;

pub use arrival::Arrival;
pub use confetti::confetti;
pub use keypad::keypad;
pub use pages::paged;
pub use sheet::{Sheet, back};
pub use sizes::Sizes;
pub use species_page::SpeciesPage;

use crate::art::{Scenery, Sprite};
use crate::paint::{Rect, RectExt, Stamp, Vec2, vec2};
use crate::ui::Ui;

/// A titled sheet of paper in the middle of the meadow. Returns the room inside.
pub fn page(ui: &mut Ui, heading: &str, width: f32, height: f32) -> Rect {
    ui.scenery(Scenery::Meadow);
    let most = ui.bounds().size() - vec2(8.0, 36.0);
    let rect = ui.bounds().centred(width.min(most.x), height.min(most.y)).offset(vec2(0.0, 8.0));
    ui.panel(rect, heading)
}

/// What tells one game from another.
pub fn caption(session: &Session) -> String {
    format!("{} · seed {}", title(session.level()), session.seed())
}

pub fn star(centre: Vec2, size: f32, earned: bool) -> Stamp {
    Stamp::new(if earned { Sprite::STAR } else { Sprite::NO_STAR }, centre, size)
}
