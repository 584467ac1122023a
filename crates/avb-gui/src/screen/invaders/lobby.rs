//! The choice between the two modes, in front of a waiting fleet.

use avb_core::campaign::Records;
use avb_core::front::Profile;
use avb_core::front::invaders::InvadersGame;
use avb_core::invaders::{Mode, SpaceInvaders};
use avb_core::text::with_commas;

use super::field::Field;
use super::hud;
use crate::paint::{Form, RectExt, Style, theme};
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
        let upright = ui.form() == Form::Upright;
        let mut room = hud::sheet(ui, "Space Invaders", 620.0, if upright { 490.0 } else { 380.0 });
        let back = room.cut_bottom(54.0).centred(200.0, 54.0);
        let (controls, line) =
            (hud::controls(ui), room.cut_bottom(if ui.is_phone() { 40.0 } else { 60.0 }));
        let cards = if upright { [room.cut_top(room.h / 2.0), room] } else { room.columns(28.0) };
        let mut go = Go::Stay;
        for ((mode, name, blurb), mut card) in MODES.into_iter().zip(cards) {
            let button = Button::new(name);
            let button = if mode == Mode::default() { button.primary() } else { button };
            if button.show(ui, card.cut_top(64.0).inset(0.0, 4.0)) {
                go = Go::Replace(Route::Invaders(mode, None));
            }
            let line = card.cut_bottom(if upright { 40.0 } else { 30.0 }).cut_top(26.0);
            ui.paragraph(blurb, card, Style::plain(19.0, theme::INK).centred());
            let best = match self.records.best_score(mode) {
                0 => "No best score yet".to_owned(),
                best => format!("Best score {}", with_commas(best.into())),
            };
            ui.text(&best, line, Style::bold(19.0, theme::MOSS).centred());
        }
        ui.text(controls, line, Style::plain(20.0, theme::PENCIL).centred());
        if ui.back_button(back) { Go::Back } else { go }
    }
}
