//! A run's story, with a flourish if it has been won.

use avb_core::campaign::{Expedition, Phase};
use avb_core::front::Camp;
use avb_core::store::Settings;

use super::{colony, trail};
use crate::paint::{Form, Rect, RectExt, Style, theme};
use crate::screen::parts::{Arrival, Sizes, confetti};
use crate::sound::effects;
use crate::ui::Ui;

/// Seconds: by then the confetti has fallen.
const SETTLED: f32 = 4.0;

pub struct Story(Arrival);

impl Story {
    pub fn new() -> Self {
        Self(Arrival::new(SETTLED))
    }

    /// Lets time pass, and returns the age to paint it at.
    pub fn advance(&mut self, ui: &mut Ui, run: &Expedition, settings: &Settings) -> f32 {
        if run.phase() != Phase::Won {
            return SETTLED;
        }
        if self.0.passes(ui, 0.0) {
            ui.play(effects::FINALE);
        }
        self.0.advance(ui, settings)
    }

    pub fn paint(ui: &mut Ui, mut room: Rect, camp: &Camp, run: &Expedition, age: f32) {
        let sizes = Sizes::of(ui);
        let mut head = match ui.form() {
            Form::Sideways => room.cut_left(250.0).cut_left(238.0),
            _ => room.cut_top(if ui.is_phone() { 190.0 } else { 244.0 }),
        };
        let (heading, color) = match run.phase() {
            Phase::Won => (camp.heading(), theme::MOSS),
            Phase::Lost => (camp.heading(), theme::RUST),
            _ => ("The story so far", theme::INK),
        };
        ui.text(heading, head.cut_top(1.3 * sizes.line), Style { color, ..sizes.name.centred() });
        let way = head.cut_bottom(sizes.button + sizes.gap).cut_top(sizes.button - 6.0);
        trail::paint(ui, way.centred(way.w.min(640.0), way.h), camp, false);
        let queens = head.cut_top(head.h * 0.48);
        colony::queens(ui, queens.centred(queens.w.min(5.5 * queens.h), queens.h), run);
        let standing = [&[camp.line()], camp.remarks()].concat().join("\n");
        ui.paragraph(&standing, head, Style { color: theme::INK, ..sizes.body.centred() });
        ui.passage(&run.story().join("\n"), &mut room, sizes.body);
        confetti(ui, age / SETTLED);
    }
}
