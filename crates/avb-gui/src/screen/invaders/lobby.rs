//! The choice between the two modes, in front of a waiting fleet.

use avb_core::campaign::Records;
use avb_core::front::Profile;
use avb_core::front::invaders::InvadersGame;
use avb_core::invaders::{Mode, SpaceInvaders};
use avb_core::text::with_commas;

use super::field::Field;
use super::hud;
use crate::paint::{RectExt, Style, theme};
use crate::screen::{Go, Route, Screen};
use crate::ui::{Button, Ui};

const MODES: [(Mode, &str, &str); 2] = [
    (
        Mode::Arcade,
        "Arcade",
        "Fleet after fleet, ever faster. Three lives, and anthills for cover.",
    ),
    (Mode::Classic, "Classic", "One fleet, one life and nowhere to hide. Clear the sky to win."),
];

pub struct Lobby {
    records: Records,
    backdrop: InvadersGame,
    field: Field,
}

impl Lobby {
    pub fn new(profile: &mut Profile) -> Self {
        let backdrop = InvadersGame::new(SpaceInvaders::standard(Mode::Arcade, 0), 0);
        Self { records: profile.store.records(), backdrop, field: Field::default() }
    }
}

impl Screen for Lobby {
    fn frame(&mut self, ui: &mut Ui, _: &mut Profile) -> Go {
        self.field.paint(ui, &mut self.backdrop, true);
        let mut room = hud::sheet(ui, "Space Invaders", 620.0, 380.0);
        let mut go = Go::Stay;
        for ((mode, name, blurb), mut card) in
            MODES.into_iter().zip(room.cut_top(190.0).columns::<2>(28.0))
        {
            let button = Button::new(name);
            let button = if mode == Mode::default() { button.primary() } else { button };
            if button.show(ui, card.cut_top(64.0).inset(0.0, 4.0)) {
                go = Go::Replace(Route::Invaders(mode, None));
            }
            ui.paragraph(blurb, card.cut_top(88.0), Style::plain(19.0, theme::INK).centred());
            let best = match self.records.best_score(mode) {
                0 => "No best score yet".to_owned(),
                best => format!("Best score {}", with_commas(best.into())),
            };
            ui.text(&best, card.cut_top(26.0), Style::bold(19.0, theme::MOSS).centred());
        }
        ui.text(hud::CONTROLS, room.cut_top(52.0), Style::plain(20.0, theme::PENCIL).centred());
        if ui.back_button(room.cut_bottom(54.0).centred(200.0, 54.0)) { Go::Back } else { go }
    }
}
