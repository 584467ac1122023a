//! The choice between the two modes, in front of a waiting fleet.

use avb_core::front::Profile;
use avb_core::front::invaders::{self, InvadersGame, ModeEntry, NIGHT};
use avb_core::invaders::Mode;

use super::field::Field;
use super::hud;
use crate::paint::theme::{self, fade, rgb};
use crate::screen::{Go, Route, Screen};
use crate::ui::Ui;
use crate::ui::view::*;

pub struct Lobby {
    modes: [ModeEntry; 2],
    backdrop: InvadersGame,
    field: Field,
}

impl Lobby {
    pub fn new(profile: &mut Profile) -> Self {
        let backdrop = InvadersGame::standard(Mode::Arcade, Some(0), profile);
        Self { modes: invaders::modes(profile), backdrop, field: Field::default() }
    }
}

impl Screen for Lobby {
    fn frame(&mut self, ui: &mut Ui, _: &mut Profile) -> Go {
        self.field.paint(ui, &mut self.backdrop, true);
        ui.veil(fade(rgb(NIGHT), 0.55));
        let modes = row(self.modes.iter().map(mode)).gap(Gap::Large).stretched();
        let body = column([modes, aside(hud::controls(ui))]).gap(Gap::Large).centred();
        match Page::new("Space Invaders", body).show(ui) {
            Reply::Nothing => Go::Stay,
            Reply::Back => Go::Back,
            Reply::Act(mode) => Go::Replace(Route::Invaders(mode, None)),
        }
    }
}

fn mode(entry: &ModeEntry) -> Node<'_, Mode> {
    let play = button(entry.name, entry.mode);
    let play = if entry.mode == Mode::default() { play.primary() } else { play };
    let best = heading(&entry.best).ink(theme::MOSS);
    column([play, text(entry.line).ink(theme::INK).grow(), best]).least(Span::Card)
}
