//! What several screens show.

pub mod cards;
pub mod level;

use avb_core::Session;
use avb_core::front::title;

use crate::art::{Scenery, Sprite};
use crate::paint::{Rect, RectExt, Stamp, Vec2, vec2};
use crate::ui::Ui;

/// A titled sheet of paper in the middle of the meadow. Returns the room inside.
pub fn page(ui: &mut Ui, heading: &str, width: f32, height: f32) -> Rect {
    ui.scenery(Scenery::Meadow);
    let rect = ui.bounds().centred(width, height).offset(vec2(0.0, 8.0));
    ui.panel(rect, heading)
}

/// What tells one game from another.
pub fn caption(session: &Session) -> String {
    format!("{} · seed {}", title(session.level()), session.seed())
}

pub fn star(centre: Vec2, size: f32, earned: bool) -> Stamp {
    Stamp::new(if earned { Sprite::STAR } else { Sprite::NO_STAR }, centre, size)
}
