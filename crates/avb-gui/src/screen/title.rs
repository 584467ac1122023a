//! The first screen, and the way to all the others.

use super::settings::Settings;
use super::{Go, Screen};
use crate::art::{Scenery, Sprite};
use crate::home::Home;
use crate::paint::{Rect, RectExt, Stamp, Style, theme, vec2};
use crate::ui::{Button, Ui};

pub struct Title {}

impl Title {
    pub fn new(_home: &mut Home) -> Self {
        Self {}
    }
}

impl Screen for Title {
    fn frame(&mut self, ui: &mut Ui, home: &mut Home) -> Go {
        ui.scenery(Scenery::Meadow);
        poster(ui);
        let mut go = Go::Stay;
        let strip = ui.bounds().cut_bottom(84.0).centred(940.0, 50.0);
        let [_games, _help, settings, invaders, quit] = strip.columns(14.0);
        if Button::new("Settings").show(ui, settings) {
            go = Go::push(Settings);
        }
        if Button::new("Space Invaders").show(ui, invaders) {
            go = Go::push(super::invaders::Lobby::new(home));
        }
        if Button::new("Quit").show(ui, quit) {
            go = Go::Quit;
        }
        go
    }
}

/// The name of the game, and its cast squaring up on either side of the menu.
fn poster(ui: &mut Ui) {
    let (bounds, time) = (ui.bounds(), ui.time.idle);
    let middle = bounds.center().x;
    for (index, sprite) in [
        Sprite::HARVESTER,
        Sprite::THROWER,
        Sprite::NASTY,
        Sprite::SCHWARZENEGGER,
        Sprite::SKUNK,
        Sprite::BEE,
        Sprite::KILLER,
        Sprite::QUEEN,
    ]
    .into_iter()
    .enumerate()
    {
        ui.stamp(Stamp::new(sprite, vec2(100.0 + 150.0 * index as f32, 480.0 + time.sin()), 150.0));
    }
    ui.label("Ants versus Bees", vec2(middle, 120.0), Style::banner(80.0, theme::BEE));
}
