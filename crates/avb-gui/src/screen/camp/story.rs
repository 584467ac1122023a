//! A run's story, with a flourish if it has been won.

use avb_core::campaign::{Expedition, Phase};
use avb_core::front::Camp;
use avb_core::store::Settings;

use super::{colony, trail};
use crate::art::{Country, Sprite};
use crate::paint::{Form, Rect, RectExt, Style, theme};
use crate::screen::parts::{Arrival, Sizes, confetti, tiles};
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
        confetti(ui, age / SETTLED);
        let mut head = match ui.form() {
            Form::Sideways => room.cut_left(250.0).cut_left(238.0),
            _ => room.cut_top(if ui.is_phone() { 190.0 } else { 244.0 }),
        };
        let (heading, color) = match run.phase() {
            Phase::Won => (camp.heading(), theme::MOSS),
            Phase::Lost | Phase::Abandoned => (camp.heading(), theme::RUST),
            _ => ("The story so far", theme::INK),
        };
        ui.text(heading, head.cut_top(1.3 * sizes.line), Style { color, ..sizes.name.centred() });
        let way = head.cut_bottom(sizes.button + sizes.gap).cut_top(sizes.button - 6.0);
        trail::paint(ui, way.centred(way.w.min(640.0), way.h), camp, false);
        let queens = head.cut_top(head.h * 0.48);
        colony::queens(ui, queens.centred(queens.w.min(5.5 * queens.h), queens.h), run);
        let standing = [&[camp.line()], camp.remarks()].concat().join("\n");
        ui.paragraph(&standing, head, Style { color: theme::INK, ..sizes.body.centred() });
        match ui.is_phone() {
            true => ui.passage(&run.story().join("\n"), &mut room, sizes.body),
            false => illustrate(ui, room, camp, run),
        }
    }
}

/// Each region's paragraph beside a landmark of its country, and the last beside how it ended.
fn illustrate(ui: &mut Ui, mut room: Rect, camp: &Camp, run: &Expedition) {
    let (story, stops, style) = (run.story(), camp.trail(), Sizes::of(ui).body);
    let regions = stops.chunk_by(|one, next| one.scenery == next.scenery);
    let end = if run.phase() == Phase::Won { Sprite::CROWN } else { Sprite::DEAD_QUEEN };
    let pictures = regions
        .take(story.len().saturating_sub(run.is_over().into()))
        .map(|region| Country::named(region[0].scenery).landmarks[0])
        .chain([end]);
    let rows = room.cut_top(room.h.min(96.0 * story.len() as f32));
    for ((words, picture), mut row) in
        story.iter().zip(pictures).zip(tiles::places(rows, story.len(), 1, 4.0))
    {
        ui.round(row, 12.0, theme::SAND);
        ui.sprite(picture, row.cut_left(90.0).center(), (row.h - 10.0).min(72.0).floor());
        row.cut_right(10.0);
        ui.paragraph(words, row, style);
    }
}
