//! The screens, and how one leads to another.

mod campaign;
mod cards;
mod help;
mod invaders;
mod new_game;
mod play;
mod poster;
mod replay;
mod review;
mod saves;
mod settings;
mod title;

use avb_core::Session;
pub use invaders::Invaders;
#[cfg(test)]
pub use play::FOOTER;
pub use play::Game;
pub use replay::Viewer;
pub use review::Analysis;
pub use title::Title;

use crate::art::{Scenery, Sprite};
use crate::home::Home;
use crate::paint::{Rect, RectExt, Stamp, Vec2, vec2};
use crate::ui::Ui;

pub trait Screen {
    /// Handles the input that `ui` carries, lets its time pass, and paints.
    fn frame(&mut self, ui: &mut Ui, home: &mut Home) -> Go;

    /// Runs when the screens above this one have closed.
    fn resume(&mut self, _home: &mut Home) {}
}

/// Where to go next.
#[must_use]
pub enum Go {
    Stay,
    /// To a screen that comes back to this one.
    Push(Box<dyn Screen>),
    /// To a screen that takes this one's place.
    Replace(Box<dyn Screen>),
    /// To a screen with only the title beneath it.
    Start(Box<dyn Screen>),
    Back,
    Title,
    Quit,
}

impl Go {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub fn start(screen: impl Screen + 'static) -> Self {
        Self::Start(Box::new(screen))
    }
}

/// A titled sheet of paper in the middle of the meadow. Returns the room inside.
fn page(ui: &mut Ui, title: &str, width: f32, height: f32) -> Rect {
    ui.scenery(Scenery::Meadow);
    let rect = ui.bounds().centred(width, height).offset(vec2(0.0, 8.0));
    ui.panel(rect, title)
}

/// What tells one game from another.
fn caption(session: &Session) -> String {
    format!("{} · seed {}", session.level().name(), session.seed())
}

fn star(centre: Vec2, size: f32, earned: bool) -> Stamp {
    Stamp::new(if earned { Sprite::STAR } else { Sprite::NO_STAR }, centre, size)
}
